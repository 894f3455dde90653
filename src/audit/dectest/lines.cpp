#include "audit/dectest/lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::dectest {
namespace {

constexpr std::size_t token_limit = 64;

/// 0x1A is the end mark that DOS editors leave.
constexpr auto is_blank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x1A; };

/// Removes a quoted token from the front of `line`, and writes what it stands for.
void take_quoted(std::string_view& line, std::string& text) {
  const char quote = line.front();
  for (;;) {
    const std::size_t close = line.find(quote, 1);
    if (close == std::string_view::npos) throw BadLine("a quote is not closed");
    text += line.substr(1, close - 1);
    line.remove_prefix(close + 1);
    if (!line.starts_with(quote)) break;
    text += quote;
  }
  if (!line.empty() && !is_blank(line.front()) && !line.starts_with("--")) {
    throw BadLine(fmt::format("a closing quote is followed by {}, not a blank", excerpt(line)));
  }
}

}  // namespace

bool LineReader::refill() {
  block_.resize(std::size_t{1} << 16);
  input_.read(block_.data(), std::ssize(block_));
  if (input_.bad()) throw BadLine("the file cannot be read");
  unread_ = std::string_view(block_).substr(0, input_.gcount());
  return !unread_.empty();
}

std::optional<std::string_view> LineReader::next() {
  ++number_;
  line_.clear();
  std::optional<char> end;
  while (!end && (!unread_.empty() || refill())) {
    if (std::exchange(after_return_, false) && unread_.starts_with('\n')) unread_.remove_prefix(1);
    const auto* stop =
        std::ranges::find_if(unread_, [](char c) { return c == '\n' || c == '\r' || c == '\0'; });
    line_.append(unread_.begin(), stop);
    if (line_.size() > line_limit) {
      throw BadLine(fmt::format("the line is over the limit of {} MiB", line_limit >> 20));
    }
    if (stop != unread_.end()) end = *stop++;
    unread_ = {stop, unread_.end()};
  }
  if (line_.starts_with("\xFF\xFE") || line_.starts_with("\xFE\xFF")) {
    throw BadLine("the file's encoding is UTF-16 or UTF-32; save it as UTF-8");
  }
  if (end == '\0') {
    throw BadLine("a NUL byte: the file is not text, or its encoding is UTF-16; save it as UTF-8");
  }
  if (!end && line_.empty()) return std::nullopt;
  after_return_ = end == '\r';
  return std::string_view(line_).substr(line_.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

void tokenize(std::string_view line, std::vector<Token>& tokens) {
  tokens.clear();
  for (;;) {
    line = {std::ranges::find_if_not(line, is_blank), line.end()};
    if (line.empty() || line.starts_with("--")) return;
    Token& token = tokens.emplace_back();
    token.quoted = line.front() == '\'' || line.front() == '"';
    if (token.quoted) {
      take_quoted(line, token.text);
    } else {
      token.text.assign(line.begin(), std::ranges::find_if(line, is_blank));
      line.remove_prefix(token.text.size());
    }
    if (tokens.size() > token_limit) {
      throw BadLine(fmt::format("the line has over {} tokens", token_limit));
    }
  }
}

std::string as_token(std::string_view word) {
  const bool plain =
      !word.empty() && word != "->" && !word.starts_with("--") &&
      std::ranges::none_of(word, [](char c) { return is_blank(c) || c == '\'' || c == '"'; });
  if (plain) return std::string(word);
  std::string token = "'";
  for (const char letter : word) token.append(letter == '\'' ? 2 : 1, letter);
  return token + '\'';
}

void require_ascii(std::string_view text) {
  if (std::ranges::none_of(text, [](unsigned char c) { return c > 127; })) return;
  throw BadLine(fmt::format("{} holds a character that is not ASCII", excerpt(text)));
}

void refuse_newer_format(std::string_view line, std::string_view header, int known) {
  if (!equal_ignoring_case(line.substr(0, header.size()), header)) return;
  const long version = std::strtol(std::string(line.substr(header.size())).c_str(), nullptr, 10);
  if (version <= known) return;
  throw BadLine(fmt::format("the file has format {}, and this decadic reads up to format {}",
                            version, known));
}

void read_list(std::istream& input, std::string_view source, std::string_view header, int known,
               const std::function<void(std::span<Token>)>& take) {
  LineReader lines(input);
  std::vector<Token> tokens;
  try {
    while (const auto line = lines.next()) {
      refuse_newer_format(*line, header, known);
      tokenize(*line, tokens);
      if (!tokens.empty()) take(tokens);
    }
  } catch (const BadLine& cause) {
    throw std::runtime_error(fmt::format("{}:{}: {}", source, lines.number(), cause.what()));
  }
}

}  // namespace decadic::audit::dectest
