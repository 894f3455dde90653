#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/elementary/fixed.hpp"
#include "engine/elementary/operand.hpp"
#include "engine/natural/divide.hpp"

namespace decadic {
namespace detail {
namespace {

/// An exponent may end in more zeros than this only if raising to them soon runs in a cycle.
constexpr I64 most_exponent_zeros = 10'000'000;
/// How soon: within this many zeros, over the square of the modulus's size in limbs.
constexpr I64 cycle_search = 100'000;

/// Residues of a modulus that fits two words.
struct WordRing {
  using Value = U128;
  U128 modulus;

  I64 size() const { return limbs_for(digit_count(modulus)); }
  Value reduced(Limbs x) const {
    Value value = 0;
    for (std::size_t i = x.size(); i-- != 0;) {
      value = divided(product(value, U128{limb_base}) + U256{x[i]}, modulus).remainder;
    }
    return value;
  }
  Value times(Value a, Value b) const { return divided(product(a, b), modulus).remainder; }
  static Value copy(Value x) { return x; }
  static bool same(Value a, Value b) { return a == b; }
  static Decimal decimal(Value x, bool negative) { return Decimal{Fields::finite(negative, x, 0)}; }
};

struct LimbRing {
  using Value = Natural;
  Limbs modulus;

  I64 size() const { return std::ssize(modulus); }
  Value reduced(Limbs x) const { return divided(x, modulus).remainder; }
  Value times(Limbs a, Limbs b) const { return reduced(product(a, b)); }
  static Value copy(Limbs x) { return Natural(x); }
  static bool same(Limbs a, Limbs b) { return compare(a, b) == 0; }
  static Decimal decimal(Value x, bool negative) { return packed({std::move(x), 0, negative}); }
};

template <class Ring, class Value>
Value tenth_power(const Ring& ring, const Value& x) {
  const Value square = ring.times(x, x);
  const Value fifth = ring.times(ring.times(square, square), x);
  return ring.times(fifth, fifth);
}

/// x^exponent, a decimal digit of the exponent at a time.
template <class Ring, class Value>
Value ring_power(const Ring& ring, const Value& x, Limbs exponent) {
  std::array<Value, 10> powers{ring.reduced(one_limb)};
  if (is_zero(exponent)) return std::move(powers[0]);
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = ring.times(powers[i - 1], x);
  Value power = Ring::copy(powers[0]);
  for (I64 place = digit_count(exponent) - 1; place >= 0; --place) {
    const Limb digit = exponent[place / limb_digits] / power_of_ten<U64>(place % limb_digits) % 10;
    power = ring.times(tenth_power(ring, power), powers[digit]);
  }
  return power;
}

/// x^(10^zeros). Comparing with the value at each power of two finds a cycle, whose turns are
/// then skipped.
template <class Ring, class Value>
std::optional<Value> raised_to_zeros(const Ring& ring, Value x, I64 zeros) {
  const I64 size = ring.size();
  const I64 search = std::max<I64>(cycle_search / size / size, 4);
  Value mark = Ring::copy(x);
  for (I64 step = 1, marked = 0; step <= zeros; ++step) {
    if (zeros > most_exponent_zeros && step > search) return std::nullopt;
    x = tenth_power(ring, x);
    if (Ring::same(x, mark)) zeros = step + (zeros - step) % (step - marked);
    if (step >= 2 * marked) {
      mark = Ring::copy(x);
      marked = step;
    }
  }
  return x;
}

/// An integer as coefficient * 10^exponent, with an exponent that is not negative.
Term<Natural> integer_term(const Decimal& x) {
  const I64 exponent = is_zero(x) ? 0 : x.exponent();
  return {shifted(Unpacked(x).limbs(), std::min<I64>(exponent, 0)), std::max<I64>(exponent, 0),
          is_signed(x)};
}

template <class Ring>
void modular_power(Decimal& result, const Ring& ring, const Decimal& a, const Decimal& b,
                   Context& context) {
  const Term<Natural> x = integer_term(a);
  const Term<Natural> y = integer_term(b);
  const auto ten = ring.reduced(std::array<Limb, 1>{10});
  const auto scale = ring_power(ring, ten, to_natural(U128(x.exponent)));
  const auto base = ring.times(ring.reduced(x.coefficient), scale);
  auto power = raised_to_zeros(ring, ring_power(ring, base, y.coefficient), y.exponent);
  if (!power) return invalid(result, context, Condition::insufficient_storage);
  result = Ring::decimal(std::move(*power), x.negative && is_odd_integer(b));
}

void any_power_mod(Decimal& result, const Decimal& a, const Decimal& b, const Decimal& c,
                   Context& context) {
  if (propagate_nans(result, context, a, b, c)) return;
  if (!is_integer(a) || !is_integer(b) || !is_integer(c)) return invalid(result, context);
  if (is_zero(b) ? is_zero(a) : is_signed(b)) return invalid(result, context);
  if (is_zero(c) || adjusted(c) >= context.precision()) return invalid(result, context);
  const Natural modulus = fixed(real(Unpacked(c).term()), 0);
  if (adjusted(c) >= inline_digits) return modular_power(result, LimbRing{modulus}, a, b, context);
  modular_power(result, WordRing{to_words(modulus)}, a, b, context);
}

}  // namespace
}  // namespace detail

void power_mod(Decimal& result, const Decimal& a, const Decimal& b, const Decimal& c,
               Context& context) {
  perform(detail::Operation::power_mod, detail::any_power_mod, result, context, a, b, c);
}

}  // namespace decadic
