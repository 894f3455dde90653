#include "audit/model/printable.hpp"

#include <fmt/core.h>

namespace decadic::audit {

std::string escaped(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  for (const char byte : text) {
    if (byte >= ' ' && byte <= '~') {
      shown += byte;
    } else {
      shown += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return shown;
}

std::string excerpt(std::string_view text, std::size_t length) {
  return fmt::format("'{}{}'", escaped(text.substr(0, length)), text.size() > length ? "..." : "");
}

std::string printable(std::string_view text, std::size_t length) {
  std::string line;
  for (const char byte : text.substr(0, length)) {
    if (std::string_view(" \t\r\n").find(byte) == std::string_view::npos) {
      line += byte;
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
  }
  if (line.ends_with(' ')) line.pop_back();
  return escaped(line) + (text.size() > length ? "..." : "");
}

}  // namespace decadic::audit
