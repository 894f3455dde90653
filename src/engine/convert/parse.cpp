#include "decadic/text.hpp"
#include "decadic/trap.hpp"
#include "engine/convert/quoted.hpp"
#include "engine/convert/scan_short.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/kernel/text.hpp"

namespace decadic {
namespace detail {
namespace {

/// The most digits that are gathered to be read in one piece.
constexpr std::size_t gathered_digits = 20 * limb_digits;

/// Reads `head` and then `tail` as one number of at most `gathered_digits`, and returns the next
/// limb to write. It may write zeros past that, up to a multiple of `vector_read_limbs`.
Limb* read_gathered(Limb* out, std::string_view head, std::string_view tail) {
  constexpr std::size_t padding = kernel::vector_read_limbs * limb_digits;
  char text[padding + gathered_digits];
  std::memset(text, '0', padding);
  char* end = text + padding;
  end += head.copy(end, head.size());
  end += tail.copy(end, tail.size());
  const std::size_t count = limbs_for(std::ssize(head) + std::ssize(tail));
  const std::size_t read = count + (count > 1 ? -count % kernel::vector_read_limbs : 0);
  kernel::read_limbs(out, end - read * limb_digits, read);
  return out + count;
}

/// Reads the whole limbs at the end of `digits` and removes them; returns the next limb to write.
Limb* take_limbs(Limb* out, std::string_view& digits) {
  const std::size_t count = digits.size() / limb_digits;
  digits.remove_suffix(count * limb_digits);
  kernel::read_limbs(out, digits.data() + digits.size(), count);
  return out + count;
}

Natural coefficient_of(const Numeral& numeral) {
  std::string_view integer = numeral.integer;
  std::string_view fraction = numeral.fraction;
  const std::size_t digits = integer.size() + fraction.size();
  Natural limbs = Natural::with_size(limbs_for(static_cast<I64>(digits)));
  Limb* out = limbs.data();
  if (digits > gathered_digits) [[unlikely]] {
    out = take_limbs(out, fraction);
    // One limb may have digits from both sides of the point.
    const std::size_t before = std::min(integer.size(), limb_digits - fraction.size());
    out = read_gathered(out, integer.substr(integer.size() - before), std::exchange(fraction, {}));
    integer.remove_suffix(before);
    out = take_limbs(out, integer);
  }
  out = read_gathered(out, integer, fraction);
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

[[gnu::noinline]] void parse_special(Decimal& result, Numeral numeral, Context& context) {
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

[[gnu::noinline, gnu::flatten]] void parse_any(Decimal& result, std::string_view text,
                                               Context& context) try {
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
    finalize<Borrowed>(result, Term{coefficient_of(numeral), numeral.exponent, numeral.negative},
                       context);
  }
} catch (const Trap& trap) {
  explain(trap, "parse(" + quoted(text) + ')', context);
}

/// For a short numeral that does not stand as it is.
[[gnu::noinline, gnu::flatten]] void round_parsed(Decimal& result, std::string_view text,
                                                  Context& context, Term<U128> value) {
  if (!finalize<U128>(result, value, context)) parse_any(result, text, context);
}

template <auto Scan>
[[gnu::noinline, gnu::flatten]] void parse_by(Decimal& result, std::string_view text,
                                              Context& context) {
  auto [x, end] = Scan(text.data(), text.data() + text.size());
  if (end != text.data() + text.size()) [[unlikely]]
    return parse_any(result, text, context);
  if (!commit(result, Rounded{x}, context)) [[unlikely]]
    round_parsed(result, text, context, {x.coefficient, x.exponent, x.negative});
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

/// Whether a text past one window may have a coefficient that fits inline. Beside a sign and a
/// point, only an exponent can lengthen it, which is looked for in the last eight characters.
bool may_be_short(std::string_view text) {
  return text.size() <= inline_digits + 2 ||
         (text.size() < 3 * window_size &&
          not_digits(load_bytes<Window>(&text[text.size() - window_size])) >> 8 != 0);
}

}  // namespace
}  // namespace detail

void parse(Decimal& result, std::string_view text, Context& context) {
  using namespace detail;
  if (text.size() - 1 < window_size) return parse_by<scan_window>(result, text, context);
  !text.empty() && may_be_short(text) ? parse_by<scan_short>(result, text, context)
                                      : parse_any(result, text, context);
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
