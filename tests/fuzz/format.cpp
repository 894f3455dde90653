#include <decadic/decadic.hpp>

#include "fuzz.hpp"

// The input is a number and then a format specification.
void fuzz(std::string_view input) {
  using namespace decadic;
  Decimal x;
  const char* last = input.data() + input.size();
  const char* spec = from_chars(input.data(), last, x).ptr;
  if (spec != last && *spec == ':') ++spec;
  try {
    const std::string text = format(x, {spec, last});
    require(std::ssize(text) <= x.digits() + 5 * max_format_padding, "the text is bounded");
  } catch (const std::invalid_argument&) {
  } catch (const std::length_error&) {
  }
  require(format(x, "") == to_string(x), "the empty specification gives to_string");
}
