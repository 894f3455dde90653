#include "audit/dectest/parser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "audit/dectest/dpd.hpp"
#include "audit/model/claims.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::dectest {
namespace {

std::string in_lower_case(std::string text) {
  std::ranges::transform(text, text.begin(), to_lower);
  return text;
}

void require_ascii_tokens(std::span<const Token> tokens) {
  for (const Token& token : tokens) require_ascii(token.text);
}

void require_name(const Token& token, std::string_view role) {
  if (!token.text.empty() && is_letter(token.text.front())) return;
  throw BadLine(fmt::format("{} stands where {} should", excerpt(token.text), role));
}

/// The format of a `#` and its hex digits; `none` for any other token, a lone `#` included.
Encoding encoding_of(std::string_view token) {
  if (!token.starts_with('#') || token == "#") return Encoding::none;
  const std::size_t bits = 4 * (token.size() - 1);
  const bool hex = token.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
  if (hex && (bits == 32 || bits == 64 || bits == 128)) return static_cast<Encoding>(bits);
  throw BadLine(fmt::format("{} is not # and 8, 16 or 32 hex digits", excerpt(token)));
}

/// The format that a token like `64#1.5` asks for.
Encoding format_prefix(std::string_view token) {
  if (token.starts_with("32#")) return Encoding::decimal32;
  if (token.starts_with("64#")) return Encoding::decimal64;
  return token.starts_with("128#") ? Encoding::decimal128 : Encoding::none;
}

void read_operation(const Token& token, std::size_t arity, const PrivateNames& private_names,
                    Row& row) {
  require_name(token, "an operation");
  const std::string name = in_lower_case(token.text);
  if (const auto operation = find_operation(name, static_cast<int>(arity))) {
    row.question.operation = *operation;
  } else if (const auto other = find_operation(name)) {
    const int wanted = info(*other).arity;
    throw BadLine(
        fmt::format("{} takes {} operand{}, not {}", name, wanted, wanted == 1 ? "" : "s", arity));
  } else if (arity < 1 || arity > row.question.operands.size()) {
    throw BadLine(fmt::format("a row has 1 to 3 operands, not {}", arity));
  } else {
    require_private(name, private_names, "operation", operation_names);
    row.operation_known = false;
    row.skip = {Disposition::unsupported, "unknown operation " + excerpt(name)};
  }
}

void read_conditions(std::span<const Token> tokens, const PrivateNames& private_names, Row& row) {
  for (const Token& token : tokens) {
    if (const auto condition = find_condition(token.text)) {
      row.expected.conditions.add(*condition);
      continue;
    }
    require_name(token, "a condition");
    require_private(token.text, private_names, "condition", condition_names);
    if (!row.skip) {
      row.skip = {Disposition::unsupported, "unknown condition " + excerpt(token.text)};
    }
  }
}

/// A result such as `2,5` is a slip in the file, and no library's failure.
void require_numeric_result(const Row& row) {
  const std::string& result = row.expected.result;
  if (info(row.question.operation).result != ResultKind::number || result == "?" ||
      result.starts_with('#') || parse_number(result)) {
    return;
  }
  throw BadLine(fmt::format("the result {} is not a number", excerpt(result)));
}

bool is_diagnostic(const Row& row) {
  const auto is_null = [](const std::string& operand) { return operand == "#" || operand == "?"; };
  return row.expected.result == "#" || std::ranges::any_of(row.question.operands, is_null);
}

}  // namespace

std::variant<std::monostate, Row, Include> Parser::parse(std::string_view line) {
  tokenize(line, tokens_);
  if (tokens_.empty()) return {};
  const auto arrow = std::ranges::find_if(
      tokens_, [](const Token& token) { return !token.quoted && token.text == "->"; });
  if (arrow != tokens_.end()) return parse_row(arrow - tokens_.begin());
  if (std::optional<Include> include = parse_directive()) return std::move(*include);
  return {};
}

std::optional<Include> Parser::parse_directive() {
  // Joined again, since the colon may have a blank on either side, on both or on neither.
  std::string text;
  for (const Token& token : tokens_) text += (text.empty() ? "" : " ") + token.text;
  const std::size_t keyword_end = std::min(text.find_first_of(" :"), text.size());
  const std::size_t colon = text.find_first_not_of(' ', keyword_end);
  const std::string keyword = in_lower_case(text.substr(0, keyword_end));
  if (colon == std::string::npos || text[colon] != ':') {
    require_ascii(text);
    throw BadLine(fmt::format("{} is neither a directive (keyword: value) nor a row with ' -> '",
                              excerpt(text)));
  }
  std::string value = text.substr(std::min(text.find_first_not_of(' ', colon + 1), text.size()));
  if (keyword != "dectest") {
    directives_.set(keyword, value, private_names_);
    return std::nullopt;
  }
  if (value.empty()) throw BadLine("dectest needs the name of a file");
  return Include{std::move(value)};
}

Row Parser::parse_row(std::size_t arrow) const {
  if (arrow < 2) throw BadLine("a row needs an id, an operation and operands before '->'");
  if (arrow + 1 == tokens_.size()) throw BadLine("a row needs a result after '->'");
  const std::span tokens(tokens_);
  const auto operands = tokens.subspan(2, arrow - 2);
  require_ascii(tokens[1].text);
  require_ascii_tokens(tokens.subspan(arrow));

  Row row;
  row.id = tokens[0].text;
  row.version = directives_.version();
  row.question.context = directives_.context();
  read_operation(tokens[1], operands.size(), private_names_, row);
  // A conversion may be a test that foreign digits are refused.
  if (info(row.question.operation).operands == OperandKind::exact) require_ascii_tokens(operands);
  for (std::size_t i = 0; i < operands.size(); ++i) {
    row.question.operands[i] = lowered(operands[i].text);
  }
  row.expected.result = lowered(tokens[arrow + 1].text);
  row.question.result_encoding = encoding_of(row.expected.result);
  read_conditions(tokens.subspan(arrow + 2), private_names_, row);
  if (row.operation_known) require_numeric_result(row);

  if (is_diagnostic(row)) {
    row.skip = {Disposition::diagnostic, "a null operand or result"};
  } else if (!row.skip) {
    row.skip = directives_.obstacle();
  }
  return row;
}

/// An operand or result as subjects know it: any encoding is `#` and hex digits in lower case.
std::string Parser::lowered(const std::string& token) const {
  if (encoding_of(token) != Encoding::none) return in_lower_case(token);
  const Encoding format = format_prefix(token);
  if (format == Encoding::none) return token;
  Case conversion{Operation::apply, {token.substr(token.find('#') + 1)}, context_of(format)};
  conversion.context.rounding = directives_.context().rounding;
  const Outcome fitted = convert_(conversion);
  const std::optional<Number> number = parse_number(fitted.result);
  if (!number || fitted.conditions.has(Condition::conversion_syntax)) {
    throw BadLine(fmt::format("{} is not a number of that format", excerpt(token)));
  }
  return encode_dpd(*number, format);
}

}  // namespace decadic::audit::dectest
