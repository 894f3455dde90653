#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace decadic::audit::dectest {

/// Where text comes from. A call that fails throws a `std::runtime_error` with the cause.
class FileSystem {
 public:
  using Path = std::filesystem::path;

  virtual ~FileSystem() = default;
  virtual std::unique_ptr<std::istream> open(const Path& path) const = 0;
  /// If `path` is a folder, the `.decTest` files in it and below it, sorted.
  virtual std::optional<std::vector<Path>> list(const Path& path) const = 0;
  /// The file at `path`, or else one whose name differs only in letter case, as in Debian's copy.
  virtual std::optional<Path> find(const Path& path) const = 0;
  /// The same for all paths to one file.
  virtual std::string identity(const Path& path) const = 0;
};

/// Whether the name ends in `.decTest`, in any letter case.
bool has_dectest_extension(const FileSystem::Path& path);

}  // namespace decadic::audit::dectest
