#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "audit/bench/contender.hpp"
#include "audit/campaign/ledger.hpp"
#include "audit/campaign/priority.hpp"

// The order and the budget of an audit. Durations are in seconds.
namespace decadic::audit::campaign {

struct Terms {
  std::optional<double> budget;  ///< Without one, everything runs, by the benchmark's whole method.
  double timeout = 5;
  bool timeout_is_chosen = false;  ///< By the user; then no stage shortens it.
  std::uint64_t seed = 1;
  bool has_corpus = false;

  events::Method method() const;
};

/// How a stage went for one subject.
template <class Event>
struct Attempt {
  Event event;
  std::string failed_start;  ///< Why the subject would not start again, if that ended the stage.
};

struct HuntTime {
  double cases = 0;
  double overtime = 0;  ///< Given back once if a case hangs.
  double shrinking = 0;
};

/// The clock, the user and the stages that read files. A stage throws if its subject cannot start.
class Host {
 public:
  virtual ~Host() = default;
  /// Since the audit began. Any thread may call this and the next.
  virtual double now() const = 0;
  virtual bool interrupted() const = 0;
  virtual void record(const events::Event& event) = 0;
  /// Records a lack, and tells the user.
  virtual void leave_out(const events::Missing& lack) = 0;
  /// `end` is when the audit is likely to be over.
  virtual void show(const events::WorkloadId& workload, double end) = 0;

  virtual Attempt<events::Conformance> run_official_tests(
      const bench::Contender& contender, double timeout,
      const std::function<bool()>& must_stop) = 0;
  virtual Attempt<events::Hunt> run_hunt(const bench::Contender& contender, HuntTime time) = 0;
};

/// Runs the official tests, a hunt and `plan`, as far as the budget and the user allow, and leaves
/// out what `earlier` has done. Needs at least one contender.
events::Ending run(std::span<bench::Contender> contenders, std::span<const Planned> plan,
                   const Terms& terms, Ledger earlier, Host& host);

}  // namespace decadic::audit::campaign
