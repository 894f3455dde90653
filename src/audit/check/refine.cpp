#include "audit/check/refine.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "audit/check/everyday.hpp"
#include "audit/check/shrink.hpp"
#include "audit/subject/witness.hpp"

namespace decadic::audit::check {
namespace {

/// A failure gets at least this share of the time that is left, so the worst are never rushed.
constexpr std::size_t most_time_shares = 5;

class Refinery {
 public:
  Refinery(const SubjectFactory& factory, std::unique_ptr<Subject> subject,
           const KnownCauses& known, const TimeLimit& limit, Summary& summary)
      : subject_(std::move(subject)),
        witness_(factory, std::max(limit.left() / 4, Seconds{0.5})),
        known_(known),
        limit_(limit),
        summary_(summary) {
    subject_->hurry(true);
  }

  void run() {
    const std::vector<RankedCause> causes = causes_of(summary_);
    std::vector<Failure> failures = std::exchange(summary_.failures, {});
    for (const bool leads : {true, false}) {
      for (const RankedCause& ranked : causes) {
        const std::span members(ranked.members);
        for (const std::size_t i : leads ? members.first(1) : members.subspan(1)) {
          seen_.emplace(failures[i].operation(), ranked.cause);
          queue_.push_back({std::move(failures[i]), leads});
        }
      }
    }
    while (!queue_.empty()) {
      const TimeLimit share = limit_.part(std::min(queue_.size(), most_time_shares));
      Task task = std::move(queue_.front());
      queue_.pop_front();
      work_on(task.failure, task.leads, share);
      if (task.failure.count > 0) summary_.add(std::move(task.failure));
    }
  }

 private:
  struct Task {
    Failure failure;
    bool leads;  ///< Its example is the one shown for its cause.
  };

  const Claims& claims() const { return subject_->description().claims; }

  void work_on(Failure& failure, bool leads, const TimeLimit& limit) {
    std::optional<Example> everyday = std::exchange(failure.everyday, std::nullopt);
    // A hang has its own way, and a fault of state has no one case.
    if (!is_tied_to_operation(failure.cause().kind) || known_.has(failure.example)) return;
    Example smallest = failure.example;
    std::optional<Example> plainer;
    shrink(
        *subject_, smallest,
        {.has_time = limit, .draws_afresh = leads, .on_failure = [&](const Example& other) {
           if (is_plainer(other, failure.cause()) && (!plainer || other.cause <= plainer->cause)) {
             plainer = other;
           }
         }});
    if (plainer) split_off(failure, std::move(*plainer));
    if (failure.count == 0) return;
    if (replays(smallest)) {
      failure.example = std::move(smallest);
    } else if (Example& found = failure.example; !replays(found)) {
      found.cause =
          cause_of(FailureKind::depends_on_state, found.question, found.wanted, found.actual);
      return;
    }
    witness_.note_leaked_state(failure.example.question, failure.example.actual);
    if (leads) add_everyday(failure, std::move(everyday), limit);
  }

  /// Whether `other` shows the same kind of failure to need less, which nothing has shown yet.
  bool is_plainer(const Example& other, const Cause& cause) const {
    return other.cause.kind == cause.kind && other.cause < cause &&
           other.cause.circumstance < cause.circumstance &&
           !seen_.contains({other.question.operation, other.cause});
  }

  /// The case that it was shrunk from now counts for the plainer cause.
  void split_off(Failure& failure, Example plainer) {
    --failure.count;
    seen_.emplace(plainer.question.operation, plainer.cause);
    queue_.push_front({{1, failure.first, std::move(plainer)}, true});
  }

  /// Whether a fresh subject fails with the same cause, or cannot be asked. Takes its answer.
  bool replays(Example& example) {
    std::optional<Outcome> actual = witness_.replay(example.question);
    if (!actual) return true;
    std::optional<Example> again =
        failure_in(claims(), example.question, example.expected, std::move(*actual));
    if (!again || again->cause != example.cause) return false;
    example = std::move(*again);
    return true;
  }

  void add_everyday(Failure& failure, std::optional<Example> everyday, const TimeLimit& limit) {
    if (failure.example.at_own_length || limit.interrupted()) return;
    // It takes few questions, and is not shrunk, as that would take the cents away.
    if (auto amount = find_in_cents(*subject_, failure.example); amount && replays(*amount)) {
      failure.everyday = std::move(amount);
      return;
    }
    if (is_everyday(failure.example) || !limit()) return;
    if (!everyday) everyday = find_everyday(*subject_, failure.example, limit);
    if (!everyday) return;
    shrink(*subject_, *everyday, {.has_time = limit, .keeps_precision = true});
    if (replays(*everyday)) failure.everyday = std::move(everyday);
  }

  std::unique_ptr<Subject> subject_;
  Witness witness_;
  const KnownCauses& known_;
  const TimeLimit& limit_;
  Summary& summary_;
  std::deque<Task> queue_;
  std::set<std::pair<Operation, Cause>> seen_;
};

/// The suspect, and then each simpler case that a hurried subject does not answer either.
std::vector<Example> trail_of(Subject& subject, Example suspect, const TimeLimit& limit) {
  std::vector<Example> trail{suspect};
  subject.hurry(true);
  shrink(subject, suspect, {.has_time = limit, .on_failure = [&](const Example& simpler) {
                              if (simpler.cause == trail.front().cause) trail.push_back(simpler);
                            }});
  return trail;
}

std::optional<Example> try_hang(Subject& subject, const Example& suspect, bool hurried) {
  subject.hurry(hurried);
  std::optional<Example> found = try_case(subject, suspect.question);
  return found && found->cause == suspect.cause ? found : std::nullopt;
}

}  // namespace

void refine(const SubjectFactory& factory, const KnownCauses& known, const TimeLimit& limit,
            Summary& summary) {
  if (summary.failures.empty()) return;
  if (std::unique_ptr<Subject> subject = limit.interrupted() ? nullptr : try_to_start(factory)) {
    Refinery(factory, std::move(subject), known, limit, summary).run();
  } else {  // Long examples are better than none, but one of each is enough.
    for (Failure& failure : summary.failures) failure.everyday.reset();
  }
}

std::optional<Failure> confirm_hang(const SubjectFactory& factory, std::vector<Failure> suspects,
                                    const TimeLimit& limit) {
  const std::unique_ptr<Subject> subject = limit.interrupted() ? nullptr : try_to_start(factory);
  if (!subject) return std::nullopt;
  std::ranges::sort(suspects, [](const Failure& a, const Failure& b) {
    return a.count != b.count ? a.count < b.count : tells_more(a.example, b.example);
  });
  for (Failure& suspect : suspects) {
    // A busy machine may be all that held it up.
    if (try_hang(*subject, suspect.example, /*hurried=*/true)) {
      // What is slow for its size shrinks to what is merely slow, so go back until it hangs.
      const std::vector<Example> trail = trail_of(*subject, suspect.example, limit);
      for (std::size_t steps = trail.size(); steps > 0; steps /= 2) {
        if (steps == 1 && suspect.count == 0) return suspect;
        if (std::optional<Example> hang = try_hang(*subject, trail[steps - 1], /*hurried=*/false)) {
          return Failure{suspect.count, suspect.first, std::move(*hang)};
        }
      }
    }
    if (!limit()) break;
  }
  return std::nullopt;
}

}  // namespace decadic::audit::check
