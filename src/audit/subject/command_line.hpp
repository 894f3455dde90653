#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace decadic::audit {

/// Splits at blanks, except inside single or double quotes. Nothing is expanded or escaped. Throws
/// if a quote is left open.
std::vector<std::string> split_command(std::string_view line);

}  // namespace decadic::audit
