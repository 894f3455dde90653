#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "audit/dectest/executor.hpp"

// `.decTest` files on disk.
namespace decadic::cli {

/// The folder with the official `.decTest` files in it or below it: `chosen` unless it is empty,
/// then `DECADIC_CORPUS`, then Debian's. Throws if one of the first two names no folder.
std::optional<std::filesystem::path> find_corpus(const std::filesystem::path& chosen);

inline constexpr std::string_view how_to_get_corpus =
    "install Debian's libpython3.11-testsuite, or unpack dectest.zip from "
    "https://speleotrove.com/decimal/ and set DECADIC_CORPUS to its folder";

/// Throws, with the first cause, unless the folder has a row that can be read.
void require_rows(const std::filesystem::path& corpus);

/// Runs files and folders on the subject.
audit::dectest::Summary run_conformance(const std::vector<std::filesystem::path>& paths,
                                        const audit::SubjectFactory& subject,
                                        const audit::dectest::Options& options);

}  // namespace decadic::cli
