#include "audit/eval/expression.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "audit/model/names.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit::eval {
namespace {

bool is_word_letter(char letter) {
  return is_digit(letter) || is_letter(letter) || letter == '_' || letter == '.';
}

/// Letter case and underscores do not count in a function's name.
std::string function_key(std::string_view name) {
  std::string key;
  for (const char letter : name) {
    if (letter != '_') key += to_lower(letter);
  }
  return key;
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {}

  Expression parse() && {
    Term whole = sum();
    if (take(")")) throw SyntaxError(position_ - 1, "this parenthesis closes nothing");
    if (!at_end()) throw SyntaxError(position_, "expected an operator");
    if (std::holds_alternative<std::string>(whole)) emit(Operation::apply, {std::move(whole)});
    return std::move(steps_);
  }

 private:
  /// Skips blanks first.
  bool at_end() {
    position_ = std::min(text_.find_first_not_of(" \t\r\n", position_), text_.size());
    return position_ == text_.size();
  }

  bool take(std::string_view token) {
    if (at_end() || !text_.substr(position_).starts_with(token)) return false;
    position_ += token.size();
    return true;
  }

  Term emit(Operation operation, std::vector<Term> operands) {
    for (const Term& operand : operands) {
      const std::size_t* step = std::get_if<std::size_t>(&operand);
      if (step != nullptr && steps_[*step].operation == Operation::number_class) {
        throw SyntaxError(position_, "class gives a word, which cannot be an operand");
      }
    }
    steps_.push_back({operation, std::move(operands)});
    return steps_.size() - 1;
  }

  Term sum() {
    for (Term left = product();;) {
      if (take("+")) {
        left = emit(Operation::add, {std::move(left), product()});
      } else if (take("-")) {
        left = emit(Operation::subtract, {std::move(left), product()});
      } else {
        return left;
      }
    }
  }

  std::optional<Operation> take_product_operator() {
    if (take("*")) return Operation::multiply;
    if (take("//")) return Operation::divide_integer;
    if (take("/")) return Operation::divide;
    if (take("%")) return Operation::remainder;
    return std::nullopt;
  }

  Term product() {
    Term left = factor();
    while (const std::optional<Operation> operation = take_product_operator()) {
      left = emit(*operation, {std::move(left), factor()});
    }
    return left;
  }

  Term factor() {
    if (depth_++ > max_nesting) {
      throw SyntaxError(position_, fmt::format("nested over {} deep", max_nesting));
    }
    Term term = take("-") ? signed_factor('-') : take("+") ? signed_factor('+') : power();
    --depth_;
    return term;
  }

  /// A sign before a number is part of it, so that `-0` and long numbers stay as they are written.
  Term signed_factor(char sign) {
    const bool bare = !at_end() && is_word_letter(text_[position_]);
    Term term = factor();
    const std::string* number = std::get_if<std::string>(&term);
    if (bare && number != nullptr) return sign == '-' ? sign + *number : *number;
    return emit(sign == '-' ? Operation::minus : Operation::plus, {std::move(term)});
  }

  Term power() {
    Term base = primary();
    if (!take("^") && !take("**")) return base;
    return emit(Operation::power, {std::move(base), factor()});
  }

  Term primary() {
    if (take("(")) {
      Term inner = sum();
      if (!take(")")) throw SyntaxError(position_, "expected an operator or ')'");
      return inner;
    }
    const std::size_t start = position_;
    const std::string_view word = take_word();
    if (word.empty()) throw SyntaxError(start, "expected a number, a function or '('");
    if (parse_number(word)) return std::string(word);
    if (is_digit(word.front()) || word.front() == '.') {
      throw SyntaxError(start, "this is not a number");
    }
    return call(start, word);
  }

  std::string_view take_word() {
    const std::size_t start = position_;
    for (; position_ < text_.size(); ++position_) {
      const char letter = text_[position_];
      const bool exponent_sign = (letter == '+' || letter == '-') && position_ > start &&
                                 text_[start] <= '9' && to_lower(text_[position_ - 1]) == 'e';
      if (!is_word_letter(letter) && !exponent_sign) break;
    }
    return text_.substr(start, position_ - start);
  }

  Term call(std::size_t start, std::string_view name) {
    const std::string key = function_key(name);
    const std::optional<Operation> named = find_operation(key);
    if (!named) throw SyntaxError(start, fmt::format("unknown function '{}'", name));
    if (!take("(")) throw SyntaxError(position_, fmt::format("expected '(' after {}", name));
    std::vector<Term> operands;
    do {
      const bool quoted = info(*named).operands == OperandKind::rounded && take("\"");
      operands.push_back(quoted ? rest_of_quote() : sum());
    } while (take(","));
    if (!take(")")) throw SyntaxError(position_, "expected an operator, ',' or ')'");
    const std::optional<Operation> operation =
        find_operation(key, static_cast<int>(operands.size()));
    if (!operation) {
      const int arity = info(*named).arity;
      throw SyntaxError(start,
                        fmt::format("{} takes {} operand{}", name, arity, arity == 1 ? "" : "s"));
    }
    return emit(*operation, std::move(operands));
  }

  Term rest_of_quote() {
    const std::size_t end = text_.find('"', position_);
    if (end == std::string_view::npos) throw SyntaxError(position_ - 1, "this quote is not closed");
    const std::size_t start = std::exchange(position_, end + 1);
    return std::string(text_.substr(start, end - start));
  }

  std::string_view text_;
  std::size_t position_ = 0;
  int depth_ = 0;
  Expression steps_;
};

}  // namespace

Expression parse_expression(std::string_view text) { return Parser(text).parse(); }

}  // namespace decadic::audit::eval
