#include "engine/natural/shifted_sum.hpp"

namespace decadic::detail {

void signed_limbs_into(Limb* out, Limbs b, std::size_t count, Adder& adder) noexcept {
  static constexpr std::array<Limb, 256> zeros{};
  const std::size_t size = std::min(count, b.size());
  for (std::size_t at = 0; at < size; at += zeros.size()) {
    kernel::combine(out + at, zeros.data(), &b[at], std::min(size - at, zeros.size()), adder);
  }
  std::fill(out + size, out + count, adder.next(0, 0));
}

}  // namespace decadic::detail
