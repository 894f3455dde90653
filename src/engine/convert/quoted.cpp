#include "engine/convert/quoted.hpp"

#include <array>
#include <charconv>

#include "decadic/detail/format_spec.hpp"

namespace decadic::detail {
namespace {

std::string escape(char letter, std::uint32_t number) {
  std::array<char, 8> digits;
  char* const end = std::to_chars(digits.begin(), digits.end(), number, 16).ptr;
  return std::string{'\\', letter, '{'}.append(digits.data(), end) + '}';
}

/// Needs one character in UTF-8.
std::string shown_character(std::string_view bytes) {
  if (const std::size_t at = std::string_view("\t\n\r\\\"").find(bytes[0]); at < 5) {
    return {'\\', "tnr\\\""[at]};
  }
  if (bytes[0] >= ' ' && bytes[0] <= '~') return std::string(bytes);
  std::uint32_t code = static_cast<unsigned char>(bytes[0]) & 0xffU >> bytes.size();
  for (const char next : bytes.substr(1)) code = code << 6 | (next & 0x3f);
  return escape('u', code);
}

}  // namespace

std::string quoted(std::string_view text) {
  std::string shown = "\"";
  std::size_t at = 0;
  while (at < std::min(text.size(), longest_shown)) {
    const std::size_t size = utf8_size(text.substr(at));
    shown += size == 0 ? escape('x', static_cast<unsigned char>(text[at]))
                       : shown_character(text.substr(at, size));
    at += std::max<std::size_t>(size, 1);
  }
  return shown + (at < text.size() ? "...\"" : "\"");
}

}  // namespace decadic::detail
