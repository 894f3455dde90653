#include <algorithm>
#include <decadic/decadic.hpp>

#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace decadic;
  std::string digits;
  std::ranges::copy_if(input, back_inserter(digits), [](char c) { return c >= '0' && c <= '9'; });
  for (const AmountStyle& style : {AmountStyle{}, {",", ".", "kr"}, {"\u066b", "\u066c"}}) {
    Decimal x = 7;
    if (try_parse_amount(x, input, style) != nullptr) {
      require(x == 7, "a refusal changes nothing");
      continue;
    }
    require(coefficient(x) == Decimal{digits}, "every digit is kept, in order");
    const std::string_view after = input.substr(std::min(input.find(style.point), input.size()));
    require(
        x.exponent() == -std::ranges::count_if(after, [](char c) { return c >= '0' && c <= '9'; }),
        "the digits after the point are the places");
    const bool has_minus =
        input.find_first_of("-(") != input.npos || input.find("\u2212") != input.npos;
    require(is_signed(x) == has_minus, "no sign is lost or made up");
  }
}
