#include "audit/report/names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace decadic::audit::report {
namespace {

using Words = std::map<std::string_view, std::string_view>;

Term term_among(std::span<const Term> terms, std::string_view name) {
  const auto found = std::ranges::find(terms, name, &Term::name);
  return found == terms.end() ? Term{name, name, ""} : *found;
}

}  // namespace

Term suite_term(std::string_view name) {
  constexpr std::array<Term, 5> terms{{
      {"rounded", "Rounded results",
       "The precision is as long as the operands, so most results are rounded."},
      {"exact", "Exact results",
       "The precision holds the whole result, so nothing is rounded; some operations only copy."},
      {"functions", "Functions",
       "exp, ln, log10 and power, of arguments as long as the precision."},
      {"everyday", "Everyday",
       "Amounts of money and full-width numbers, in the decimal64 and decimal128 contexts."},
      {"columns", "Whole columns",
       "Columns of DECIMAL(p, s), on one thread. Each pass makes a new column, and a time is for "
       "one row."},
  }};
  return term_among(terms, name);
}

Term scope_term(Scope scope) {
  constexpr std::array<Term, 3> terms{{
      {"arithmetic_only", "Arithmetic only",
       "One operation on parsed operands, into a destination that is used again."},
      {"full_path", "With parsing", "The operands are parsed from text each time."},
      {"fresh_result", "Fresh results", "Each result is a new value, as c = a + b makes."},
  }};
  return term_among(terms, name_of(scope));
}

std::string_view words_of(events::Reason reason) {
  constexpr std::array<std::string_view, events::reason_names.size()> words{
      "wrong", "crashed", "timed out", "past ceiling", "not supported", "left out"};
  return words[static_cast<std::size_t>(reason)];
}

std::string title_of(const Library& library) {
  static const Words titles{{"boost", "Boost.Decimal"},
                            {"decadic-python", "decadic for Python"},
                            {"decimaljs", "decimal.js"},
                            {"decnumber", "decNumber"},
                            {"duckdb", "DuckDB"},
                            {"intel", "Intel DFP"},
                            {"java", "Java BigDecimal"},
                            {"postgres", "PostgreSQL"},
                            {"python", "Python decimal"},
                            {"decadic-columns", "decadic columns"},
                            {"polars", "Polars"},
                            {"pyarrow", "PyArrow"},
                            {"shopspring", "shopspring/decimal"}};
  const std::string& argument = library.seen.argument;
  if (!titles.contains(argument) || !library.label.starts_with(argument)) return library.label;
  return std::string(titles.at(argument)) + library.label.substr(argument.size());
}

std::string_view meaning_of_excuse(std::string_view name) {
  static const Words meanings{{"clamping", "padding a coefficient to keep its exponent in range"},
                              {"cohorts", "trailing zeros as the specification sets them"},
                              {"conditions", "flags such as Inexact and Rounded"},
                              {"encodings", "the binary interchange encodings"},
                              {"error_bound", "correct rounding; it documents a larger error"},
                              {"exponent_range", "the row's exponent limits"},
                              {"format", "a type that holds the row's precision and operands"},
                              {"infinities", "infinities"},
                              {"length", "a result of the precision that the row sets"},
                              {"nans", "NaNs"},
                              {"operation", "the row's operation"},
                              {"payloads", "a NaN's sign and digits"},
                              {"precision", "a precision as high as the row's"},
                              {"quotient_limit", "refusing an integer quotient that is too long"},
                              {"rounding", "the row's rounding mode"},
                              {"signed_zero", "negative zero"},
                              {"subnormals", "gradual underflow"},
                              {"subset", "the specification's subset arithmetic"},
                              {"text_form", "the specification's spelling of numbers"}};
  return meanings.contains(name) ? meanings.at(name) : "";
}

}  // namespace decadic::audit::report
