#include "decadic/local_context.hpp"

namespace decadic {

Context changed(const Context& context, const Changes& changes) {
  const Settings& old = context.settings();
  const Settings settings{.precision = changes.precision.value_or(old.precision),
                          .rounding = changes.rounding.value_or(old.rounding),
                          .emin = changes.emin.value_or(old.emin),
                          .emax = changes.emax.value_or(old.emax),
                          .clamp = changes.clamp.value_or(old.clamp),
                          .extended = changes.extended.value_or(old.extended),
                          .traps = changes.traps.value_or(old.traps),
                          .legacy_limits = changes.legacy_limits.value_or(old.legacy_limits)};
  const bool guards = context.guards_digits() && !changes.precision && !changes.traps;
  Context result = guards ? Context{settings, detail::Unchosen{}} : Context{settings};
  result.add_flags(context.flags());
  return result;
}

}  // namespace decadic
