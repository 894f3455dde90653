#include <algorithm>
#include <string_view>

#include "audit/generate/builders.hpp"
#include "audit/generate/digits.hpp"
#include "audit/model/names.hpp"

namespace decadic::audit::generate {
namespace {

std::string draw_zeros(Stage& stage) {
  if (!stage.random.one_in(4)) return {};
  return std::string(draw_length(stage.random, 1, stage.size() + 20), '0');
}

std::string_view draw_sign(Random& random, bool negative) {
  if (negative) return "-";
  return random.one_in(4) ? "+" : "";
}

std::string spell_special(Stage& stage, const Number& number) {
  std::string word = number.kind == Number::Kind::signaling_nan ? "SNAN" : "NAN";
  if (number.is_infinite()) word = stage.random.pick({"INF", "INFINITY"});
  for (char& letter : word) {
    if (stage.random.one_in(2)) letter = to_lower(letter);
  }
  return number.is_nan() ? word + draw_zeros(stage) + number.digits : word;
}

std::string spell_finite(Stage& stage, const Number& number) {
  Random& random = stage.random;
  std::string text = draw_zeros(stage) + number.digits;
  std::int64_t exponent = number.exponent;
  if (!random.one_in(3)) {
    const bool plain = exponent <= 0 && -exponent <= std::ssize(text) && random.one_in(2);
    const std::int64_t fraction = plain ? -exponent : random.between(0, std::ssize(text));
    text.insert(text.size() - fraction, 1, '.');
    exponent += fraction;
  }
  if (exponent == 0 && !random.one_in(4)) return text;
  text += random.pick({'E', 'e'});
  text += draw_sign(random, exponent < 0 || (exponent == 0 && random.one_in(4)));
  if (random.one_in(2)) text += draw_zeros(stage);
  // An exponent at the limit of a word must not wrap to a small one.
  const bool wraps = stage.claim.features.has(Feature::exponent_limits) && random.one_in(20);
  return text + (wraps ? draw_landmark(random, 21) : std::to_string(std::abs(exponent)));
}

/// Inserts, replaces or drops a character, which mostly breaks the syntax.
void mistype(Random& random, std::string& text) {
  constexpr std::string_view strays = "+-+-..eE0 _,/:xn";
  const auto size = std::ssize(text);
  const std::int64_t anywhere = random.between(0, size);
  const auto at = random.pick<std::int64_t>({0, size, size - 1, anywhere, anywhere, anywhere});
  switch (random.below(5)) {
    case 0: text.erase(at, 1); break;
    case 1: text.erase(at); break;
    case 2: text.replace(at, 1, 1, random.pick(strays)); break;
    default: text.insert(at, 1, random.pick(strays));
  }
}

}  // namespace

std::string draw_spelling(Stage& stage, const Number& number) {
  std::string text;
  if (stage.random.one_in(4)) {
    text = to_string(number);
  } else {
    text = draw_sign(stage.random, number.negative);
    text += number.is_finite() ? spell_finite(stage, number) : spell_special(stage, number);
  }
  if (stage.claim.features.has(Feature::nans) && stage.random.one_in(8))
    mistype(stage.random, text);
  return text;
}

}  // namespace decadic::audit::generate
