#include "cli/corpus.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include "audit/dectest/describe.hpp"
#include "audit/model/names.hpp"
#include "audit/oracle/oracle.hpp"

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

std::filesystem::path existing_folder(const std::filesystem::path& path, std::string_view source) {
  if (is_directory(path)) return path;
  throw std::runtime_error(fmt::format("{} names {}, which is no folder", source, path.string()));
}

}  // namespace

std::optional<std::filesystem::path> find_corpus(const std::filesystem::path& chosen) {
  if (!chosen.empty()) return existing_folder(chosen, "--corpus");
  const char* variable = std::getenv("DECADIC_CORPUS");
  if (variable != nullptr && *variable != '\0') return existing_folder(variable, "DECADIC_CORPUS");
  const std::filesystem::path debian = "/usr/lib/python3.11/test/decimaltestdata";
  if (is_directory(debian)) return debian;
  return std::nullopt;
}

void require_rows(const std::filesystem::path& corpus) {
  dectest::Options none_selected;
  none_selected.only = {" "};  // No id holds a blank.
  const dectest::Summary summary = run_conformance(
      {corpus}, [] { return std::make_unique<audit::Oracle>(); }, none_selected);
  if (summary.total > 0) return;
  std::string message = fmt::format("the corpus {} has no row that can be read\n", corpus.string());
  if (!summary.problems.empty()) message += describe(summary.problems.front());
  message.pop_back();
  throw std::runtime_error(message);
}

dectest::Summary run_conformance(const std::vector<std::filesystem::path>& paths,
                                 const audit::SubjectFactory& subject,
                                 const dectest::Options& options) {
  return dectest::execute(Disk{}, paths, audit::oracle::evaluate, subject, options);
}

}  // namespace decadic::cli
