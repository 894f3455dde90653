#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "audit/model/operation.hpp"

namespace decadic::audit::eval {

/// The text of a number, or the index of the step whose result is meant.
using Term = std::variant<std::string, std::size_t>;

struct Step {
  Operation operation;
  std::vector<Term> operands;

  friend bool operator==(const Step&, const Step&) = default;
};

/// A tree of operations, each after those that it uses. The last one gives the result.
using Expression = std::vector<Step>;

/// Of parentheses, calls, signs and powers.
inline constexpr int max_nesting = 1000;

struct SyntaxError : std::runtime_error {
  SyntaxError(std::size_t at, const std::string& cause) : std::runtime_error(cause), offset(at) {}

  std::size_t offset;  ///< In bytes, from 0.
};

/// Reads an infix expression; docs/eval.md has the grammar. Throws `SyntaxError`.
Expression parse_expression(std::string_view text);

}  // namespace decadic::audit::eval
