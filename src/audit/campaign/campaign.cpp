#include "audit/campaign/campaign.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <utility>

#include "audit/bench/benchmark.hpp"
#include "audit/campaign/budget.hpp"

namespace decadic::audit::campaign {
namespace {

using bench::Contender;

constexpr double forever = std::numeric_limits<double>::infinity();
constexpr double unbudgeted_hunt_seconds = 60;
/// Of a hunt's seconds; shrinking seldom needs all the rest.
constexpr double cases_share = 0.75;

class Campaign {
 public:
  Campaign(std::span<Contender> contenders, std::span<const Planned> plan, const Terms& terms,
           Ledger earlier, Host& host)
      : contenders_(contenders),
        plan_(plan),
        terms_(terms),
        ledger_(std::move(earlier)),
        host_(host),
        benchmark_(contenders, benchmark_setup()) {
    ledger_.begin_run(bench::sightings(contenders));
    for (const events::Withheld& setback : ledger_.setbacks()) benchmark_.remember(setback);
  }

  events::Ending run() {
    if (terms_.has_corpus) {
      take_turns(to_test(), Pool::for_official_tests, &Campaign::test);
    }
    take_turns(to_hunt(), Pool::for_hunts, &Campaign::hunt);
    if (terms_.budget) time_within_shares();
    time_the_rest();
    if (host_.interrupted() || lost_a_subject_) return events::Ending::interrupted;
    return must_stop() ? events::Ending::budget : events::Ending::complete;
  }

 private:
  double seconds_left() const { return terms_.budget.value_or(forever) - host_.now(); }
  bool must_stop() const { return host_.interrupted() || seconds_left() <= 0; }

  void record(const events::Event& event) {
    ledger_.add(event);
    host_.record(event);
  }

  /// For a subject that would not start again. The run then counts as unfinished.
  void go_on_without(const std::string& subject, const std::string& cause) {
    if (host_.interrupted()) return;  // Ctrl-C keeps a subject from starting.
    lost_a_subject_ = true;
    host_.leave_out({subject + " for part of a run", cause});
  }

  bench::Setup benchmark_setup() {
    return {.seed = terms_.seed,
            .method = terms_.method(),
            .emit = std::bind_front(&Campaign::record, this),
            .on_failed_start = std::bind_front(&Campaign::go_on_without, this),
            .interrupted = [this] { return must_stop(); },
            .now = [this] { return host_.now(); }};
  }

  std::vector<const Contender*> those_that(auto are_wanted) const {
    std::vector<const Contender*> wanted;
    for (const Contender& contender : contenders_) {
      if (are_wanted(contender.id())) wanted.push_back(&contender);
    }
    return wanted;
  }

  std::vector<const Contender*> to_test() const {
    return those_that([&](const std::string& id) { return !ledger_.has_finished_tests(id); });
  }

  /// A hunt starts from its first case, so a thin one is repeated only if it would now last longer.
  std::vector<const Contender*> to_hunt() const {
    const auto unfinished_or_thin_within = [this](double seconds) {
      return those_that([&](const std::string& id) {
        return !ledger_.has_finished_hunt(id) ||
               ledger_.thin_hunt_seconds(id).value_or(seconds) < seconds;
      });
    };
    const std::size_t most = unfinished_or_thin_within(forever).size();
    if (most == 0) return {};
    return unfinished_or_thin_within(
        seconds_for_cases(Pool::for_hunts(terms_.budget.value_or(0), most)));
  }

  void take_turns(const std::vector<const Contender*>& waiting, auto make_pool, auto stage) {
    if (waiting.empty()) return;
    Pool pool = make_pool(terms_.budget.value_or(0), waiting.size());
    for (const Contender* contender : waiting) {
      if (must_stop()) return;
      const double began = host_.now();
      std::optional<decltype((this->*stage)(*contender, pool))> attempt;
      try {
        attempt = (this->*stage)(*contender, pool);
      } catch (const std::runtime_error& error) {
        go_on_without(contender->id(), error.what());
      }
      if (attempt) record(ledger_.with_earlier_failures(attempt->event));
      if (attempt && !attempt->failed_start.empty()) {
        go_on_without(contender->id(), attempt->failed_start);
      }
      pool.spend(host_.now() - began);
    }
  }

  /// A right library answers an official row in milliseconds. So where a few hangs would take
  /// others' shares, every subject gets a shorter deadline: half a share.
  double row_timeout() const {
    if (!terms_.budget || terms_.timeout_is_chosen) return terms_.timeout;
    const double share = Pool::for_official_tests(*terms_.budget, contenders_.size()).even_share();
    return std::min(terms_.timeout, std::max(std::round(share / 2), 1.0));
  }

  Attempt<events::Conformance> test(const Contender& contender, const Pool& pool) {
    const double deadline = host_.now() + pool.most();
    return host_.run_official_tests(contender, row_timeout(), [&] {
      return must_stop() || (terms_.budget && host_.now() >= deadline);
    });
  }

  double seconds_for_cases(const Pool& pool) const {
    if (!terms_.budget) return unbudgeted_hunt_seconds;
    return std::min(pool.even_share(), seconds_left()) * cases_share;
  }

  Attempt<events::Hunt> hunt(const Contender& contender, const Pool& pool) {
    const double cases = seconds_for_cases(pool);
    // One hang can outlast the whole share.
    const double overtime = std::min(terms_.timeout, seconds_left() - cases);
    return host_.run_hunt(contender, {.cases = cases, .overtime = overtime, .shrinking = cases});
  }

  /// Gives every workload a turn, with the subjects whose shares last.
  void time_within_shares() {
    const Shares shares(contenders_, seconds_left());
    for (const Planned& planned : plan_) {
      if (must_stop()) return;
      time_if_wanted(planned.workload, first_scopes(planned), shares.allowances(planned, ledger_),
                     *terms_.budget);
    }
  }

  void time_the_rest() {
    const std::vector<bench::Allowance> unlimited(contenders_.size());
    const double began = host_.now();
    for (std::size_t done = 0; done < plan_.size() && !must_stop(); ++done) {
      const double pace = (host_.now() - began) / static_cast<double>(done + 1);
      const double end = terms_.budget.value_or(began + pace * static_cast<double>(plan_.size()));
      time_if_wanted(plan_[done].workload, every_scope, unlimited, end);
    }
  }

  /// Leaves out a workload in which no subject could get a time that it lacks.
  void time_if_wanted(const bench::Workload& workload, std::span<const Scope> scopes,
                      std::span<const bench::Allowance> allowances, double end) {
    const events::WorkloadId id = workload.id();
    scopes = workload.scopes(scopes);
    const auto wants = [&](const Contender& contender) {
      if (!workload.suite->suits(contender.description())) return false;
      const bench::Allowance& allowance = allowances[&contender - contenders_.data()];
      const double room = allowance.limit - contender.spent();
      if (room + allowance.overdraft <= 0 || benchmark_.has_given_up(contender)) return false;
      return std::ranges::any_of(
          allowance.first_scope_only || room <= 0 ? scopes.first(1) : scopes,
          [&](Scope scope) { return !ledger_.is_settled(id, scope, contender.id()); });
    };
    if (std::ranges::none_of(contenders_, wants)) return;
    host_.show(id, end);
    benchmark_.measure(workload, scopes, allowances);
  }

  std::span<Contender> contenders_;
  std::span<const Planned> plan_;
  const Terms& terms_;
  Ledger ledger_;
  Host& host_;
  bench::Benchmark benchmark_;
  bool lost_a_subject_ = false;
};

}  // namespace

events::Method Terms::method() const {
  if (!budget) return {.timeout = timeout};
  return {
      .batch = 0.0002, .repetitions = 10, .cell_budget = 0.15, .brisk = true, .timeout = timeout};
}

events::Ending run(std::span<Contender> contenders, std::span<const Planned> plan,
                   const Terms& terms, Ledger earlier, Host& host) {
  return Campaign(contenders, plan, terms, std::move(earlier), host).run();
}

}  // namespace decadic::audit::campaign
