#pragma once

// Finite numbers as the arithmetic sees them. It is written once over four tiers, each named by the
// coefficient type of its operands: U64, U128, StackLimbs and Borrowed. The last takes any number.

#include "engine/natural/add.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {

/// The number (-1)^negative * coefficient * 10^exponent.
template <class Coefficient>
struct Term {
  Coefficient coefficient;
  I64 exponent;
  bool negative;
};

template <class Coefficient>
Term(Coefficient, I64, bool) -> Term<Coefficient>;

/// Limbs that something else owns, and their count of digits.
struct Borrowed {
  Limbs limbs;
  I64 digits;

  operator Limbs() const { return limbs; }
};

/// So few limbs that results are worked out on the stack, by loops that call no kernel.
struct StackLimbs : Borrowed {
  /// What an operand's count of limbs is below; a power of two.
  static constexpr std::size_t limit = kernel::vector_limbs;
};

/// A result of the general tier, whose storage a Decimal can take over.
struct Owned : Borrowed {
  Natural storage;

  explicit Owned(Natural&& x) : Borrowed{x, digit_count(x)}, storage(std::move(x)) {}
};

inline Term<Owned> owned(Term<Natural>&& x) {
  return {Owned{std::move(x.coefficient)}, x.exponent, x.negative};
}

template <class Coefficient>
concept InLimbs = std::derived_from<Coefficient, Borrowed>;

template <class Tier>
inline constexpr bool is_on_stack = std::same_as<Tier, StackLimbs>;

template <class Tier>
inline constexpr bool is_general = std::same_as<Tier, Borrowed>;

/// Whether the tier can append this many zeros to an operand.
template <class Tier>
constexpr bool reaches(I64 digits) {
  if constexpr (BinaryWord<Tier>) return digits <= word_digits<Tier>;
  return is_general<Tier> || digits <= I64{StackLimbs::limit} * limb_digits;
}

inline I64 digit_count(const Borrowed& x) { return x.digits; }

/// Whether x < 10^digits. In words it needs a count from 0 that their tier reaches.
template <class Coefficient>
bool is_within(const Coefficient& x, I64 digits) {
  if constexpr (BinaryWord<Coefficient>) {
    return x < power_of_ten<Coefficient>(digits);
  } else {
    return x.digits <= digits || is_zero(x);
  }
}

/// The exponent of the leading digit.
template <class Coefficient>
I64 adjusted(const Term<Coefficient>& x) {
  return x.exponent + digit_count(x.coefficient) - 1;
}

/// Room for one result of a tier, which is valid while the room is. Words need none.
template <class Tier>
class Scratch {};

template <>
class Scratch<StackLimbs> {
 public:
  Scratch() {}  // Never cleared.

  /// Holds a product of two operands, with as many zeros as the tier reaches.
  Limb* take(std::size_t /*size*/) { return limbs_.data(); }
  /// The number in the first `size` limbs, of which the top ones may be zero. Needs size > 0.
  StackLimbs number(std::size_t size) {
    limbs_[size] = limbs_[size + 1] = limbs_[size + 2] = 0;  // They are copied in fours.
    size -= limbs_[size - 1] == 0;
    while (size != 0 && limbs_[size - 1] == 0) [[unlikely]]
      size = opaque(size - 1);
    const Limbs limbs(limbs_.data(), size);
    return {{limbs, digit_count(limbs)}};
  }

 private:
  std::array<Limb, 3 * StackLimbs::limit> limbs_;
};

template <>
class Scratch<Borrowed> {
 public:
  Scratch() = default;
  /// Uses this storage, unless it has none. It needs room for the result.
  explicit Scratch(Natural&& storage) : limbs_(std::move(storage)) {}

  Limb* take(std::size_t size) {
    if (limbs_.data() == nullptr) limbs_ = Natural::with_size(size);
    return limbs_.data();
  }
  Owned number(std::size_t size) {
    limbs_.resize(size);
    limbs_.trim();
    return Owned{std::move(limbs_)};
  }

 private:
  Natural limbs_;
};

/// x * 10^count. Needs a count that the tier reaches, and x != 0.
template <class Tier>
auto scaled(Limbs x, I64 count, Scratch<Tier>& scratch) {
  const Shift shift(count);
  const std::size_t size = shift.limbs + x.size() + 1;
  scale_into<is_on_stack<Tier>>(scratch.take(size), x, shift);
  return scratch.number(size);
}

/// floor(x / factor.divisor). Needs x != 0.
template <class Tier>
auto divided(Limbs x, const BaseFactor& factor, Scratch<Tier>& scratch) {
  divide_by_factor_into<is_on_stack<Tier>>(scratch.take(x.size()), x, factor);
  return scratch.number(x.size());
}

/// Sets `out` to x * 10^count, or returns false if that may be past 10^(2 * word_digits).
template <BinaryWord Word>
bool widen(Wide<Word>& out, Word x, I64 count) {
  if (reaches<Word>(count)) [[likely]] {
    out = scaled(x, count);
    return true;
  }
  const I64 beyond = count - word_digits<Word>;
  if (!reaches<Word>(beyond) || !is_within(x, word_digits<Word> - beyond)) return false;
  out = scaled(x * power_of_ten<Word>(beyond), word_digits<Word>);
  return true;
}

}  // namespace decadic::detail
