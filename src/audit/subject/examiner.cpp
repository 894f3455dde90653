#include "audit/subject/examiner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace decadic::audit {
namespace {

/// Starting a runtime takes up to 0.1 s, so past this many failures one witness replays as many in
/// turn. It sees only failures, and is replaced after any that it did not answer.
constexpr std::size_t replays_alone = 100;

/// A subject that will not start once more must not cost the results already in hand.
std::unique_ptr<Subject> try_to_start(const SubjectFactory& factory) {
  try {
    return factory();
  } catch (const std::runtime_error&) {
    return nullptr;
  }
}

}  // namespace

Examiner::Examiner(SubjectFactory factory) : factory_(std::move(factory)), subject_(factory_()) {}

void Examiner::examine(std::span<const Case> cases, std::span<const Outcome> expected,
                       std::span<Outcome> actual, std::span<Verdict> verdicts) {
  const EnumSet<Operation> stuck_before = stuck_on_quotients_;
  ask(cases, expected, actual);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    verdicts[i] = was_asked(actual[i])
                      ? judge(description().claims, cases[i], expected[i], actual[i])
                      : Verdict{};
    if (verdicts[i].passed()) continue;
    if (!passes_alone(cases[i], expected[i], actual[i])) {
      if (can_replay_ && replays_ < replays_alone) note_leaked_state(factory_, cases[i], actual[i]);
      continue;
    }
    verdicts[i].failure = FailureKind::depends_on_state;
    if (actual[i].status == Status::crashed) continue;  // The subject has started afresh already.
    if (std::unique_ptr<Subject> fresh = try_to_start(factory_)) {
      subject_ = std::move(fresh);
      stuck_on_quotients_ = stuck_before;
    } else {
      spoilt_ = true;
    }
    ask(cases.subspan(i + 1), expected.subspan(i + 1), actual.subspan(i + 1));
  }
}

// A library with no limit on an integer quotient may set out to compute a billion digits. That is
// worth showing once, but must not use up the time-outs that the operation's other cases need.
void Examiner::ask(std::span<const Case> cases, std::span<const Outcome> expected,
                   std::span<Outcome> actual) {
  if (spoilt_) {
    std::ranges::fill(actual,
                      Outcome{"it leaked state and did not start again", {}, Status::not_run});
    return;
  }
  std::size_t start = 0;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Operation operation = cases[i].operation;
    if (!expected[i].conditions.has(Condition::division_impossible) ||
        description().claims.of(operation).features.has(Feature::quotient_limit)) {
      continue;
    }
    const bool asked = !stuck_on_quotients_.has(operation);
    const std::size_t count = i - start + (asked ? 1 : 0);
    subject_->evaluate(cases.subspan(start, count), actual.subspan(start, count));
    start = i + 1;
    if (!asked) {
      actual[i] = {"no quotient_limit, and such a case hung", {}, Status::unsupported};
    } else if (actual[i].status == Status::timed_out || actual[i].status == Status::crashed) {
      stuck_on_quotients_.add(operation);
    }
  }
  subject_->evaluate(cases.subspan(start), actual.subspan(start));
}

bool Examiner::passes_alone(const Case& question, const Outcome& expected, const Outcome& actual) {
  if (actual.status == Status::timed_out || actual.status == Status::unreadable) return false;
  if (can_replay_ && !witness_) witness_ = try_to_start(factory_);
  if (!witness_) return can_replay_ = false;
  const Outcome replayed = answer_of(*witness_, question);
  ++replays_;
  can_replay_ = replayed.status != Status::not_run;
  if (replays_ < replays_alone || replays_ % replays_alone == 0 ||
      replayed.status != Status::answered) {
    witness_.reset();
  }
  return was_asked(replayed) && judge(description().claims, question, expected, replayed).passed();
}

void note_leaked_state(const SubjectFactory& factory, const Case& question, Outcome& outcome) {
  constexpr std::string_view note = "; it leaks state";
  constexpr std::int64_t quick_precision = 100'000;
  if (outcome.status != Status::threw || question.context.precision > quick_precision ||
      outcome.result.find(note) != std::string::npos) {
    return;
  }
  // An exception can skip the code that restores a setting. These quotients show the precision and
  // the direction of rounding, and share the case's context, which is therefore not set again.
  constexpr std::size_t count = 3;
  const std::array<const char*, count> dividends{"1", "2", "-2"};
  std::array<Case, 2 * count + 1> cases;
  cases[count] = question;
  for (std::size_t i = 0; i < count; ++i) {
    cases[i] = cases[count + 1 + i] = {Operation::divide, {dividends[i], "3"}, question.context};
  }
  std::array<Outcome, cases.size()> answers;
  const std::unique_ptr<Subject> subject = try_to_start(factory);
  if (!subject) return;
  subject->evaluate(cases, answers);
  for (std::size_t i = 0; i < count; ++i) {
    const Outcome& after = answers[count + 1 + i];
    if (answers[i].status != Status::answered || !was_asked(after) ||
        answers[i].result == after.result) {
      continue;
    }
    outcome.result += fmt::format("{}: {} / 3 then has another result", note, dividends[i]);
    return;
  }
}

}  // namespace decadic::audit
