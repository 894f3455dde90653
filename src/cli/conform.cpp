#include "cli/conform.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include "audit/dectest/describe.hpp"
#include "audit/dectest/reader.hpp"
#include "audit/dectest/summary_json.hpp"
#include "audit/model/names.hpp"
#include "audit/oracle/oracle.hpp"
#include "cli/files.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress.hpp"

namespace decadic::cli {
namespace {

namespace dectest = audit::dectest;

class Disk : public dectest::FileSystem {
 public:
  std::unique_ptr<std::istream> open(const Path& path) const override {
    auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*file) throw std::system_error(errno, std::generic_category(), "cannot read the file");
    return file;
  }

  std::optional<std::vector<Path>> list(const Path& path) const override {
    if (!is_directory(path)) return std::nullopt;
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
      const bool hidden = entry.path().filename().string().starts_with('.');
      if (hidden || !dectest::has_dectest_extension(entry) || entry.is_directory()) continue;
      files.push_back(entry);
    }
    std::ranges::sort(files);
    return files;
  }

  std::optional<Path> find(const Path& path) const override {
    if (exists(path)) return path;
    std::error_code no_folder;
    for (const auto& entry :
         std::filesystem::directory_iterator(absolute(path).parent_path(), no_folder)) {
      const Path name = entry.path().filename();
      if (audit::equal_ignoring_case(name.string(), path.filename().string()))
        return path.parent_path() / name;
    }
    return std::nullopt;
  }

  std::string identity(const Path& path) const override {
    std::error_code unnamed;  // A pipe, or a file whose absence `open` reports.
    const Path real = canonical(path, unnamed);
    return unnamed ? path : real;
  }
};

}  // namespace

dectest::Summary run_conformance(const std::vector<std::filesystem::path>& paths,
                                 const audit::SubjectFactory& subject, dectest::Options options) {
  Progress progress;
  if (options.stop != nullptr)
    return dectest::execute(Disk{}, paths, audit::oracle::evaluate, subject, options);
  options.stop = &catch_interrupt();
  options.on_progress = [&](const dectest::Counters& counters) {
    progress.show(fmt::format("conform: {} rows, {} failed", counters.selected(),
                              counters[dectest::Disposition::failed]));
  };
  return dectest::execute(Disk{}, paths, audit::oracle::evaluate, subject, options);
}

ExitStatus print_summary(const dectest::Summary& summary, bool json) {
  if (json) {
    write_json(std::cout, summary);
  } else {
    for (const dectest::Failure& failure : summary.failures) {
      if (!failure.known) std::cout << describe(summary, failure) << '\n';
    }
    std::cout << describe(summary);
  }
  for (const auto& warning : summary.warnings) std::cerr << "warning: " << describe(warning);
  for (const auto& problem : summary.problems) std::cerr << describe(problem);
  switch (conclude(summary)) {
    case dectest::Conclusion::conforms: return ExitStatus::ok;
    case dectest::Conclusion::wrong: return ExitStatus::wrong;
    case dectest::Conclusion::nothing_run: std::cerr << "decadic: no row was run\n"; break;
    case dectest::Conclusion::bad_input: break;
  }
  return ExitStatus::bad_input;
}

std::string objection_to_output(const std::string& path) {
  if (!dectest::has_dectest_extension(path)) return {};
  return fmt::format("{} names a file of tests, but this option needs a file to write", path);
}

void save_known_failures(const std::filesystem::path& path, const dectest::Summary& summary,
                         dectest::KnownFailures earlier) {
  using enum dectest::Disposition;
  const dectest::Counters& counters = summary.counters;
  if (!summary.problems.empty() || counters.executable() == 0 || counters[not_run] > 0) {
    fmt::print(stderr, "decadic: {} was not written, as the run is incomplete\n", path.string());
    return;
  }
  if (counters[failed] > summary.failures.size()) {
    throw std::runtime_error(fmt::format("{} was not written: the limit is {} failures",
                                         path.string(), dectest::failure_limit));
  }
  for (const dectest::RowKey& row : summary.now_passing) earlier.erase(row);
  for (const dectest::Failure& failure : summary.failures) earlier.insert(summary.key_of(failure));
  write_file(path, known_failures_text(earlier));
}

}  // namespace decadic::cli
