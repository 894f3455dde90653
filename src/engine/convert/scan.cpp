#include "engine/convert/scan.hpp"

namespace decadic::detail {

Numeral scan_special(const char* first, const char* last, bool negative) {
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

}  // namespace decadic::detail
