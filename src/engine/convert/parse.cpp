#include "decadic/text.hpp"
#include "decadic/trap.hpp"
#include "engine/convert/quoted.hpp"
#include "engine/convert/scan_short.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/kernel/text.hpp"

namespace decadic {
namespace detail {
namespace {

/// Needs at most a limb's digits, in a text that can be read up to `last`.
Limb limb_of(std::string_view digits, const char* last) {
  const auto count = std::ssize(digits);
  if (count > window_size) return read_limb(digits.data(), count);
  return value_of(window_at(digits.data(), last - digits.data()), count);
}

/// Reads the whole limbs at the end of `digits` and removes them; returns the next limb to write.
Limb* take_limbs(Limb* out, std::string_view& digits) {
  const std::size_t count = digits.size() / limb_digits;
  digits.remove_suffix(count * limb_digits);
  kernel::read_limbs(out, digits.data() + digits.size(), count);
  return out + count;
}

[[gnu::noinline, gnu::flatten]] Natural coefficient_of(const Numeral& numeral) {
  std::string_view integer = numeral.integer;
  std::string_view fraction = numeral.fraction;
  Natural limbs = Natural::with_size((integer.size() + fraction.size()) / limb_digits + 2);
  Limb* out = take_limbs(limbs.data(), fraction);
  if (!fraction.empty()) {
    // One limb has digits from both sides of the point.
    const std::size_t before =
        integer.size() - std::min(integer.size(), limb_digits - fraction.size());
    *out++ =
        limb_of(integer.substr(before), numeral.end) * power_of_ten<U64>(std::ssize(fraction)) +
        limb_of(fraction, numeral.end);
    integer = integer.substr(0, before);
  }
  out = take_limbs(out, integer);
  if (!integer.empty()) *out++ = limb_of(integer, numeral.end);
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

[[gnu::noinline, gnu::flatten]] void parse_short(Decimal& result, std::string_view text,
                                                 Context& context) {
  auto [value, end] = scan_short(text.data(), text.data() + text.size());
  if (end != text.data() + text.size() || !finalize<U128>(result, value, context)) [[unlikely]]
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

/// Tries one reader, and hands what it declines to `read_any`.
template <auto Scan>
[[gnu::noinline, gnu::flatten]] std::from_chars_result read_by(const char* first, const char* last,
                                                               Decimal& value) {
  auto [x, end] = Scan(first, last);
  if (end == nullptr || !is_within_limits(x.exponent)) [[unlikely]]
    return read_any(first, last, value);
  assign(value, Fields::finite(x.negative, x.coefficient, x.exponent));
  return {end, std::errc{}};
}

/// A longer text seldom has a coefficient that fits inline.
constexpr std::size_t longest_short_text = 46;

}  // namespace
}  // namespace detail

[[gnu::flatten]] void parse(Decimal& result, std::string_view text, Context& context) {
  using namespace detail;
  if (text.empty() || text.size() > longest_short_text) return parse_any(result, text, context);
  if (text.size() <= window_size) {
    auto [value, end] = scan_window(text.data(), text.data() + text.size());
    if (end == text.data() + text.size() && commit(result, Rounded{value}, context)) [[likely]]
      return;
  }
  parse_short(result, text, context);
}

std::from_chars_result from_chars(const char* first, const char* last, Decimal& value) {
  using namespace detail;
  if (first == last) return {first, std::errc::invalid_argument};
  return last - first <= window_size ? read_by<scan_window>(first, last, value)
                                     : read_by<scan_short>(first, last, value);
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
