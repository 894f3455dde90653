#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "audit/dectest/directives.hpp"
#include "audit/dectest/lines.hpp"
#include "audit/dectest/row.hpp"

namespace decadic::audit::dectest {

/// Answers `apply` cases. It fits the number of a `64#1.5` to its format.
using Converter = Outcome (*)(const Case&);

/// A `dectest` directive.
struct Include {
  std::string name;
};

/// Parses the lines of one file, in order.
class Parser {
 public:
  explicit Parser(Converter convert, PrivateNames private_names = {})
      : convert_(convert), private_names_(std::move(private_names)) {}

  /// Nothing for a blank line, a comment or a setting. Throws `BadLine`, and can go on after it.
  std::variant<std::monostate, Row, Include> parse(std::string_view line);
  /// Those of the latest line.
  const std::vector<Token>& tokens() const { return tokens_; }

 private:
  std::optional<Include> parse_directive();
  Row parse_row(std::size_t arrow) const;
  std::string lowered(const std::string& token) const;

  Converter convert_;
  PrivateNames private_names_;
  Directives directives_;
  std::vector<Token> tokens_;
};

}  // namespace decadic::audit::dectest
