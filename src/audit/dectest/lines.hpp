#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Bytes to lines, and lines to tokens.
namespace decadic::audit::dectest {

/// Says what is wrong with a line. Whoever catches it knows the file and the line.
struct BadLine : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline constexpr std::size_t line_limit = std::size_t{64} << 20;

/// Reads ASCII or UTF-8 text with any line ends, holding one line at a time.
class LineReader {
 public:
  explicit LineReader(std::istream& input) : input_(input) {}

  /// The next line without its end or a byte-order mark, valid until the next call. Throws
  /// `BadLine` if the input is not such text or the line is too long; it cannot go on after that.
  std::optional<std::string_view> next();
  /// The number of the latest line, from 1.
  std::uint64_t number() const { return number_; }

 private:
  bool refill();

  std::istream& input_;
  std::string block_;
  std::string_view unread_;
  std::string line_;
  bool after_return_ = false;
  std::uint64_t number_ = 0;
};

struct Token {
  std::string text;
  bool quoted = false;
};

/// Replaces `tokens` with those before the line's comment. Throws `BadLine` on bad quoting.
void tokenize(std::string_view line, std::vector<Token>& tokens);

/// `word` as a token, in quotes if it needs them.
std::string as_token(std::string_view word);

/// Throws `BadLine` on any other character. A no-break space or a curly quote looks right to its
/// author, so it is named rather than misread.
void require_ascii(std::string_view text);

/// Throws `BadLine` if `line` is `header` followed by a version above `known`.
void refuse_newer_format(std::string_view line, std::string_view header, int known);

/// Gives `take` the tokens of each line of a list that has any. It may throw `BadLine`. This throws
/// for that or for a newer format, naming `source` and the line.
void read_list(std::istream& input, std::string_view source, std::string_view header, int known,
               const std::function<void(std::span<Token>)>& take);

}  // namespace decadic::audit::dectest
