// Whole columns of DECIMAL(p, s). A dataset's cases are repeated down the rows.

#include <fmt/core.h>

#include <algorithm>

#include "audit/bench/suite.hpp"

namespace decadic::audit::bench {
namespace columns {
namespace {

/// A column's type, and the lengths of the coefficients in it.
struct Column {
  std::int64_t precision;
  std::int64_t scale;
  std::int64_t shortest;
  std::int64_t longest;
};

struct Table {
  std::string_view name;
  int bits;
  std::array<Column, 2> columns;
  bool holds_products = true;
  /// The scale that Arrow gives a quotient, which it truncates; 0 if that has no type.
  std::int64_t quotient_scale = 0;
};

constexpr std::array<Table, 4> tables{{
    {"money", 128, {{{15, 2, 3, 9}, {9, 4, 3, 6}}}, true, 8},
    {"wide", 128, {{{38, 18, 26, 26}, {38, 18, 21, 21}}}, false},
    {"small in 38 digits", 128, {{{38, 2, 3, 9}, {38, 4, 3, 6}}}},
    {"decimal256", 256, {{{50, 20, 45, 45}, {25, 20, 23, 23}}}, true, 26},
}};

struct Work {
  Operation operation;
  Rounding rounding = Rounding::half_even;
  std::int64_t places = 0;
};

/// Engines differ in what they do unasked, so each one's own product and quotient is here.
std::vector<Work> work_on(const Table& table) {
  using O = Operation;
  const auto& [a, b] = table.columns;
  const std::int64_t larger_scale = std::max(a.scale, b.scale);
  std::vector<Work> work{{O::add},
                         {O::multiply_to_places, Rounding::half_even, larger_scale},
                         {O::divide_to_places, Rounding::half_even, larger_scale},
                         {O::round_to_places, Rounding::half_up, a.scale / 2},
                         {O::less},
                         {O::apply},
                         {O::to_sci}};
  if (table.holds_products) work.insert(work.begin() + 1, {O::multiply});
  if (table.quotient_scale > 0) {
    work.push_back({O::divide_to_places, Rounding::down, table.quotient_scale});
  }
  return work;
}

/// Without an exponent, as a file of amounts has it.
std::string value_in(const Column& column, Random& random) {
  std::string text = random.digits(random.between(column.shortest, column.longest));
  text.insert(0, std::max<std::int64_t>(column.scale + 1 - std::ssize(text), 0), '0');
  text.insert(text.size() - column.scale, 1, '.');
  return random.one_in(2) ? '-' + text : text;
}

Series series_of(const Table& table, const Work& work, bool has_nulls) {
  const OperationInfo& operation = info(work.operation);
  const std::size_t count = operation.arity - (operation.domain == Domain::places ? 1 : 0);
  const auto draw = [=, &table](const Draw& from) {
    Fixture fixture{.operands = {}, .precision = 100};  // It holds every result.
    for (std::size_t i = 0; i < count; ++i) {
      const bool is_null = has_nulls && from.random.one_in(10);
      fixture.operands[i] = is_null ? null_text : value_in(table.columns[i], from.random);
    }
    if (operation.domain == Domain::places) fixture.operands[count] = std::to_string(work.places);
    return fixture;
  };
  ColumnSeries columns{{}, table.columns[0].longest, work.rounding};
  for (const Column& column : std::span(table.columns).first(count)) {
    columns.types.push_back(
        fmt::format("decimal{}({},{})", table.bits, column.precision, column.scale));
  }
  return {work.operation,
          fmt::format("{}{}{}", table.name, work.rounding == Rounding::down ? ", truncated" : "",
                      has_nulls ? ", with nulls" : ""),
          draw, columns};
}

std::vector<Series> series() {
  std::vector<Series> all;
  for (const bool has_nulls : {false, true}) {
    for (const Table& table : tables) {
      for (const Work& work : work_on(table)) all.push_back(series_of(table, work, has_nulls));
    }
  }
  return all;
}

Context context(std::int64_t precision) { return {.precision = precision}; }

}  // namespace
}  // namespace columns

const Suite& columns_suite() {
  static const Suite suite{.name = "columns",
                           .series = columns::series(),
                           .sizes = {10'000, 100'000, 1'000'000, 10'000'000},
                           .context = columns::context,
                           .cost_exponent = 0};
  return suite;
}

}  // namespace decadic::audit::bench
