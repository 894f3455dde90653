#include "engine/convert/scan.hpp"

#include "engine/kernel/text.hpp"

namespace decadic::detail {
namespace {

std::string_view digit_run(const char* first, const char* last) {
  return {first, kernel::skip_digits(first, last)};
}

/// An infinity or a NaN.
[[gnu::noinline]] Numeral scan_special(const char* first, const char* last, bool negative) {
  constexpr std::pair<std::string_view, Kind> words[]{{"infinity", Kind::infinity},
                                                      {"inf", Kind::infinity},
                                                      {"nan", Kind::quiet_nan},
                                                      {"snan", Kind::signaling_nan}};
  const auto in_any_case = [](char letter, char c) { return letter == (c | 0x20); };
  for (const auto& [word, kind] : words) {
    const auto [unmatched, rest] =
        std::mismatch(word.begin(), word.end(), first, last, in_any_case);
    if (unmatched != word.end()) continue;
    const char* end = kind == Kind::infinity ? rest : kernel::skip_digits(rest, last);
    return {end, kind, negative, {rest, end}, {}};
  }
  return {};
}

}  // namespace

[[gnu::flatten]] Numeral scan(const char* first, const char* last) {
  if (first == last) return {};
  const bool negative = scan_sign(first);
  const std::string_view integer = digit_run(first, last);
  const char* next = first + integer.size();
  std::string_view fraction;
  if (next != last && *next == '.') {
    fraction = digit_run(next + 1, last);
    next += 1 + fraction.size();
  }
  if (integer.empty() && fraction.empty()) return scan_special(first, last, negative);
  const auto [end, exponent] = next == last ? ExponentPart{last, 0} : scan_exponent(next, last);
  return {end, Kind::finite, negative, integer, fraction, exponent - std::ssize(fraction)};
}

}  // namespace decadic::detail
