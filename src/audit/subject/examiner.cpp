#include "audit/subject/examiner.hpp"

#include <algorithm>
#include <utility>

namespace decadic::audit {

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
      witness_.note_leaked_state(cases[i], actual[i]);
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
                      Outcome{"it leaked state and did not start again", {}, Status::not_started});
    return;
  }
  subject_->hurry(hurried_);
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
    } else if (EnumSet{Status::timed_out, Status::cut_off, Status::crashed}.has(actual[i].status)) {
      stuck_on_quotients_.add(operation);
    }
  }
  subject_->evaluate(cases.subspan(start), actual.subspan(start));
}

bool Examiner::passes_alone(const Case& question, const Outcome& expected, const Outcome& actual) {
  if (actual.status == Status::timed_out || actual.status == Status::unreadable) return false;
  const std::optional<Outcome> replayed = witness_.replay(question);
  return replayed && judge(description().claims, question, expected, *replayed).passed();
}

}  // namespace decadic::audit
