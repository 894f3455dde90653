#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace decadic::cli {

/// To standard output. Bytes that are not UTF-8 are replaced.
void print_json(const nlohmann::ordered_json& json);

/// One line on standard error, after the program's name.
void warn(const std::string& text);

}  // namespace decadic::cli
