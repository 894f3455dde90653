#include "cli/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace decadic::cli {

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

void write_file(const std::filesystem::path& path,
                const std::function<void(std::ostream&)>& write) {
  std::error_code reported_by_open;
  create_directories(path.parent_path(), reported_by_open);
  std::ofstream file(path, std::ios::binary);
  if (file) write(file);
  if (!file.flush()) fail_on_file("write", path);
}

}  // namespace decadic::cli
