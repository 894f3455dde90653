#include "audit/dectest/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "audit/dectest/writer.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::dectest {
namespace {

constexpr std::size_t problems_listed = 100;

}  // namespace

bool has_dectest_extension(const FileSystem::Path& path) {
  return equal_ignoring_case(path.extension().string(), ".decTest");
}

Reader::Reader(const FileSystem& file_system, const std::vector<std::filesystem::path>& paths,
               Parser parser, Summary& summary, std::string_view settings)
    : file_system_(file_system), fresh_parser_(std::move(parser)), summary_(summary) {
  if (summary.shard.count > 1) hash_.emplace();
  digest(settings);
  for (const std::filesystem::path& path : paths) add_input(path);
}

void Reader::add_input(const std::filesystem::path& path) {
  try {
    const auto found = file_system_.list(path);
    if (found && found->empty()) throw std::runtime_error("the folder holds no .decTest file");
    for (const auto& file : found.value_or(std::vector{path})) {
      inputs_.push_back({file, found.has_value()});
    }
  } catch (const std::runtime_error& cause) {
    summary_.problems.push_back({path.string(), 0, cause.what()});
  }
}

std::optional<Row> Reader::next(Place& place) {
  while (const std::optional<std::string_view> line = next_line()) {
    OpenFile& file = open_.back();
    try {
      auto parsed = file.parser.parse(*line);
      for (const Token& token : file.parser.tokens()) digest(token.text);
      if (const auto* other = std::get_if<Include>(&parsed)) include(other->name);
      if (auto* row = std::get_if<Row>(&parsed)) {
        ++summary_.total;
        file.has_rows = true;
        place.file = file.index;
        place.line = file.lines.number();
        return std::move(*row);
      }
    } catch (const BadLine& cause) {
      report(summary_.problems, cause.what());
    }
  }
  if (hash_) {
    digest(std::to_string(summary_.problems.size()));
    summary_.fingerprint = std::exchange(hash_, std::nullopt)->digest();
  }
  return std::nullopt;
}

std::optional<std::string_view> Reader::next_line() {
  for (;;) {
    while (open_.empty()) {
      if (inputs_begun_ == inputs_.size()) return std::nullopt;
      const std::filesystem::path& path = inputs_[inputs_begun_++].path;
      try {
        open(path);
      } catch (const std::runtime_error& cause) {
        summary_.problems.push_back({path.string(), 0, cause.what()});
      }
    }
    try {
      if (const std::optional<std::string_view> line = open_.back().lines.next()) {
        refuse_newer_format(*line, format_comment, format_version);
        return line;
      }
    } catch (const BadLine& cause) {
      open_.back().bad_lines = 0;  // The reason why a file ends early is always listed.
      report(summary_.problems, cause.what());
    }
    close();
  }
}

void Reader::open(const std::filesystem::path& path) {
  std::string identity = file_system_.identity(path);
  if (identities_.contains(identity)) return;
  std::unique_ptr<std::istream> stream = file_system_.open(path);
  LineReader lines(*stream);
  identities_.insert(identity);
  summary_.files.push_back({path.string(), unused_name(path)});
  digest(summary_.files.back().name);
  open_.push_back({summary_.files.size() - 1, std::move(identity), std::move(stream),
                   std::move(lines), fresh_parser_});
}

void Reader::close() {
  // An index only says what its folder holds, and a packager may have left some of that out. When
  // the folder is what was asked for, nothing is missing from the run.
  const OpenFile& file = open_.back();
  const bool harmless =
      inputs_[inputs_begun_ - 1].from_folder && file.has_included && !file.has_rows;
  std::ranges::copy(file.absent_includes,
                    std::back_inserter(harmless ? summary_.warnings : summary_.problems));
  open_.pop_back();
}

void Reader::include(const std::string& name) {
  OpenFile& file = open_.back();
  const std::string file_name = has_dectest_extension(name) ? name : name + ".decTest";
  const auto refusal = [&](std::string_view cause) {
    return fmt::format("cannot include {}: {}", excerpt(file_name), cause);
  };
  try {
    const std::filesystem::path includer = summary_.files[file.index].path;
    const auto path = file_system_.find(includer.parent_path() / file_name);
    if (!path) {
      report(file.absent_includes, refusal("the file is missing"));
    } else if (std::ranges::count(open_, file_system_.identity(*path), &OpenFile::identity) > 0) {
      throw BadLine("the includes form a cycle");
    } else if (open_.size() > include_limit) {
      throw BadLine(fmt::format("the include depth is over the limit of {}", include_limit));
    } else {
      open(*path);
      file.has_included = true;
    }
  } catch (const std::runtime_error& cause) {
    throw BadLine(refusal(cause.what()));
  }
}

std::string Reader::unused_name(const std::filesystem::path& path) {
  std::filesystem::path name = path.filename();
  for (auto rest = path.parent_path(); names_.contains(name.string()) && rest.has_relative_path();
       rest = rest.parent_path()) {
    name = rest.filename() / name;
  }
  return *names_.insert(name.string()).first;
}

void Reader::report(std::vector<Problem>& list, const std::string& cause) {
  OpenFile& file = open_.back();
  digest(cause);
  if (++file.bad_lines > problems_listed + 1) return;
  const bool listed = file.bad_lines <= problems_listed;
  list.push_back({summary_.files[file.index].path, file.lines.number(),
                  listed ? cause : "more bad lines from here on are not listed"});
}

void Reader::digest(std::string_view text) {
  if (!hash_) return;
  hash_->add(text);
  hash_->add({"\0", 1});
}

}  // namespace decadic::audit::dectest
