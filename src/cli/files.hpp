#pragma once

#include <filesystem>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>

namespace decadic::cli {

/// Throws "cannot VERB PATH", with the cause that `errno` gives.
[[noreturn]] void fail_on_file(std::string_view verb, const std::filesystem::path& path);

/// The bytes of a file. Throws, naming the file and the cause.
std::string read_file(const std::filesystem::path& path);

/// Replaces a file whole or not at all, making its folders first. It keeps the file's permissions
/// and follows links; a pipe or a device is written in place. Throws, naming the file and the
/// cause.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// The same, for bytes that `write` produces piece by piece.
void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// Makes a folder and those above it, unless it exists. Throws, naming the folder and the cause.
void make_folder(const std::filesystem::path& path);

}  // namespace decadic::cli
