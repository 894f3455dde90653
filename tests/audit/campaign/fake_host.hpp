#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "audit/bench/fake_library.hpp"
#include "audit/campaign/campaign.hpp"
#include "audit/check/summary.hpp"

namespace decadic::audit::campaign {

/// Audits fake libraries on a clock that only their work advances.
class FakeHost : public Host {
 public:
  static constexpr std::uint64_t rows = 1000;

  struct Library : bench::FakeLibrary {
    double seconds_for_tests = 0.1;
    std::uint64_t wrong_row = rows;  ///< Past the last, unless it fails one.
    double hunted = 0;               ///< Seconds.
    double thin_below = 0;           ///< The seconds that a hunt needs not to be thin.
    double row_timeout = 0;
  };

  /// Goes on with what earlier calls did.
  events::Ending audit(const std::vector<std::string>& names, std::span<const Planned> plan,
                       std::optional<double> budget) {
    Ledger earlier;
    for (const events::Event& event : events) earlier.add(event);
    record(events::RunStarted{});
    std::vector<bench::Contender> contenders;
    for (const std::string& name : names) {
      record(contenders.emplace_back(libraries[name].enter_as(name)).sighting());
    }
    began_ += now();
    return run(contenders, plan, {.budget = budget, .has_corpus = true}, earlier, *this);
  }

  template <class Event>
  std::vector<Event> recorded(const std::string& subject) const {
    std::vector<Event> found;
    for (const events::Event& event : events) {
      const Event* body = std::get_if<Event>(&event);
      if (body != nullptr && body->subject == subject) found.push_back(*body);
    }
    return found;
  }

  double now() const override {
    double seconds = stage_seconds_ - began_;
    for (const auto& [name, library] : libraries) seconds += library.busy;
    return seconds;
  }
  bool interrupted() const override { return false; }
  void record(const events::Event& event) override { events.push_back(event); }
  void leave_out(const events::Missing& lack) override { record(lack); }
  void show(const events::WorkloadId& /*workload*/, double /*end*/) override {}

  Attempt<events::Conformance> run_official_tests(const bench::Contender& contender, double timeout,
                                                  const std::function<bool()>& must_stop) override {
    Library& library = libraries[contender.id()];
    library.row_timeout = timeout;
    events::Conformance tests;
    tests.subject = contender.id();
    std::uint64_t row = 0;
    for (; row < rows && !must_stop(); ++row) stage_seconds_ += library.seconds_for_tests / rows;
    tests.rows["not_run"] = rows - row;
    tests.cut_short = row < rows;
    if (library.wrong_row < row) {
      tests.failed_rows = {"sums.decTest sum1"};
      tests.faults.emplace_back().kind = "wrong value";
    }
    return {tests, ""};
  }

  Attempt<events::Hunt> run_hunt(const bench::Contender& contender, HuntTime time) override {
    stage_seconds_ += time.cases;
    libraries[contender.id()].hunted += time.cases;
    events::Hunt hunt;
    hunt.subject = contender.id();
    if (time.cases < libraries[contender.id()].thin_below) hunt.thin = {"add"};
    const auto summary = std::make_shared<check::Summary>();
    summary->seconds = time.cases;
    hunt.summary = summary;
    return {hunt, ""};
  }

  std::map<std::string, Library> libraries;
  std::vector<events::Event> events;

 private:
  double stage_seconds_ = 0;
  double began_ = 0;
};

}  // namespace decadic::audit::campaign
