#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "audit/generate/random.hpp"
#include "audit/model/claims.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit::generate {

using Operands = std::array<Number, 3>;

enum class Special : std::uint8_t { zero, infinity, nan, extreme, small_and_round };

/// The context of one case, and a source of lengths, exponents and numbers that suit it.
class Stage {
 public:
  /// Draws a context within `claim` for a case of about `size` digits. No operand will have more
  /// than `most_digits`.
  Stage(Random& source, const Claim& subject_claim, std::int64_t size, std::int64_t most_digits);

  std::int64_t size() const { return size_; }
  std::int64_t precision() const { return context.precision; }
  /// The least exponent of a result.
  std::int64_t etiny() const {
    return std::max(context.emin - context.precision + 1, -claim.bounds.max_scale);
  }
  /// How many digits a result keeps whose leading one is at 10^`adjusted`; below 1 if none.
  std::int64_t kept_digits(std::int64_t adjusted) const;

  /// Raises the precision to `digits`, as far as the subject and the sizes allow.
  void make_room(std::int64_t digits);

  /// Whether to use vast exponents or a vast precision. A library with no exponent limits has no
  /// edges out there, and may take seconds over one such case, so it gets few.
  bool goes_far();

  /// For an operand: the size, the precision, beside either, or short.
  std::int64_t length();
  /// Where a leading digit stands: near the units, or at an edge of the exponent range.
  std::int64_t place();
  /// A distance between digits: none, about the precision, whole limbs, or vast.
  std::int64_t gap();

  /// A finite number that is not zero, of either sign, with exponent 0.
  Number coefficient(std::int64_t length);
  /// The same, of a drawn length; at times at the limit of a word.
  Number coefficient();
  /// A coefficient at a drawn place.
  Number operand();
  /// `kept` digits ending at 10^`unit`, and after them a tail that is hard to round.
  Number hard_to_round(std::int64_t kept, std::int64_t unit);
  /// A value that is hard to round under the context, with its leading digit at 10^`adjusted`.
  Number hard_result(std::int64_t adjusted);
  /// A result worth aiming at: mostly a hard one, else one that may be exact.
  Number target(std::int64_t adjusted);
  /// Gives way to a zero if the subject does not have that kind.
  Number special(Special kind);

  /// The same value with more or fewer trailing zeros.
  Number cohort(Number number);
  /// The same number, or one that differs by a unit in its last place or far beyond it.
  Number nudged(Number number);
  /// A number that equals `number`, agrees with it for a long way, or would if a word wrapped.
  Number relative(const Number& number);

  /// The nearest number that the subject can take as an operand.
  Number fitted(Number number) const;

  Random& random;
  const Claim& claim;
  Context context;

 private:
  bool has(Feature feature) const { return claim.features.has(feature); }
  bool is_fixed() const { return !claim.formats.empty(); }
  void draw_precision();
  void draw_limits();
  std::int64_t in_limbs(std::int64_t length);
  std::int64_t far_distance();
  Number zero();
  Number nan();
  Number extreme();

  // bounds.cpp: for a subject that has `Bounds`.
  std::int64_t highest_place() const;
  std::int64_t place_in_bounds();
  /// Whether to go to a bound. Those of a type with no greatest coefficient are slow to reach.
  bool goes_to_bound();
  Number bound();
  Number fitted_to_bounds(Number number) const;

  std::int64_t size_;
  std::int64_t most_digits_;
  std::int64_t limb_width_;  ///< Above 1 in the cases whose lengths all fill whole limbs.
};

}  // namespace decadic::audit::generate
