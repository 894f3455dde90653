#include "audit/subject/examiner.hpp"

#include <utility>

namespace decadic::audit {
namespace {

/// Starting a runtime takes up to 0.1 s, so past this many failures one witness replays as many in
/// turn. It sees only failures, and is replaced after any that it did not answer.
constexpr std::size_t replays_alone = 100;

bool was_asked(const Outcome& outcome) {
  return outcome.status != Status::unsupported && outcome.status != Status::not_run;
}

}  // namespace

Examiner::Examiner(SubjectFactory factory) : factory_(std::move(factory)), subject_(factory_()) {}

void Examiner::examine(std::span<const Case> cases, std::span<const Outcome> expected,
                       std::span<Outcome> actual, std::span<Verdict> verdicts) {
  subject_->evaluate(cases, actual);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    verdicts[i] = was_asked(actual[i])
                      ? judge(description().claims, cases[i], expected[i], actual[i])
                      : Verdict{};
    if (verdicts[i].passed() || !passes_alone(cases[i], expected[i], actual[i])) continue;
    verdicts[i].failure = FailureKind::depends_on_state;
    if (actual[i].status == Status::crashed) continue;  // The subject has started afresh already.
    subject_ = factory_();
    subject_->evaluate(cases.subspan(i + 1), actual.subspan(i + 1));
  }
}

bool Examiner::passes_alone(const Case& question, const Outcome& expected, const Outcome& actual) {
  if (actual.status == Status::timed_out || actual.status == Status::unreadable) return false;
  if (!witness_) witness_ = factory_();
  Outcome replayed;
  witness_->evaluate({&question, 1}, {&replayed, 1});
  ++replays_;
  if (replays_ < replays_alone || replays_ % replays_alone == 0 ||
      replayed.status != Status::answered) {
    witness_.reset();
  }
  return was_asked(replayed) && judge(description().claims, question, expected, replayed).passed();
}

}  // namespace decadic::audit
