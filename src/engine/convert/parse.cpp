#include "decadic/text.hpp"
#include "decadic/trap.hpp"
#include "engine/convert/scan.hpp"
#include "engine/core/dispatch.hpp"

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
bool is_within_limits(const Numeral& numeral) {
  return std::abs(numeral.exponent) <= max_exponent + max_precision;
}

void parse_special(Decimal& result, const Numeral& numeral, Context& context) {
  Decimal value = exact_value(numeral);
  const bool has_payload = !is_zero(Unpacked(value).limbs());
  if (has_payload && value.digits() > payload_digits(context)) {
    return invalid(result, context, Condition::conversion_syntax);
  }
  result = std::move(value);
}

[[noreturn]] void refuse_text(std::string_view text, const char* cause) {
  constexpr std::size_t shown = 60;
  const std::string quoted =
      std::string(text.substr(0, shown)) + (text.size() > shown ? "..." : "");
  throw Trap('"' + quoted + "\" " + cause,
             {Condition::conversion_syntax, Condition::invalid_operation}, Decimal::nan());
}

}  // namespace
}  // namespace detail

using detail::Kind;
using detail::Numeral;
using detail::Term;

void parse(Decimal& result, std::string_view text, Context& context) {
  if (!context.settings().extended) [[unlikely]]
    return detail::subset_parse(result, text, context);
  const char* const last = text.data() + text.size();
  const Numeral numeral = detail::scan(text.data(), last);
  if (numeral.end != last || text.empty()) [[unlikely]] {
    detail::invalid(result, context, Condition::conversion_syntax);
  } else if (numeral.kind != Kind::finite) [[unlikely]] {
    detail::parse_special(result, Numeral{numeral}, context);
  } else if (numeral.is_inline()) [[likely]] {
    finalize(result, Term{numeral.coefficient, numeral.exponent, numeral.negative}, context);
  } else {
    finalize(result,
             Term{detail::coefficient_of(Numeral{numeral}), numeral.exponent, numeral.negative},
             context);
  }
}

std::from_chars_result from_chars(const char* first, const char* last, Decimal& value) {
  const Numeral numeral = detail::scan(first, last);
  if (numeral.end == nullptr) [[unlikely]]
    return {first, std::errc::invalid_argument};
  if (!detail::is_within_limits(numeral)) [[unlikely]]
    return {numeral.end, std::errc::result_out_of_range};
  if (numeral.kind == Kind::finite && numeral.is_inline()) [[likely]] {
    assign(value, detail::Fields::finite(numeral.negative, numeral.coefficient, numeral.exponent));
  } else {
    value = detail::exact_value(Numeral{numeral});
  }
  return {numeral.end, std::errc{}};
}

Decimal::Decimal(std::string_view text) {
  // Parsed beside this object, whose destructor would not run after a throw.
  Decimal value;
  const char* const last = text.data() + text.size();
  const auto [end, error] = from_chars(text.data(), last, value);
  if (end != last || error == std::errc::invalid_argument) {
    detail::refuse_text(text, "is not a decimal number");
  }
  if (error != std::errc{}) detail::refuse_text(text, "has an exponent past the limit of 10^18");
  fields_ = value.take();
}

}  // namespace decadic
