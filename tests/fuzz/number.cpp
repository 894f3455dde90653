#include <decadic/decadic.hpp>
#include <sstream>

#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace decadic;
  Context narrow{Settings{.precision = 7, .emin = -9, .emax = 9, .clamp = true, .traps = {}}};
  const Decimal rounded = parse(input, narrow);
  require(rounded.digits() <= 7, "parse rounds to the precision");
  Decimal streamed;
  std::istringstream(std::string(input)) >> streamed;

  Decimal x;
  const auto [end, error] = from_chars(input.data(), input.data() + input.size(), x);
  if (error != std::errc{}) return;
  const std::string text = to_string(x);
  require(std::ssize(text) <= x.digits() + max_text_overhead, "the text is within its bound");
  require(is_zero(compare_total(Decimal{text}, x, narrow)), "the text reads back");
  if (!is_finite(x) || end != input.data() + input.size()) return;
  require(to_string(streamed) == text, "a stream reads the same number");
  require(x == 0 || plus(x, narrow) == rounded, "parse rounds as plus does");
  require(to_double(x) == std::strtod(text.c_str(), nullptr), "to_double agrees with strtod");
  require(to_integer<Int128>(x).value_or(0) == x || !to_integer<Int128>(x), "to_integer is exact");
}
