#include "audit/subject/command_line.hpp"

#include <stdexcept>
#include <utility>

namespace decadic::audit {

std::vector<std::string> split_command(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  char open_quote = 0;
  for (const char character : line) {
    if (open_quote == 0 && (character == ' ' || character == '\t')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (open_quote == 0 && (character == '\'' || character == '"')) {
      open_quote = character;
    } else if (character == open_quote) {
      open_quote = 0;
    } else {
      words.back() += character;
    }
  }
  if (open_quote != 0) throw std::runtime_error("a quote is not closed in: " + std::string(line));
  return words;
}

std::string shell_word(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_:/.-";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) {
    return std::string(word);
  }
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + '\'';
}

}  // namespace decadic::audit
