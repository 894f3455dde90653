#include "audit/report/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string_view>

namespace decadic::audit::report {
namespace {

using Row = std::vector<std::string>;

/// The headings, then the rows, with `convert(text, is_numeric)` applied to each cell.
template <class Convert>
std::vector<Row> converted(const Table& table, Convert convert) {
  std::vector<Row> rows(1);
  for (const Column& column : table.columns) rows[0].push_back(convert(column.heading, false));
  for (const Row& row : table.rows) {
    Row& cells = rows.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      cells.push_back(convert(row[i], table.columns[i].numeric));
    }
  }
  return rows;
}

std::string csv_field(std::string text, bool numeric) {
  // A spreadsheet would run a field that begins like a formula.
  if (!numeric && text.find_first_of("=+-@\t\r") == 0) text.insert(text.begin(), '\'');
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace

std::string to_text(const Table& table) {
  const std::vector<Row> rows =
      converted(table, [](const std::string& text, bool) { return plain_line(text); });
  std::vector<std::size_t> widths(table.columns.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text = table.title.empty() ? "" : plain_line(table.title) + '\n';
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text += table.columns[i].numeric ? fmt::format("  {:>{}}", row[i], widths[i])
                                       : fmt::format("  {:<{}}", row[i], widths[i]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string to_markdown(const Table& table) {
  std::vector<Row> rows =
      converted(table, [](const std::string& text, bool) { return markdown_literal(text); });
  Row rule;
  for (const Column& column : table.columns) rule.emplace_back(column.numeric ? "--:" : "---");
  rows.insert(rows.begin() + 1, rule);
  std::string text = fmt::format("## {}\n\n", markdown_literal(table.title));
  for (const Row& row : rows) text += fmt::format("| {} |\n", fmt::join(row, " | "));
  return text;
}

std::string to_csv(const Table& table) {
  std::string text;
  for (const Row& row : converted(table, csv_field)) {
    text += fmt::format("{}\r\n", fmt::join(row, ","));
  }
  return text;
}

std::string plain_line(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
  return text;
}

std::string markdown_literal(const std::string& text) {
  constexpr std::string_view markup = "\\`*_[]<>|&~$#!@:";
  std::string literal;
  for (const char letter : plain_line(text)) {
    if (markup.find(letter) != std::string_view::npos) literal += '\\';
    literal += letter;
  }
  return literal;
}

std::string grouped(unsigned long long count) {
  return fmt::format("{}", fmt::group_digits(count));
}

std::string counted(unsigned long long count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string figure(double value) {
  if (value >= 99.95) return grouped(static_cast<unsigned long long>(std::round(value)));
  return fmt::format("{:#.3g}", value);
}

}  // namespace decadic::audit::report
