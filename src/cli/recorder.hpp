#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>

#include "audit/report/collector.hpp"

namespace decadic::cli {

inline constexpr const char* events_file_name = "events.jsonl";

/// Adds the events of a file to `collector`, and gives each to `also`.
void read_events(
    const std::filesystem::path& path, audit::report::Collector& collector,
    const audit::events::Sink& also = [](const auto&) {});

/// Collects a run's events, and writes each to the run's folder as it happens.
class Recorder {
 public:
  /// With an empty `folder` nothing is written. Results that are there already are continued if
  /// `resume` is set, and otherwise moved to `earlier/N` within it. Throws if a run is using it.
  Recorder(const std::filesystem::path& folder, bool resume);

  /// Records `run` with the time, the machine and our version filled in.
  void start(audit::events::RunStarted run);
  void record(const audit::events::Event& event);
  void end(audit::events::Ending ending);

  std::chrono::duration<double> elapsed() const;
  audit::report::Results results() const { return collector_.results(); }

 private:
  void open();

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  audit::report::Collector collector_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace decadic::cli
