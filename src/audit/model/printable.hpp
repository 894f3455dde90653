#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Text from files and adapters, made safe for a terminal, JSON and XML.
namespace decadic::audit {

/// All of `text`, with each byte that is not printable ASCII as `\xNN`.
std::string escaped(std::string_view text);

/// The start of a token, escaped and in quotes.
std::string excerpt(std::string_view text, std::size_t length = 48);

/// The start of a program's message, escaped, with one blank for each run of white space.
std::string printable(std::string_view text, std::size_t length = 300);

}  // namespace decadic::audit
