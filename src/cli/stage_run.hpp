#pragma once

#include <filesystem>
#include <string>
#include <utility>

#include "audit/check/summary.hpp"
#include "audit/dectest/summary.hpp"
#include "cli/recorder.hpp"

namespace decadic::cli {

/// The `--out` folder of `conform`, `check` or their merge: the run's events, and their report.
class StageRun {
 public:
  /// Claims the folder at once, so that one which cannot be written costs no run. With an empty
  /// `folder`, nothing is written.
  explicit StageRun(std::filesystem::path folder)
      : folder_(std::move(folder)), recorder_(folder_) {}

  /// `subject` is as `--subject` takes it.
  void record(const std::string& subject, const audit::dectest::Summary& summary);
  void record(const audit::check::Summary& summary);

 private:
  void record(audit::events::RunStarted run, const audit::events::SubjectSeen& subject,
              const audit::events::Event& stage, bool cut_short);

  std::filesystem::path folder_;
  Recorder recorder_;
};

}  // namespace decadic::cli
