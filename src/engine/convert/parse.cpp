#include "decadic/text.hpp"
#include "decadic/trap.hpp"
#include "engine/convert/scan_short.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/kernel/text.hpp"

namespace decadic {
namespace detail {
namespace {

/// `value` with the digits appended. Needs the result to fit.
Limb appended(Limb value, std::string_view digits) {
  if (digits.size() < 8) {
    for (const char digit : digits) value = value * 10 + (digit - '0');
    return value;
  }
  const auto eight_at = [&](std::size_t at) {
    return load_bytes<U64>(&digits[at]) ^ zero_characters;
  };
  const std::size_t odd = digits.size() % 8;
  value = value * power_of_ten<U64>(odd) + value_of_digits(eight_at(0) << 8 << (56 - 8 * odd));
  for (std::size_t at = odd; at < digits.size(); at += 8) {
    value = value * eight_digits + value_of_digits(eight_at(at));
  }
  return value;
}

/// Reads the whole limbs at the end of `digits` and removes them; returns the next limb to write.
Limb* take_limbs(Limb* out, std::string_view& digits) {
  const std::size_t count = digits.size() / limb_digits;
  digits.remove_suffix(count * limb_digits);
  if (count != 0) kernel::read_limbs(out, digits.data() + digits.size(), count);
  return out + count;
}

Natural coefficient_of(const Numeral& numeral) {
  std::string_view integer = numeral.integer;
  std::string_view fraction = numeral.fraction;
  Natural limbs = Natural::with_size((integer.size() + fraction.size()) / limb_digits + 2);
  Limb* out = take_limbs(limbs.data(), fraction);
  if (!fraction.empty()) {
    // One limb has digits from both sides of the point.
    const std::size_t before =
        integer.size() - std::min(integer.size(), limb_digits - fraction.size());
    *out++ = appended(appended(0, integer.substr(before)), fraction);
    integer = integer.substr(0, before);
  }
  out = take_limbs(out, integer);
  *out++ = appended(0, integer);
  limbs.resize(out - limbs.data());
  limbs.trim();
  return limbs;
}

Decimal exact_value(const Numeral& numeral) {
  if (numeral.kind == Kind::infinity) return Decimal::infinity(numeral.negative);
  if (numeral.kind != Kind::finite) {
    return packed_nan(numeral.kind, numeral.negative, coefficient_of(numeral));
  }
  return packed({coefficient_of(numeral), numeral.exponent, numeral.negative});
}

/// Whether some context can hold the exponent. Sums of three such exponents stay within I64.
bool is_within_limits(I64 exponent) { return std::abs(exponent) <= max_exponent + max_precision; }

void parse_special(Decimal& result, const Numeral& numeral, Context& context) {
  Decimal value = exact_value(numeral);
  const bool has_payload = !is_zero(Unpacked(value).limbs());
  if (has_payload && value.digits() > payload_digits(context)) {
    return invalid(result, context, Condition::conversion_syntax);
  }
  result = std::move(value);
}

[[noreturn]] void refuse_text(std::string_view text, const char* cause) {
  throw Trap(quoted(text) + ' ' + cause,
             {Condition::conversion_syntax, Condition::invalid_operation}, Decimal::nan());
}

[[gnu::noinline]] void parse_any(Decimal& result, std::string_view text, Context& context) try {
  if (!context.settings().extended) {
    return deliver(result, parsed_in_subset(text, context.settings()), context);
  }
  const char* const last = text.data() + text.size();
  const Numeral numeral = scan(text.data(), last);
  if (numeral.end != last || text.empty()) {
    invalid(result, context, Condition::conversion_syntax);
  } else if (numeral.kind != Kind::finite) {
    parse_special(result, numeral, context);
  } else {
    settle(result, Term{coefficient_of(numeral), numeral.exponent, numeral.negative}, context);
  }
} catch (const Trap& trap) {
  explain(trap, "parse(" + quoted(text) + ')', context);
}

template <BinaryWord Word, bool OneWindow = false>
[[gnu::noinline, gnu::flatten]] void parse_short(Decimal& result, std::string_view text,
                                                 Context& context) {
  const auto [value, end] = scan_short<Word, OneWindow>(text.data(), text.data() + text.size());
  if (end != text.data() + text.size() || !finalize<Word>(result, value, context)) [[unlikely]]
    parse_any(result, text, context);
}

[[gnu::noinline]] std::from_chars_result read_any(const char* first, const char* last,
                                                  Decimal& value) {
  const Numeral numeral = scan(first, last);
  if (numeral.end == nullptr) return {first, std::errc::invalid_argument};
  if (!is_within_limits(numeral.exponent)) return {numeral.end, std::errc::result_out_of_range};
  value = exact_value(numeral);
  return {numeral.end, std::errc{}};
}

template <BinaryWord Word, bool OneWindow = false>
[[gnu::noinline]] std::from_chars_result read_short(const char* first, const char* last,
                                                    Decimal& value) {
  const auto [x, end] = scan_short<Word, OneWindow>(first, last);
  if (end == nullptr || !is_within_limits(x.exponent)) [[unlikely]]
    return read_any(first, last, value);
  assign(value, Fields::finite(x.negative, x.coefficient, x.exponent));
  return {end, std::errc{}};
}

// The length of a text picks the reader to try first; each declines what it cannot hold.
constexpr std::size_t longest_word_text = 19;
constexpr std::size_t longest_short_text = 46;
constexpr std::size_t long_windows = 40;  ///< The characters that `seems_long` needs.

/// Needs a text that is not empty.
bool is_one_window(const char* text, std::size_t size) { return size <= 8U + (*text == '-'); }

/// Whether a text that may go on after its number starts with more digits than fit inline: it has
/// at most one other character, such as a point, in two windows within that span.
bool seems_long(const char* first) {
  const U64 others =
      not_digits(load_bytes<U64>(first + 8)) | not_digits(load_bytes<U64>(first + 32)) >> 1;
  return (others & (others - 1)) == 0;
}

}  // namespace
}  // namespace detail

using detail::U128;
using detail::U64;

void parse(Decimal& result, std::string_view text, Context& context) {
  if (text.empty() || text.size() > detail::longest_short_text ||
      context.bounds().general_only != 0 ||
      (text.size() >= detail::long_windows && detail::seems_long(text.data()))) {
    return detail::parse_any(result, text, context);
  }
  if (detail::is_one_window(text.data(), text.size())) {
    return detail::parse_short<U64, true>(result, text, context);
  }
  text.size() <= detail::longest_word_text ? detail::parse_short<U64>(result, text, context)
                                           : detail::parse_short<U128>(result, text, context);
}

std::from_chars_result from_chars(const char* first, const char* last, Decimal& value) {
  const auto size = static_cast<std::size_t>(last - first);
  if (size == 0 || (size > detail::longest_short_text && detail::seems_long(first))) {
    return detail::read_any(first, last, value);
  }
  if (detail::is_one_window(first, size)) return detail::read_short<U64, true>(first, last, value);
  return size <= detail::longest_word_text ? detail::read_short<U64>(first, last, value)
                                           : detail::read_short<U128>(first, last, value);
}

Decimal::Decimal(std::string_view text) {
  // Parsed beside this object, whose destructor would not run after a throw.
  Decimal value;
  const char* const last = text.data() + text.size();
  const auto [end, error] = from_chars(text.data(), last, value);
  if (end != last || error == std::errc::invalid_argument) {
    detail::refuse_text(text, "is not a decimal number");
  }
  if (error != std::errc{}) detail::refuse_text(text, "has an exponent past every limit");
  fields_ = value.take();
}

}  // namespace decadic
