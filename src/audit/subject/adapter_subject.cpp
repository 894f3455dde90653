#include "audit/subject/adapter_subject.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <optional>
#include <stdexcept>

#include "audit/model/fields.hpp"
#include "audit/model/printable.hpp"
#include "audit/subject/channel.hpp"
#include "audit/subject/patience.hpp"
#include "audit/subject/protocol.hpp"

namespace decadic::audit {
namespace {

constexpr Seconds least_start_time{10};
/// Enough to keep the adapter busy, and little to write again after a restart.
constexpr std::size_t backlog_bytes = 16384;

class AdapterSubject final : public TimedSubject {
 public:
  explicit AdapterSubject(Launch launch) : launch_(std::move(launch)) { start(); }

  const Description& description() const override { return description_; }

  void evaluate(std::span<const Case> cases, std::span<Outcome> outcomes) override {
    for (std::size_t done = 0; done < cases.size();) {
      if (const Outcome readiness = make_ready(); readiness.status != Status::answered) {
        std::ranges::fill(outcomes.subspan(done), readiness);
        return;
      }
      done += converse(cases.subspan(done), outcomes.subspan(done));
    }
  }

  void hurry(bool hurried) override { hurried_ = hurried; }

  Step load(std::span<const Case> cases, Scope scope) override {
    return send_dataset(load_request, cases, scope);
  }

  Step fill(std::span<const Case> cases, const Columns& columns) override {
    return send_dataset(fill_request, cases, columns);
  }

  Step run(std::uint64_t passes, std::chrono::nanoseconds& elapsed) override {
    Step step = ask(fmt::format("run\t{}", passes));
    if (step.status != Status::answered) return step;
    const std::optional<std::int64_t> count = parse_integer(step.result);
    if (!count || *count < 0) {
      return misread("run returns a whole number of nanoseconds, but read " + excerpt(step.result));
    }
    elapsed = std::chrono::nanoseconds(*count);
    return {};
  }

  Step dump(std::vector<std::string>& results) override {
    Step step = ask("dump");
    if (step.status != Status::answered) return step;
    results.clear();
    for (std::string_view rest = step.result; !rest.empty();) {
      results.emplace_back(take_field(rest));
    }
    if (results.size() == loaded_) return {};
    return misread(fmt::format("dump returned {} results for {} cases", results.size(), loaded_));
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// What was sent for one case.
  enum class Sent : std::uint8_t { nothing, eval, context_and_eval };

  void start() {
    const std::string command = fmt::format("{}", fmt::join(launch_.command, " "));
    const Clock::time_point began = Clock::now();
    channel_.emplace(launch_);
    channel_->send("hello");
    const Outcome reply = receive(std::max(launch_.timeout, least_start_time), read_reply);
    if (reply.status != Status::answered) {
      const bool silent = reply.status == Status::timed_out;
      throw std::runtime_error(fmt::format(
          "the adapter `{}` did not answer hello: {}{}", command, reply.result,
          silent ? ". Start each reply with its request's tag, end the line, and flush" : ""));
    }
    patience_.note_start(Clock::now() - began);
    try {
      if (description_.name.empty()) description_ = read_description(reply.result);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(
          fmt::format("the adapter `{}` answered hello wrongly: {}", command, error.what()));
    }
  }

  bool stopped() const { return launch_.stop != nullptr && *launch_.stop; }

  Outcome make_ready() {
    if (stopped()) return {"interrupted", {}, Status::not_run};
    if (!channel_ && restart_failure_.empty()) {
      try {
        start();
      } catch (const std::runtime_error& error) {
        restart_failure_ = fmt::format("after a restart, {}", error.what());
      }
    }
    if (restart_failure_.empty()) return {};
    return {restart_failure_, {}, stopped() ? Status::not_run : Status::not_started};
  }

  /// Why the case is not sent at all.
  std::optional<Outcome> refuse(const Case& question) const {
    const std::string_view name = info(question.operation).name;
    if (!description_.claims.of(question.operation).supported) {
      return Outcome{fmt::format("it has no {}", name), {}, Status::unsupported};
    }
    if (!can_carry(question)) {
      return Outcome{"an operand holds a tab, a line end or a NUL", {}, Status::unsupported};
    }
    return std::nullopt;
  }

  Seconds time_allowed(const Case& question) const {
    const bool hangs = timeouts_ >= timeouts_before_hurry && hung_.has(question.operation);
    return hurried_ || hangs ? std::min(launch_.timeout, patience_.allowance(question))
                             : launch_.timeout;
  }

  void learn_from(const Case& question, Outcome& outcome, Seconds allowed, Seconds taken) {
    if (outcome.status == Status::answered) patience_.note_answer(question, taken);
    if (outcome.status != Status::timed_out) return;
    if (allowed < launch_.timeout) {
      outcome = {"cut off, as it seemed to hang too", {}, Status::cut_off};
    } else {
      ++timeouts_;
      hung_.add(question.operation);
    }
  }

  /// Pipelines cases until all are answered or one ends the process; returns how many are settled.
  /// Replies are flushed one by one, so the first case without one is the case to blame.
  std::size_t converse(std::span<const Case> cases, std::span<Outcome> outcomes) {
    std::deque<Sent> pending;
    std::optional<Context> context;
    Outcome context_reply;
    std::size_t done = 0;
    for (; done < cases.size() && channel_ && !stopped(); ++done, pending.pop_front()) {
      for (std::size_t next = done + pending.size();
           next < cases.size() && (next == done || channel_->backlog() < backlog_bytes); ++next) {
        pending.push_back(send(cases[next], outcomes[next], context));
      }
      if (pending.front() == Sent::nothing) continue;
      const Seconds allowed = time_allowed(cases[done]);
      const Clock::time_point began = Clock::now();
      if (pending.front() == Sent::context_and_eval) context_reply = receive(allowed, read_reply);
      Outcome& outcome = outcomes[done];
      if (channel_) outcome = receive(allowed, read_eval_reply);
      if (context_reply.status != Status::answered) outcome = context_reply;
      learn_from(cases[done], outcome, allowed, Clock::now() - began);
    }
    if (!pending.empty()) channel_.reset();
    return done;
  }

  Sent send(const Case& question, Outcome& outcome, std::optional<Context>& context) {
    if (std::optional<Outcome> refusal = refuse(question)) {
      outcome = *std::move(refusal);
      return Sent::nothing;
    }
    const Claim& claim = description_.claims.of(question.operation);
    const Context needed = nearest_context(claim, question.context);
    const bool changed = std::exchange(context, needed) != needed;
    if (changed) channel_->send(context_request(needed));
    channel_->send(eval_request(claim, question));
    return changed ? Sent::context_and_eval : Sent::eval;
  }

  /// The next reply. Ends the process unless it can be trusted to go on.
  Outcome receive(Seconds allowed, Outcome (*read)(std::string_view)) {
    const Channel::Reply reply = channel_->receive(allowed);
    Outcome outcome = reply.status == Status::answered
                          ? read(reply.text)
                          : Outcome{std::string(reply.text), {}, reply.status};
    const bool sound = outcome.status == Status::answered ||
                       outcome.status == Status::unsupported || outcome.status == Status::threw;
    if (!sound) channel_.reset();
    return outcome;
  }

  Step send_dataset(auto make_request, std::span<const Case> cases, const auto& manner) {
    if (cases.empty()) return {"there are no cases", {}, Status::unsupported};
    if (const std::optional<Outcome> refusal = refuse(cases.front())) return *refusal;
    const Claim& claim = description_.claims.of(cases.front().operation);
    Step step = make_ready();
    if (step.status != Status::answered) return step;
    step = ask(context_request(nearest_context(claim, cases.front().context)));
    if (step.status != Status::answered) return step;
    loaded_ = cases.size();
    return ask(make_request(claim, cases, manner));
  }

  /// One step of timing. It covers many cases, or a warm-up, so it has longer than a case has.
  Step ask(std::string_view request) {
    if (!channel_) return {"an earlier step ended the adapter", {}, Status::not_run};
    channel_->send(request);
    return receive(2 * launch_.timeout + Seconds(2), read_reply);
  }

  Step misread(std::string cause) {
    channel_.reset();
    return {std::move(cause), {}, Status::unreadable};
  }

  Launch launch_;
  std::optional<Channel> channel_;
  Description description_;
  std::string restart_failure_;
  Patience patience_;
  bool hurried_ = false;
  int timeouts_ = 0;
  EnumSet<Operation> hung_;
  std::size_t loaded_ = 0;
};

}  // namespace

std::unique_ptr<TimedSubject> start_adapter(Launch launch) {
  return std::make_unique<AdapterSubject>(std::move(launch));
}

}  // namespace decadic::audit
