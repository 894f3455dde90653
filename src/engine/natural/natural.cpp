#include "engine/natural/natural.hpp"

#include <new>

namespace decadic::detail {

void Natural::compact() noexcept {
  try {
    *this = Natural(Limbs(*this));
  } catch (const std::bad_alloc&) {
    // The number stays right in the larger block.
  }
}

Natural to_natural(const U256& x) {
  Natural result = Natural::with_size(5);
  result.resize(to_limbs(result.data(), x));
  result.trim();
  return result;
}

}  // namespace decadic::detail
