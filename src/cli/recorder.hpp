#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "audit/report/collector.hpp"

namespace decadic::cli {

/// Collects a run's events, and writes each to the run's folder as it happens.
class Recorder {
 public:
  /// With an empty `folder` nothing is written. Unless the run is resumed, its first event moves
  /// the results that are there already to `earlier/N`. Throws if another run is using the folder.
  explicit Recorder(const std::filesystem::path& folder);

  /// Continues the events that are in the folder, and gives each to `also`.
  void resume(const audit::events::Sink& also);
  /// Adds to `run` what the tool, the machine and the command line say.
  void start(audit::events::RunStarted run, std::span<const audit::events::SubjectSeen> subjects);
  void record(const audit::events::Event& event);
  void end(audit::events::Ending ending);

  std::chrono::duration<double> elapsed() const;
  audit::report::Results results() const { return collector_.results(); }
  /// The event lines of one shard of several; otherwise empty.
  const std::string& shard_events() const { return shard_events_; }

 private:
  void open();

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  bool may_append_ = false;
  bool is_shard_ = false;
  std::string shard_events_;
  audit::report::Collector collector_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace decadic::cli
