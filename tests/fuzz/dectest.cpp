#include <sstream>

#include "audit/dectest/parser.hpp"
#include "audit/dectest/writer.hpp"
#include "audit/oracle/oracle.hpp"
#include "fuzz.hpp"

namespace {

using namespace decadic::audit::dectest;

void require_round_trip(Parser& parser, const Row& row) {
  const std::string answer = answer_text(row.expected);
  const Row again = std::get<Row>(
      parser.parse(as_token(row.id) + ' ' + question_text(row.question) + " -> " + answer));
  require(
      again.id == row.id && again.question == row.question && answer_text(again.expected) == answer,
      "a row that is written reads back the same");
}

/// Nothing unless the line is a sound row.
std::optional<Row> row_in(Parser& parser, std::string_view line) {
  try {
    const auto parsed = parser.parse(line);
    if (const auto* row = std::get_if<Row>(&parsed)) return *row;
  } catch (const BadLine& bad) {
    require(std::string_view(bad.what()).find('\x1B') == std::string_view::npos,
            "no escape reaches the terminal");
  }
  return std::nullopt;
}

std::optional<std::string_view> line_in(LineReader& lines) {
  try {
    return lines.next();
  } catch (const BadLine&) {
    return std::nullopt;
  }
}

}  // namespace

void fuzz(std::string_view input) {
  std::istringstream stream{std::string(input)};
  LineReader lines(stream);
  Parser parser(decadic::audit::oracle::evaluate);
  while (const auto line = line_in(lines)) {
    const std::optional<Row> row = row_in(parser, *line);
    if (row && row->operation_known) require_round_trip(parser, *row);
  }
}
