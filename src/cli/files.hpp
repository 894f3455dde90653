#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

namespace decadic::cli {

/// Throws "cannot VERB PATH", with the cause that `errno` gives.
[[noreturn]] void fail_on_file(std::string_view verb, const std::filesystem::path& path);

/// The bytes of a file. Throws, naming the file and the cause.
std::string read_file(const std::filesystem::path& path);

/// Replaces a file, making its folders first. Throws, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// The same, for bytes that `write` produces piece by piece.
void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// The folder with the official `.decTest` files in it or below it: `chosen` unless it is empty,
/// then `DECADIC_CORPUS`, then Debian's. Throws if one of the first two names no folder.
std::optional<std::filesystem::path> find_corpus(const std::filesystem::path& chosen = {});

inline constexpr std::string_view how_to_get_corpus =
    "install Debian's libpython3.11-testsuite, or unpack dectest.zip from "
    "https://speleotrove.com/decimal/ and set DECADIC_CORPUS to its folder";

}  // namespace decadic::cli
