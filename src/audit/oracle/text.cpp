#include <algorithm>
#include <cstring>

#include "audit/oracle/value.hpp"

namespace decadic::audit::oracle {
namespace {

/// Removes `word`, which is in lower case, from the front of `text` if it is there in either case.
inline bool take_word(std::string_view& text, std::string_view word) {
  const auto same = [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; };
  if (!std::ranges::equal(text.substr(0, word.size()), word, same)) return false;
  text.remove_prefix(word.size());
  return true;
}

/// Whether the sign, which may be absent, is a minus.
bool take_sign(std::string_view& text) { return !take_word(text, "+") && take_word(text, "-"); }

std::string_view take_digits(std::string_view& text) {
  const auto* end = std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; });
  const std::string_view digits(text.begin(), end);
  text.remove_prefix(digits.size());
  return digits;
}

/// Appends `digits` to x.
void append_digits(Integer& x, std::string_view digits) {
  constexpr std::size_t word_digits = 19;
  if (digits.size() > 4 * word_digits) {
    x = append_zeros(x, std::ssize(digits)) + Integer(std::string(digits), 10);
    return;
  }
  for (std::size_t start = 0; start < digits.size(); start += word_digits) {
    unsigned long word = 0;
    unsigned long scale = 1;
    for (const char digit : digits.substr(start, word_digits)) {
      word = word * 10 + (digit - '0');
      scale *= 10;
    }
    if (x != 0) x *= scale;
    x += word;
  }
}

std::optional<std::int64_t> take_exponent(std::string_view& text) {
  if (!take_word(text, "e")) return 0;
  const bool negative = take_sign(text);
  const std::string_view digits = take_digits(text);
  if (digits.empty()) return std::nullopt;
  std::int64_t size = 0;
  for (const char digit : digits) size = std::min(size * 10 + (digit - '0'), exponent_cap);
  return negative ? -size : size;
}

bool take_finite(std::string_view& text, Value& x) {
  const std::string_view whole = take_digits(text);
  const std::string_view fraction = take_word(text, ".") ? take_digits(text) : "";
  const std::optional<std::int64_t> exponent = take_exponent(text);
  if ((whole.empty() && fraction.empty()) || !exponent) return false;
  append_digits(x.coefficient, whole);
  append_digits(x.coefficient, fraction);
  x.exponent = *exponent - std::ssize(fraction);
  return true;
}

std::string digits_of(const Integer& x) {
  std::string digits;
  digits.reserve(mpz_sizeinbase(x.get_mpz_t(), 10) + 24);  // Room for the rest of a numeric string.
  digits.resize(digits.capacity());
  mpz_get_str(digits.data(), 10, x.get_mpz_t());
  digits.resize(std::strlen(digits.c_str()));
  return digits;
}

/// Puts the point after `before` digits, padding with zeros on whichever side needs them.
void place_point(std::string& digits, std::int64_t before) {
  if (before <= 0) {
    digits.insert(0, 1 - before, '0').insert(1, 1, '.');
  } else if (before < std::ssize(digits)) {
    digits.insert(before, 1, '.');
  } else {
    digits.resize(before, '0');
  }
}

/// The exponent that is shown is a multiple of `step`.
std::string finite_text(const Value& x, std::int64_t step) {
  std::string text = digits_of(x.coefficient);
  const std::int64_t adjusted = x.exponent + std::ssize(text) - 1;
  std::int64_t shown = 0;
  if (x.exponent > 0 || adjusted < -6) {
    const std::int64_t excess = (adjusted % step + step) % step;
    // A zero cannot gain digits before the point, so it goes up to the next multiple.
    shown = adjusted - excess + (x.zero() && excess != 0 ? step : 0);
  }
  place_point(text, adjusted + 1 - shown);
  if (shown != 0) text.append(shown > 0 ? "E+" : "E").append(std::to_string(shown));
  return text;
}

std::string special_text(const Value& x) {
  if (x.infinite()) return "Infinity";
  const std::string payload = x.coefficient == 0 ? "" : digits_of(x.coefficient);
  return (x.kind == Kind::signaling_nan ? "sNaN" : "NaN") + payload;
}

std::string signed_text(const Value& x, std::int64_t step) {
  std::string text = x.finite() ? finite_text(x, step) : special_text(x);
  if (x.negative) text.insert(0, 1, '-');
  return text;
}

}  // namespace

std::optional<Value> read(std::string_view text) {
  Value x{.negative = take_sign(text)};
  if (take_word(text, "infinity") || take_word(text, "inf")) {
    x.kind = Kind::infinite;
  } else if (const bool signaling = take_word(text, "snan"); signaling || take_word(text, "nan")) {
    x.kind = signaling ? Kind::signaling_nan : Kind::quiet_nan;
    append_digits(x.coefficient, take_digits(text));
  } else if (!take_finite(text, x)) {
    return std::nullopt;
  }
  if (!text.empty()) return std::nullopt;
  return x;
}

std::string to_scientific(const Value& x) { return signed_text(x, 1); }
std::string to_engineering(const Value& x) { return signed_text(x, 3); }

}  // namespace decadic::audit::oracle
