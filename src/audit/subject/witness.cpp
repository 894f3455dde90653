#include "audit/subject/witness.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "audit/model/verdict.hpp"

namespace decadic::audit {
namespace {

constexpr std::size_t replays_alone = 100;

}  // namespace

std::unique_ptr<Subject> try_to_start(const SubjectFactory& factory) {
  try {
    return factory();
  } catch (const std::runtime_error&) {
    return nullptr;
  }
}

std::unique_ptr<Subject> Witness::start() {
  const Clock::time_point before = Clock::now();
  std::unique_ptr<Subject> subject = starts_ ? try_to_start(factory_) : nullptr;
  credit_ -= Clock::now() - before;
  starts_ = subject != nullptr;
  return subject;
}

bool Witness::has_time() const { return credit_ + (Clock::now() - began_) / 10 > Seconds{}; }

std::optional<Outcome> Witness::replay(const Case& question) {
  if (!subject_) subject_ = start();
  if (!subject_) return std::nullopt;
  Outcome outcome = answer_of(*subject_, question);
  ++replays_;
  const bool due = replays_ < replays_alone || replays_ % replays_alone == 0 ||
                   outcome.status != Status::answered;
  if (due && has_time()) subject_.reset();
  return was_asked(outcome) ? std::optional(std::move(outcome)) : std::nullopt;
}

void Witness::note_leaked_state(const Case& question, Outcome& outcome) {
  constexpr std::int64_t quick_precision = 100'000;
  if (outcome.status != Status::threw || question.context.precision > quick_precision ||
      replays_ >= replays_alone || !has_time()) {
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
  const std::unique_ptr<Subject> subject = start();
  if (!subject) return;
  subject->evaluate(cases, answers);
  for (std::size_t i = 0; i < count; ++i) {
    const Outcome& after = answers[count + 1 + i];
    if (answers[i].status != Status::answered || !was_asked(after) ||
        answers[i].result == after.result) {
      continue;
    }
    outcome.result += fmt::format("; it leaks state: {} / 3 then has another result", dividends[i]);
    return;
  }
}

}  // namespace decadic::audit
