#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace decadic::audit::report {

struct Column {
  std::string heading;
  bool numeric = false;  ///< Filled by us with figures, and set flush right.
};

struct Table {
  std::string title;
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
};

// In each form a cell's text stays text: no control character, markup or formula takes effect.

/// In aligned columns, for a terminal.
std::string to_text(const Table& table);
std::string to_markdown(const Table& table);
/// RFC 4180, without the title.
std::string to_csv(const Table& table);

/// One line in which control characters are spaces.
std::string plain_line(std::string text);
/// Shows `text` literally in Markdown.
std::string markdown_literal(const std::string& text);

/// With commas between thousands.
std::string grouped(unsigned long long count);
/// "1 cell", "1,024 cells"
std::string counted(unsigned long long count, std::string_view noun);
/// To three significant digits, or to a whole number from 100 up.
std::string figure(double value);

}  // namespace decadic::audit::report
