#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "audit/bench/benchmark.hpp"
#include "audit/report/collector.hpp"

namespace decadic::cli {

/// Collects a run's events, and writes each to the run's folder as it happens.
class Recorder {
 public:
  /// With an empty `folder` nothing is written. Results that are there already are continued if
  /// `resume` is set; otherwise the first event moves them to `earlier/N` within it. Throws if
  /// another run is using the folder.
  Recorder(const std::filesystem::path& folder, bool resume);

  void start(const std::string& command, const audit::bench::Setup& setup, audit::Shard shard,
             std::size_t workloads, std::span<const audit::bench::Contender> contenders);
  void record(const audit::events::Event& event);
  void end(audit::events::Ending ending);

  std::chrono::duration<double> elapsed() const;
  audit::report::Results results() const { return collector_.results(); }
  /// The event lines of one shard of several; otherwise empty.
  const std::string& shard_events() const { return shard_events_; }

 private:
  void open();
  void read_back();

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  bool may_append_ = false;
  bool is_shard_ = false;
  std::string shard_events_;
  audit::report::Collector collector_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace decadic::cli
