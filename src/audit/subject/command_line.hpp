#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace decadic::audit {

/// Splits at blanks, except inside single or double quotes. Nothing is expanded or escaped. Throws
/// if a quote is left open.
std::vector<std::string> split_command(std::string_view line);

/// Quotes `word`, if need be, so that a POSIX shell reads it as it is.
std::string shell_word(std::string_view word);

}  // namespace decadic::audit
