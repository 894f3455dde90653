#include "audit/model/claims.hpp"

#include <algorithm>

namespace decadic::audit {

Context nearest_context(const Claim& claim, Context wanted) {
  for (std::size_t mode = 0; mode < rounding_names.size(); ++mode) {
    if (!claim.roundings.has(wanted.rounding)) wanted.rounding = static_cast<Rounding>(mode);
  }
  for (const Encoding format : claim.formats) {
    Context fixed = context_of(format);
    fixed.rounding = wanted.rounding;
    if (fixed.precision >= wanted.precision || format == claim.formats.back()) return fixed;
  }
  wanted.legacy_limits = wanted.legacy_limits && claim.features.has(Feature::legacy_limits);
  wanted.clamp = wanted.clamp && claim.features.has(Feature::clamping);
  if (!wanted.legacy_limits) {  // Under those limits, too wide a context is the question itself.
    if (claim.length == Length::context)
      wanted.precision = std::min(wanted.precision, claim.max_precision);
    wanted.emax = std::min(wanted.emax, claim.max_exponent);
    wanted.emin = std::max(wanted.emin, -claim.max_exponent);
  }
  return wanted;
}

}  // namespace decadic::audit
