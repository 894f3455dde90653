#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "audit/dectest/reader.hpp"
#include "audit/dectest/summary.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit::dectest {

struct Options {
  std::vector<std::string> only;      ///< Unless empty, a row's id must match one of these globs.
  std::vector<Operation> operations;  ///< Unless empty, a row's operation must be one of these.
  Shard shard;
  /// If not given, the limits are asked for in files whose `version` is a number.
  std::optional<bool> legacy_limits;
  bool strict = false;
  PrivateNames private_names;  ///< Rows that use them are unsupported, and not bad input.
  KnownFailures known_failures;
  bool record_rows = false;
  unsigned jobs = 1;
  const std::atomic<bool>* stop = nullptr;  ///< Once it is set, the remaining rows are `not_run`.
  std::function<void(const Counters&)> on_progress;
};

/// Runs files and folders on the subject. The summary does not depend on the number of jobs. Bad
/// input and failing subjects are reported in it; this throws only if the subject cannot start at
/// all.
Summary execute(const FileSystem& file_system, const std::vector<std::filesystem::path>& paths,
                Converter convert, const SubjectFactory& subject, const Options& options);

}  // namespace decadic::audit::dectest
