#pragma once

#include <filesystem>
#include <istream>
#include <list>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "audit/dectest/file_system.hpp"
#include "audit/dectest/parser.hpp"
#include "audit/dectest/summary.hpp"
#include "audit/model/sha256.hpp"

namespace decadic::audit::dectest {

inline constexpr std::size_t include_limit = 64;

/// Streams the rows of files, of folders and of the files that those include, each file once.
class Reader {
 public:
  /// Adds to the `files`, `problems`, `warnings` and `total` of `summary`, and in one shard of
  /// several sets its fingerprint at the end, from `settings` and the text. Each file gets a copy
  /// of `parser`.
  Reader(const FileSystem& file_system, const std::vector<std::filesystem::path>& paths,
         Parser parser, Summary& summary, std::string_view settings);

  /// The next row and, but for its `order`, its place.
  std::optional<Row> next(Place& place);

 private:
  struct Input {
    std::filesystem::path path;
    bool from_folder;
  };
  struct OpenFile {
    std::size_t index;
    std::string identity;
    std::unique_ptr<std::istream> stream;
    LineReader lines;
    Parser parser;
    bool has_rows = false;
    bool has_included = false;
    std::size_t bad_lines = 0;
    std::vector<Problem> absent_includes{};
  };

  void add_input(const std::filesystem::path& path);
  void open(const std::filesystem::path& path);
  void close();
  void include(const std::string& name);
  std::optional<std::string_view> next_line();
  std::string unused_name(const std::filesystem::path& path);
  void report(std::vector<Problem>& list, const std::string& cause);
  void digest(std::string_view text);

  const FileSystem& file_system_;
  std::vector<Input> inputs_;
  std::size_t inputs_begun_ = 0;
  Parser fresh_parser_;
  Summary& summary_;
  std::list<OpenFile> open_;  ///< Each includes the next.
  std::set<std::string> identities_, names_;
  std::optional<Sha256> hash_;  ///< Only in one shard of several.
};

}  // namespace decadic::audit::dectest
