// A NUMERIC is 16-bit fields, high byte first: a header of four, then the groups of four digits
// from the highest down. Zero groups at either end are left out.

#include "decadic/postgres.hpp"

#include <stdexcept>

#include "engine/core/term.hpp"
#include "engine/natural/shift.hpp"

namespace decadic {
namespace detail::numeric {
namespace {

enum Field : std::size_t {
  group_count,
  weight,  ///< Signed: the first group counts units of 10,000 to this power.
  sign,
  places,
  first_group,
};

enum Sign : unsigned {
  positive = 0,
  negative = 0x4000,
  nan = 0xc000,
  infinity = 0xd000,
  negative_infinity = 0xf000,
};

constexpr I64 group_digits = 4;
constexpr U64 group_base = 10'000;
constexpr I64 most_places = 0x3fff;
constexpr I64 most_whole_digits = 0x8000 * group_digits;

// Digits pass between groups and limbs by half limbs, so that those in between fit a word.
constexpr I64 half_digits = limb_digits / 2;
constexpr U64 half_base = power_of_ten<U64>(half_digits);

void put(void* bytes, std::size_t field, U64 value) {
  auto* const at = static_cast<unsigned char*>(bytes) + 2 * field;
  at[0] = static_cast<unsigned char>(value >> 8);
  at[1] = static_cast<unsigned char>(value);
}

unsigned get(const void* bytes, std::size_t field) {
  const auto* const at = static_cast<const unsigned char*>(bytes) + 2 * field;
  return unsigned{at[0]} << 8 | at[1];
}

constexpr std::size_t size_with(std::size_t groups) { return 2 * (first_group + groups); }

Sign sign_of(const Decimal& x) {
  if (is_nan(x)) return nan;
  if (is_infinite(x)) return is_signed(x) ? negative_infinity : infinity;
  return is_signed(x) && !is_zero(x) ? negative : positive;
}

/// Writes the top `count` of the `all` groups of x * 10^zeros. Needs zeros < group_digits.
void put_groups(void* bytes, Limbs x, I64 zeros, std::size_t count, std::size_t all) {
  U64 pending = 0;
  I64 pending_digits = zeros;
  for (std::size_t half = 0; all-- != 0; pending_digits -= group_digits) {
    if (pending_digits < group_digits) {
      const Limb limb = half / 2 < x.size() ? x[half / 2] : 0;
      pending += (half++ % 2 == 0 ? limb % half_base : limb / half_base) *
                 power_of_ten<U64>(pending_digits);
      pending_digits += half_digits;
    }
    if (all < count) put(bytes, first_group + all, pending % group_base);
    pending /= group_base;
  }
}

[[noreturn]] void refuse(const std::string& cause) {
  throw std::invalid_argument("not a binary NUMERIC: " + cause);
}

U64 group_at(const void* bytes, std::size_t index) {
  const U64 group = get(bytes, first_group + index);
  if (group >= group_base) refuse("a group of digits is above 9999");
  return group;
}

/// The integer that the first `count` groups spell.
Natural limbs_of_groups(const void* bytes, std::size_t count) {
  Natural limbs = Natural::with_size(limbs_for(static_cast<I64>(count) * group_digits));
  U64 pending = 0;
  I64 pending_digits = 0;
  for (std::size_t half = 0; half < 2 * limbs.size(); ++half, pending_digits -= half_digits) {
    for (; pending_digits < half_digits && count != 0; pending_digits += group_digits) {
      pending += group_at(bytes, --count) * power_of_ten<U64>(pending_digits);
    }
    const U64 digits = pending % half_base;
    limbs[half / 2] = half % 2 == 0 ? digits : limbs[half / 2] + digits * half_base;
    pending /= half_base;
  }
  limbs.trim();
  return limbs;
}

Decimal finite_value(const void* bytes, std::size_t count) {
  const I64 exponent = -I64{get(bytes, places)};
  if (-exponent > most_places) refuse("it has over 16,383 places");
  while (count != 0 && group_at(bytes, count - 1) == 0) --count;
  if (count == 0) return Decimal{Fields::finite(false, 0, exponent)};
  const bool minus = get(bytes, sign) == negative;
  // The last group is followed by this many zeros, or ends in as many if that is negative.
  const I64 digits = static_cast<I64>(count) * group_digits;
  const I64 zeros =
      (static_cast<std::int16_t>(get(bytes, weight)) + 1) * group_digits - digits - exponent;
  const auto last = static_cast<std::uint32_t>(group_at(bytes, count - 1));
  const auto unit = static_cast<std::uint32_t>(power_of_ten<U64>(std::clamp<I64>(-zeros, 0, 4)));
  if (last % unit != 0) refuse("it has digits past its count of places");
  if (digits + zeros > inline_digits) {
    const Natural limbs = limbs_of_groups(bytes, count);
    return packed(
        {zeros < 0 ? without_low_digits(limbs, -zeros) : scaled(limbs, zeros), exponent, minus});
  }
  U128 upper = 0;
  for (std::size_t i = 0; i + 1 < count; ++i) upper = upper * group_base + group_at(bytes, i);
  const U128 coefficient =
      upper * power_of_ten<U64>(group_digits + std::min<I64>(zeros, 0)) + last / unit;
  return Decimal{
      Fields::finite(minus, coefficient * power_of_ten<U128>(std::max<I64>(zeros, 0)), exponent)};
}

}  // namespace
}  // namespace detail::numeric

std::size_t to_postgres_numeric(void* bytes, std::size_t size, const Decimal& x) {
  using namespace detail;
  using namespace numeric;
  const bool has_groups = is_finite(x) && !is_zero(x);
  if (-x.exponent() > most_places || (has_groups && adjusted(x) >= most_whole_digits)) {
    throw std::length_error(
        "a NUMERIC holds at most 131,072 digits before the point and 16,383 after it");
  }
  const Unpacked unpacked(x);
  const I64 zeros = x.exponent() & (group_digits - 1);  // Bring the exponent to a group's.
  const I64 top = has_groups ? adjusted(x) >> 2 : 0;
  const I64 all = has_groups ? top + 1 - (x.exponent() >> 2) : 0;
  const I64 count =
      has_groups ? all - (trailing_zeros(unpacked.limbs()) + zeros) / group_digits : 0;
  if (size < size_with(count)) return size_with(count);
  put(bytes, group_count, count);
  put(bytes, weight, top);
  put(bytes, sign, sign_of(x));
  put(bytes, places, std::max<I64>(-x.exponent(), 0));
  put_groups(bytes, unpacked.limbs(), zeros, count, all);
  return size_with(count);
}

std::string to_postgres_numeric(const Decimal& x) {
  std::array<char, 64> local;
  const std::size_t size = to_postgres_numeric(local.data(), local.size(), x);
  if (size <= local.size()) return {local.data(), size};
  std::string bytes(size, '\0');
  bytes.resize(to_postgres_numeric(bytes.data(), size, x));
  return bytes;
}

Decimal from_postgres_numeric(const void* bytes, std::size_t size) {
  using namespace detail::numeric;
  if (size == 0) refuse("there are no bytes, as for NULL");
  if (size < size_with(0) || size != size_with(get(bytes, group_count))) {
    refuse("its size does not match its count of digits; is it in text form?");
  }
  switch (get(bytes, sign)) {
    case positive:
    case negative: return finite_value(bytes, get(bytes, group_count));
    case Sign::nan: return Decimal::nan();
    case infinity: return Decimal::infinity();
    case negative_infinity: return Decimal::infinity(true);
    default: refuse("its sign is unknown");
  }
}

}  // namespace decadic
