#include <algorithm>
#include <utility>

#include "audit/generate/exact.hpp"
#include "audit/generate/stage.hpp"
#include "audit/model/length.hpp"

namespace decadic::audit::generate {

std::int64_t Stage::highest_place() const {
  const Bounds& bounds = claim.bounds;
  if (bounds.digits() == 0) return context.emax;
  return std::min(context.emax, bounds.digits() - 1 - bounds.min_scale);
}

bool Stage::goes_to_bound() { return claim.bounds.digits() > 0 || random.one_in(100); }

std::int64_t Stage::place_in_bounds() {
  if (random.one_in(4) && goes_to_bound()) {
    switch (random.below(3)) {
      case 0: return highest_place() + random.pick({-1, 0, 0, 0, 1});
      case 1: return etiny() + random.between(-2, 2);
      default: return etiny() + random.between(0, size_);
    }
  }
  const std::int64_t reach = random.pick<std::int64_t>({2, 8, 8, size_ + 2, 60});
  return std::clamp(random.between(-reach, reach), etiny(), std::max(etiny(), highest_place()));
}

Number Stage::bound() {
  const Bounds& bounds = claim.bounds;
  Number number = integer(1);
  if (bounds.digits() > 0 && !random.one_in(4)) {
    number = number_of(mpz_class(bounds.max_coefficient, 10) - random.pick({0, 0, 0, 1, 2}));
  }
  number.negative = random.one_in(2);
  if (random.one_in(2)) return placed(std::move(number), highest_place());
  number.exponent = etiny() + random.between(0, 1);
  return number;
}

Number Stage::fitted_to_bounds(Number number) const {
  const Bounds& bounds = claim.bounds;
  const std::int64_t longest =
      bounds.digits() > 0 ? std::min(bounds.digits(), most_digits_) : most_digits_;
  number = truncated(std::move(number), longest);
  const std::int64_t room = longest - number.length();
  number = padded(number, std::clamp<std::int64_t>(number.exponent + bounds.min_scale, 0, room));
  number = truncated(number, std::max<std::int64_t>(number.adjusted() + bounds.max_scale + 1, 1));
  if (!holds_coefficient(bounds, number.digits)) {
    number = number.length() > 1 ? truncated(number, number.length() - 1) : integer(1);
  }
  number.exponent = std::clamp(number.exponent, -bounds.max_scale, -bounds.min_scale);
  return number;
}

}  // namespace decadic::audit::generate
