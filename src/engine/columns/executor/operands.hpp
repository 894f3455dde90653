#pragma once

#include "engine/columns/executor/reader.hpp"
#include "engine/columns/lanes/lanes.hpp"

namespace decadic::columns::internal {

/// Calls work(n) with the fewest words, as a compile-time 2, 4 or 8, that hold every step of the
/// plan on operands of these bits, with `spare` bits more. False if none do.
template <class Work>
bool in_words(const Plan& plan, int bits_a, int bits_b, int spare, Work work) {
  const int bits = plan.bits(bits_a, bits_b) + bits_of_power(plan.raise) + spare;
  const auto attempt = [&]<int N>(std::integral_constant<int, N> n, Tier tier) {
    if (bits > 64 * N - 2) return false;
    count_use(tier);
    work(n);
    return true;
  };
  return attempt(std::integral_constant<int, 2>{}, Tier::two_words) ||
         attempt(std::integral_constant<int, 4>{}, Tier::four_words) ||
         attempt(std::integral_constant<int, 8>{}, Tier::eight_words);
}

/// The two operands of a function, read in step.
class Operands {
 public:
  Reader a;
  Reader b;

  /// If `aligns`, a constant takes the column's words and scale where it can.
  Operands(const Operand& x, const Operand& y, bool aligns, const Block& block)
      : a(x, (aligns ? y : x).type(), block), b(y, (aligns ? x : y).type(), block) {}

  /// Moves the block and both operands on; false at the end.
  bool next(Block& block) {
    if (!block.next()) return false;
    a.next(block);
    b.next(block);
    return true;
  }

  /// Works the block in the first vector tier that takes it, or else gives what `otherwise` makes
  /// of the operands' bits. Lanes go first while they suit the values; after a block that they did
  /// not, the values are looked at first.
  template <class InLanes, class InPlanes, class Otherwise>
  bool work(const Block& block, const Plan& plan, InLanes in_lanes, InPlanes in_planes,
            Otherwise otherwise) {
    const auto used = [](Tier tier, bool taken) {
      if (taken) count_use(tier);
      return taken;
    };
    const bool tried = expects_small_ && kernel::suits_lanes(plan, 0, 0);
    if (tried && used(Tier::lanes, in_lanes())) return true;
    expects_small_ = false;
    const bool suits_planes =
        is_sum(plan.operation) && plan.drop == 0 && plan.raise == 0 && have_one_width();
    const bool shifts = plan.shift_a != 0 || plan.shift_b != 0;
    if (suits_planes && !shifts && used(Tier::planes, in_planes())) return true;
    const int x = kernel::survey(block, a.values());
    const int y = kernel::survey(block, b.values());
    expects_small_ = kernel::suits_lanes(plan, x, y);
    if (expects_small_ && !tried && used(Tier::lanes, in_lanes())) return true;
    const bool shifts_fit = shifts && plan.bits(x, y) < 64 * a.values().words;
    return (suits_planes && shifts_fit && used(Tier::planes, in_planes())) || otherwise(x, y);
  }

  bool have_one_width() const { return a.values().words == b.values().words; }

 private:
  bool expects_small_ = true;
};

}  // namespace decadic::columns::internal
