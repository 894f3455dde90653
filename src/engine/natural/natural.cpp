#include "engine/natural/natural.hpp"

#include "engine/word/columns.hpp"

namespace decadic::detail {

Natural compacted(Limbs x) { return Natural(x); }

Natural to_natural(const U256& x) {
  Natural result{Limbs(limbs_of<5>(x))};
  result.trim();
  return result;
}

}  // namespace decadic::detail
