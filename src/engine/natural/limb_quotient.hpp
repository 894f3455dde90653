#pragma once

// Division of long numbers whose quotient is one limb. The top limbs nearly always tell it, and the
// remainder is then one pass.

#include "engine/natural/estimate.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {

/// a with more zeros, over b. Needs b of three limbs or more, and a quotient below the base.
class LimbQuotient {
 public:
  /// The most limbs of b for which `remainder` beats long division.
  static constexpr std::size_t longest_remainder = 12;

  [[gnu::always_inline]] LimbQuotient(Limbs a, Shift zeros, Limbs b)
      : a_{a, zeros.limbs}, b_(b), factor_(zeros.factor) {
    assert(b.size() >= 3);
    const std::size_t top = b.size();
    const Words<2> upper =
        product_slice<0, 2>(Words<1>{a_[top]}, Words<1>{limb_base}) + Words<2>{a_[top - 1]};
    Words<3> leading = product_slice<0, 3>(upper, Words<1>{limb_base}) + Words<3>{a_[top - 2]};
    if (factor_->cofactor != 1)
      leading = leading * factor_->cofactor + Words<3>{factor_->divide(a_[top - 3]).quotient};
    divisor_ = product(b[top - 1], limb_base) + b[top - 2];
    const auto [quotient, rest] = divided(U256{slice<0, 4>(leading)}, divisor_);
    floor_ = low_half(quotient);
    rest_ = rest;
  }

  // The limbs left out put the fraction between (rest_ - floor_) / (divisor_ + 1) and
  // (rest_ + 1) / divisor_.

  /// Whether `floor` is sure to be right, with a fraction left.
  bool knows_floor() const { return rest_ > floor_; }
  /// Whether `is_past_half` is sure to be right, with no tie. Well below a half, the left side
  /// wraps.
  bool knows_half() const { return 2 * rest_ + 1 - divisor_ > 2 * floor_ + 1; }

  Limb floor() const { return floor_; }
  bool is_past_half() const { return 2 * rest_ > divisor_; }

  /// How far the dividend is above b times the floor or, if `from_next`, below the next multiple.
  [[gnu::always_inline]] Natural remainder(bool from_next) const {
    if (floor_ + from_next == 0) return scaled(a_.limbs, *factor_, a_.zero_limbs);
    Natural rest = Natural::with_size(b_.size());
    // Adding base * (base - 1) to every column, and the base to the first, changes no limb written.
    constexpr U128 bias = product(limb_base, limb_base - 1);
    const I64 a_factor = negate_if<I64>(from_next, factor_->cofactor);
    const I64 b_factor = negate_if<I64>(!from_next, floor_ + from_next);
    Carries carries(limb_base);
    for (std::size_t i = 0; i != rest.size(); ++i) {
      Accumulator column = Accumulator::of(b_factor, static_cast<I64>(b_[i]));
      column += Accumulator::of(a_factor, static_cast<I64>(a_[i]));
      column += Accumulator::from(bias);
      rest[i] = carries.next(column);
    }
    rest.trim();
    return rest;
  }

 private:
  Padded a_;
  Limbs b_;
  const BaseFactor* factor_;
  U128 divisor_;
  U128 rest_;
  Limb floor_;
};

}  // namespace decadic::detail
