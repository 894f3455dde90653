#include "audit/model/number.hpp"

#include <algorithm>
#include <cstdlib>

#include "audit/model/names.hpp"

namespace decadic::audit {
namespace {

/// Consumes `word`, in any letter case, if `text` starts with it.
bool take_word(std::string_view& text, std::string_view word) {
  if (!equal_ignoring_case(text.substr(0, word.size()), word)) return false;
  text.remove_prefix(word.size());
  return true;
}

/// Consumes a sign, if there is one, and returns whether it is minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::string_view take_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && is_digit(text[count])) ++count;
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

std::string_view without_leading_zeros(std::string_view digits) {
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

bool take_exponent(std::string_view& text, std::int64_t& exponent) {
  const bool negative = take_sign(text);
  const std::string_view digits = take_digits(text);
  for (const char digit : digits) {
    const bool saturated = exponent >= Number::exponent_bound / 10;
    exponent = saturated ? Number::exponent_bound : exponent * 10 + (digit - '0');
  }
  if (negative) exponent = -exponent;
  return !digits.empty();
}

bool take_finite(std::string_view& text, Number& number) {
  const std::string_view whole = take_digits(text);
  const std::string_view fraction = take_word(text, ".") ? take_digits(text) : std::string_view();
  if (whole.empty() && fraction.empty()) return false;
  if (take_word(text, "e") && !take_exponent(text, number.exponent)) return false;
  number.exponent -= static_cast<std::int64_t>(fraction.size());
  number.digits = without_leading_zeros(whole);
  number.digits += number.digits.empty() ? without_leading_zeros(fraction) : fraction;
  if (number.digits.empty()) number.digits.push_back('0');
  return true;
}

bool take_special(std::string_view& text, Number& number) {
  if (take_word(text, "infinity") || take_word(text, "inf")) {
    number.kind = Number::Kind::infinite;
    return true;
  }
  number.kind = take_word(text, "s") ? Number::Kind::signaling_nan : Number::Kind::quiet_nan;
  if (!take_word(text, "nan")) return false;
  number.digits = without_leading_zeros(take_digits(text));
  return true;
}

void append_finite(std::string& text, const Number& number) {
  const std::int64_t adjusted = number.adjusted();
  const bool scientific = number.exponent > 0 || adjusted < -6;
  const std::int64_t fraction = scientific ? number.length() - 1 : -number.exponent;
  text.reserve(text.size() + number.digits.size() + (number.exponent == 0 ? 0 : 14));
  if (!scientific && adjusted < 0) text.append(-adjusted, '0');
  text += number.digits;
  if (fraction > 0) text.insert(text.size() - fraction, 1, '.');
  if (scientific) text.append(adjusted < 0 ? "E" : "E+").append(std::to_string(adjusted));
}

/// The signed digit at 10^`place`.
int digit_at(const Number& number, std::int64_t place) {
  if (place < number.exponent || place > number.adjusted()) return 0;
  const int digit = number.digits[number.adjusted() - place] - '0';
  return number.negative ? -digit : digit;
}

/// Needs a `dropped` part that is not zero, without its trailing zeros.
bool rounds_away(Rounding mode, bool negative, char last_kept, std::string_view dropped) {
  switch (mode) {
    case Rounding::half_even: return dropped == "5" ? last_kept % 2 == 1 : dropped > "5";
    case Rounding::half_up: return dropped >= "5";
    case Rounding::half_down: return dropped > "5";
    case Rounding::down: return false;
    case Rounding::up: return true;
    case Rounding::ceiling: return !negative;
    case Rounding::floor: return negative;
    default: return last_kept == '0' || last_kept == '5';
  }
}

void increment(std::string& digits) {
  auto digit = digits.rbegin();
  for (; digit != digits.rend() && *digit == '9'; ++digit) *digit = '0';
  if (digit == digits.rend()) {
    digits.insert(0, 1, '1');
  } else {
    ++*digit;
  }
}

}  // namespace

std::optional<Number> parse_number(std::string_view text) {
  Number number;
  number.negative = take_sign(text);
  const bool special = !text.empty() && text.front() > '9';
  const bool read = special ? take_special(text, number) : take_finite(text, number);
  if (!read || !text.empty()) return std::nullopt;
  return number;
}

std::string to_string(const Number& number) {
  std::string text = number.negative ? "-" : "";
  if (number.is_finite()) {
    append_finite(text, number);
    return text;
  }
  if (number.is_infinite()) return text.append("Infinity");
  return text.append(number.kind == Number::Kind::quiet_nan ? "NaN" : "sNaN").append(number.digits);
}

Number reduced(Number number) {
  if (number.is_zero()) {
    number.exponent = 0;
  } else if (number.is_finite()) {
    const std::size_t kept = number.digits.find_last_not_of('0') + 1;
    number.exponent += static_cast<std::int64_t>(number.digits.size() - kept);
    number.digits.resize(kept);
  }
  return number;
}

Number rounded_at(Number number, std::int64_t unit, Rounding mode) {
  if (unit <= number.exponent) return number;
  const std::int64_t kept = number.adjusted() - unit + 1;
  std::string dropped = kept < 0 ? '0' + number.digits : number.digits.substr(kept);
  dropped.erase(dropped.find_last_not_of('0') + 1);
  number.digits = kept > 0 ? number.digits.substr(0, kept) : "0";
  number.exponent = unit;
  if (!dropped.empty() && rounds_away(mode, number.negative, number.digits.back(), dropped)) {
    increment(number.digits);
  }
  return number;
}

bool within_units(const Number& a, const Number& b, int count, std::int64_t unit) {
  if (reduced(a) == reduced(b)) return true;
  const std::int64_t last = unit - 1;
  std::int64_t first = last;
  for (const Number* number : {&a, &b}) {
    if (number->is_zero()) continue;
    if (reduced(*number).exponent < last) return false;
    first = std::max(first, number->adjusted());
  }
  // A difference of two or more never shrinks, and one of one grows where the digits end: so the
  // loop stops within seven places of them.
  std::int64_t difference = 0;
  for (std::int64_t place = first; place >= last; --place) {
    difference = difference * 10 + digit_at(a, place) - digit_at(b, place);
    if (std::abs(difference) > std::int64_t{count} * 10) return false;
  }
  return true;
}

}  // namespace decadic::audit
