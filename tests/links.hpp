#pragma once

// The engine's operations under the audit's names for them.

#include <decadic/decadic.hpp>
#include <vector>

#include "audit/generate/random.hpp"
#include "audit/model/case.hpp"

namespace decadic {

using Arguments = std::array<const Decimal*, 3>;

struct Link {
  audit::Operation operation;
  void (*call)(Decimal& result, const Arguments& operands, Context& context);
};

#define LINK(name, ...)                                                                    \
  Link{audit::Operation::name, [](Decimal& result, const Arguments& x, Context& context) { \
         name(result, __VA_ARGS__, context);                                               \
       }},
#define UNARY(name) LINK(name, *x[0])
#define BINARY(name) LINK(name, *x[0], *x[1])
#define TERNARY(name) LINK(name, *x[0], *x[1], *x[2])

inline const std::vector<Link> specified_links{DECADIC_OPERATIONS(UNARY, BINARY, TERNARY)};

/// Those that programs spend their time in.
inline const std::vector<Link> common_links{BINARY(add) BINARY(subtract) BINARY(multiply) BINARY(
    divide) TERNARY(fma) BINARY(quantize) UNARY(plus) UNARY(copy)};

/// The last operand is the count of places.
inline const std::vector<Link> places_links{
    LINK(round_to_places, *x[0], to_integer<int>(*x[1]).value(), context.rounding()) LINK(
        multiply_to_places, *x[0], *x[1], to_integer<int>(*x[2]).value(), context.rounding())
        LINK(divide_to_places, *x[0], *x[1], to_integer<int>(*x[2]).value(), context.rounding())};

#undef TERNARY
#undef BINARY
#undef UNARY
#undef LINK

/// Any of the specification's eight signals, one time in `odds`, and otherwise none.
inline Conditions draw_traps(audit::Random& random, std::uint64_t odds) {
  const std::uint64_t bits = random.one_in(odds) ? random.below(256) : 0;
  return Conditions::from_bits(static_cast<std::uint32_t>(bits));
}

inline Settings settings_of(const audit::Context& context, Conditions traps = {}) {
  return {.precision = context.precision,
          .rounding = static_cast<Rounding>(context.rounding),
          .emin = context.emin,
          .emax = context.emax,
          .clamp = context.clamp,
          .traps = traps};
}

}  // namespace decadic
