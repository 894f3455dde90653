#include "audit/model/names.hpp"

#include <fmt/core.h>

namespace decadic::audit {

std::string to_string(const Context& context) {
  return fmt::format("precision {}, {}, exponents {} to {}{}{}", context.precision,
                     name_of(context.rounding), context.emin, context.emax,
                     context.clamp ? ", clamp" : "", context.extended ? "" : ", subset");
}

}  // namespace decadic::audit
