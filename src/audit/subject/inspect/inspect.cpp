#include "audit/subject/inspect/inspect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "audit/model/length.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"
#include "audit/model/verdict.hpp"
#include "audit/subject/inspect/probes.hpp"

namespace decadic::audit {
namespace {

std::string answer_text(const Outcome& outcome) {
  const std::string conditions = to_string(outcome.conditions);
  return excerpt(outcome.result) + (conditions.empty() ? "" : " ") + conditions;
}

/// What to say of a step or case that was not answered.
Remark unanswered(std::string topic, const std::string& request, const Outcome& outcome) {
  const auto remark = [&](const char* verb, const char* advice) {
    return Remark{std::move(topic), fmt::format("{} {}: {}", request, verb, outcome.result),
                  advice};
  };
  switch (outcome.status) {
    case Status::unsupported:
      return remark("was declined", "Answer it, or narrow the claims in the reply to `hello`.");
    case Status::threw: return remark("threw", "Check the call that the adapter makes.");
    case Status::timed_out:
      return remark("timed out", "Reply to every request with one tagged line, and flush it.");
    case Status::unreadable:
      return remark("broke the protocol", "Compare the reply with docs/protocol.md.");
    default:
      return remark("ended the adapter", "Catch what the library throws, and reply `error`.");
  }
}

class Inspector {
 public:
  Inspector(TimedSubject& subject, Subject& reference) : subject_(subject), reference_(reference) {}

  Inspection run() && {
    for (const std::string& idle : claims().idle) {
      report_.problems.push_back(
          {"idle claim", idle,
           "A list adds to the general claim; to replace it, begin with -all. Or drop the field."});
    }
    for (const Probe& probe : probes_for(claims())) ask(probe);
    // Only an operation that works can tell anything about the protocol.
    if (!working_.empty()) {
      check_bad_text();
      check_pipelining(working_.front());
      check_timing();
      if (subject_.description().has_columns) check_columns();
    }
    if (subject_.description().version.empty()) {
      report_.notes.push_back(
          {"hello", "there is no version", "Add version=, which reports show."});
    }
    return std::move(report_);
  }

 private:
  const Claims& claims() const { return subject_.description().claims; }

  std::string question_text(const Case& question) const {
    std::string text(info(question.operation).name);
    for (const std::string& operand : question.used_operands()) text += ' ' + excerpt(operand);
    if (claims().of(question.operation).length != Length::context) {
      return fmt::format("{} ({})", text, name_of(question.context.rounding));
    }
    return fmt::format("{} ({})", text, to_string(question.context));
  }

  bool has_problem(const std::string& topic) const {
    return std::ranges::find(report_.problems, topic, &Remark::topic) != report_.problems.end();
  }
  void add_problem(Remark remark) {
    if (!has_problem(remark.topic)) report_.problems.push_back(std::move(remark));
  }

  bool check(const Probe& probe, const Outcome& expected, const Outcome& actual) {
    ++report_.checks;
    if (actual.status != Status::answered) {
      add_problem(unanswered(probe.topic, question_text(probe.question), actual));
      return false;
    }
    const Verdict verdict = judge(claims(), probe.question, expected, actual);
    if (verdict.passed()) return true;
    const bool unreadable = verdict.failure == FailureKind::adapter_fault;
    add_problem(
        {probe.topic,
         fmt::format("{} gave {}, not {}", question_text(probe.question), answer_text(actual),
                     answer_text(expected)),
         unreadable ? "Reply with a numeric string, or 1 or 0 for a truth value." : probe.advice});
    return false;
  }

  void ask(const Probe& probe) {
    if (!claims().of(probe.question.operation).supported || has_problem(probe.topic)) return;
    if (has_problem(fmt::format("operation {}", info(probe.question.operation).name))) return;
    if (timeouts_ == 2) return;  // The cause is most likely one and the same.
    const Outcome expected = answer_of(reference_, probe.question);
    if (expected.status != Status::answered || lacks(claims(), probe.question, expected)) return;
    const Outcome actual = answer_of(subject_, probe.question);
    if (actual.status == Status::timed_out) ++timeouts_;
    // A longer answer than the claimed one may be right, but contradicts the claim.
    const auto own =
        at_own_length(claims().of(probe.question.operation), probe.question, expected, actual);
    if (check(probe, own ? own->outcome : expected, actual) &&
        probe.topic.starts_with("operation")) {
      working_.push_back(probe.question);
    }
  }

  void check_bad_text() {
    for (const char* text : {"", "1 2", "1e"}) {
      Case question = working_.front();
      question.operands[0] = text;
      const Outcome outcome = answer_of(subject_, question);
      ++report_.checks;
      if (outcome.status > Status::threw) {
        add_problem(unanswered("bad operands", question_text(question), outcome));
      }
    }
  }

  void check_pipelining(const Case& question) {
    const Probe probe{"pipelining", "Requests arrive many at once: split them at line ends.",
                      question};
    const std::vector<Case> cases(3000, question);
    std::vector<Outcome> outcomes(cases.size());
    subject_.evaluate(cases, outcomes);
    const Outcome expected = answer_of(reference_, question);
    const auto odd = std::ranges::find_if(outcomes, [&](const Outcome& outcome) {
      return outcome.status != Status::answered || outcome.result != outcomes.front().result;
    });
    check(probe, expected, odd == outcomes.end() ? outcomes.back() : *odd);
  }

  void check_timing() {
    std::optional<Scope> timed;
    for (std::size_t index = 0; index < scope_names.size(); ++index) {
      const auto scope = static_cast<Scope>(index);
      if (!subject_.description().scopes.has(scope)) continue;
      for (const Case& question : working_) {
        if (!check_dataset(question, scope)) return;
      }
      if (timed != Scope::full_path) timed = scope;
    }
    if (timed) check_clock(working_.front(), *timed);
  }

  bool succeeded(const std::string& request, const TimedSubject::Step& step) {
    ++report_.checks;
    if (step.status == Status::unsupported) {
      report_.notes.push_back(
          {"timing", request + " was declined", "`bench` needs load, run and dump."});
    } else if (step.status != Status::answered) {
      add_problem(unanswered("timing", request, step));
    }
    return step.status == Status::answered;
  }

  bool check_dataset(const Case& question, Scope scope) {
    std::vector<Case> cases(2, question);
    if (info(question.operation).arity > 1 && info(question.operation).domain != Domain::logical) {
      cases[1].operands[0] = "4";
    }
    std::chrono::nanoseconds elapsed{};
    std::vector<std::string> results;
    const std::string name = fmt::format("{} in {}", info(question.operation).name, name_of(scope));
    if (!succeeded("load of " + name, subject_.load(cases, scope)) ||
        !succeeded("run of " + name, subject_.run(2, elapsed)) ||
        !succeeded("dump of " + name, subject_.dump(results))) {
      return false;
    }
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const Outcome single = answer_of(subject_, cases[i]);
      check({"timing", "`dump` returns what `eval` would, for each case in order.", cases[i]},
            single, {results[i], single.conditions, Status::answered});
    }
    return true;
  }

  /// Ends with a part of the cases, and has a null among them.
  void check_columns() {
    if (!claims().of(Operation::add).supported) return;
    const std::string null(null_text);
    const std::vector<Case> cases{{Operation::add, {"1.25", "-0.5"}, {}},
                                  {Operation::add, {"7.00", null}, {}},
                                  {Operation::add, {"-3.75", "9.5"}, {}}};
    const std::vector<std::string> types{"decimal128(5,2)", "decimal128(3,1)"};
    std::chrono::nanoseconds elapsed{};
    std::vector<std::string> results;
    if (!succeeded("fill", subject_.fill(cases, {types, 100})) ||
        !succeeded("run of columns", subject_.run(2, elapsed)) ||
        !succeeded("dump of columns", subject_.dump(results))) {
      return;
    }
    for (std::size_t i = 0; i < cases.size(); ++i) {
      check({"columns", "After `fill`, `dump` returns the result in each case's rows.", cases[i]},
            i == 1 ? Outcome{null, {}} : answer_of(reference_, cases[i]), {results[i], {}});
    }
  }

  /// The margins are wide enough for a busy machine and for a compiler that warms up.
  void check_clock(const Case& question, Scope scope) {
    using namespace std::chrono_literals;
    constexpr std::uint64_t most_passes = 1 << 20;
    if (!succeeded("load", subject_.load(std::vector<Case>(1000, question), scope))) {
      return;
    }
    std::chrono::nanoseconds elapsed{};
    for (std::uint64_t passes = 1; passes <= most_passes; passes *= 4) {
      const auto start = std::chrono::steady_clock::now();
      if (!succeeded("run", subject_.run(passes, elapsed))) return;
      const std::chrono::nanoseconds waited = std::chrono::steady_clock::now() - start;
      if (elapsed >= 50ms && elapsed <= 2 * waited) return;
      if (elapsed > 2 * waited || waited > 1s) {
        add_problem({"clock",
                     fmt::format("run {} took {} ns, but reported {}", passes, waited.count(),
                                 elapsed.count()),
                     "Reply with the nanoseconds that all the passes took together."});
        return;
      }
    }
    add_problem({"clock",
                 fmt::format("a million passes over 1,000 cases reported {} ns", elapsed.count()),
                 "`run N` makes N passes, and computes every result in each."});
  }

  TimedSubject& subject_;
  Subject& reference_;
  std::vector<Case> working_;
  int timeouts_ = 0;
  Inspection report_;
};

}  // namespace

Inspection inspect_adapter(const TimedSubjectFactory& factory, Subject& reference) {
  std::unique_ptr<TimedSubject> subject;
  try {
    subject = factory();
  } catch (const std::runtime_error& error) {
    return {1, {{"hello", error.what(), "See docs/protocol.md."}}, {}};
  }
  return Inspector(*subject, reference).run();
}

}  // namespace decadic::audit
