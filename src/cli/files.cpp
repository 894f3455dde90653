#include "cli/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <system_error>

namespace decadic::cli {
namespace {

std::filesystem::path existing_folder(const std::filesystem::path& path, std::string_view source) {
  if (is_directory(path)) return path;
  throw std::runtime_error(fmt::format("{} names {}, which is no folder", source, path.string()));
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

void write_file(const std::filesystem::path& path,
                const std::function<void(std::ostream&)>& write) {
  std::error_code reported_by_open;
  create_directories(path.parent_path(), reported_by_open);
  std::ofstream file(path, std::ios::binary);
  if (file) write(file);
  if (!file.flush()) fail_on_file("write", path);
}

std::optional<std::filesystem::path> find_corpus(const std::filesystem::path& chosen) {
  if (!chosen.empty()) return existing_folder(chosen, "--corpus");
  const char* variable = std::getenv("DECADIC_CORPUS");
  if (variable != nullptr && *variable != '\0') return existing_folder(variable, "DECADIC_CORPUS");
  const std::filesystem::path debian = "/usr/lib/python3.11/test/decimaltestdata";
  if (is_directory(debian)) return debian;
  return std::nullopt;
}

}  // namespace decadic::cli
