#include <sstream>

#include "audit/dectest/parser.hpp"
#include "audit/oracle/oracle.hpp"
#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace decadic::audit;
  std::istringstream stream{std::string(input)};
  dectest::LineReader lines(stream);
  dectest::Parser parser(oracle::evaluate);
  parser.parse("precision: 9");
  parser.parse("rounding: half_up");
  parser.parse("maxexponent: 99");
  parser.parse("minexponent: -99");
  try {
    while (const auto line = lines.next()) parser.parse(*line);
  } catch (const dectest::BadLine& bad) {
    require(*bad.what() != '\0', "a refusal names its cause");
  }
}
