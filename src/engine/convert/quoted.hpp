#pragma once

#include <string>
#include <string_view>

namespace decadic::detail {

/// A number or a text of more characters is abridged.
inline constexpr std::size_t longest_shown = 60;

/// The text in quotes for a message, abridged. What is not printable ASCII is escaped as in C++23,
/// since it is often invisible or looks like a digit or a sign.
std::string quoted(std::string_view text);

}  // namespace decadic::detail
