#include "cli/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <optional>
#include <random>
#include <system_error>

#include "audit/subject/child.hpp"

namespace decadic::cli {
namespace {

using Path = std::filesystem::path;
using Writing = std::function<void(std::ostream&)>;

/// Throws the bare cause, for `write_file` to name the file.
void require_success(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

void write_through(const Path& path, const Writing& write) {
  std::ofstream file(path, std::ios::binary);
  if (file) write(file);
  require_success(file.flush().good());
}

/// The file that `path` leads to, which need not exist. Nothing if it cannot be replaced: a pipe, a
/// device, or an open descriptor such as /dev/stdout.
std::optional<Path> replaceable_file(Path path) {
  if (exists(path) && !is_regular_file(path)) return std::nullopt;
  for (;; path = path.parent_path() / read_symlink(path)) {
    path = absolute(path);
    create_directories(path.parent_path());
    if (canonical(path.parent_path()).string().starts_with("/proc/")) return std::nullopt;
    if (!is_symlink(path)) return path;
  }
}

/// Writes a draft beside the file, and renames it only once all of it is on the disk.
void replace_whole(const Path& file, const Writing& write) {
  const bool existed = exists(file);
  require_success(!existed || access(file.c_str(), W_OK) == 0);
  const Path draft = file.parent_path() / fmt::format(".decadic-{:08x}", std::random_device{}());
  const audit::Descriptor held(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  require_success(held.get() >= 0);
  try {
    if (existed) permissions(draft, status(file).permissions());
    write_through(draft, write);
    require_success(fsync(held.get()) == 0);
    rename(draft, file);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
}

}  // namespace

void fail_on_file(std::string_view verb, const std::filesystem::path& path) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          fmt::format("cannot {} {}", verb, path.string()));
}

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 65536> block{};
  while (file) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), file.gcount());
  }
  if (!file.eof()) fail_on_file("read", path);
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  write_file(path, [&](std::ostream& file) { file << bytes; });
}

void write_file(const std::filesystem::path& path, const Writing& write) {
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then an error like a full disk.
  try {
    const std::optional<Path> file = replaceable_file(path);
    return file ? replace_whole(*file, write) : write_through(path, write);
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot write " + path.string());
  }
}

void make_folder(const std::filesystem::path& path) {
  std::error_code cause;
  create_directories(path, cause);
  if (cause) throw std::system_error(cause, "cannot make the folder " + path.string());
}

}  // namespace decadic::cli
