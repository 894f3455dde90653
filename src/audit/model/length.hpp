#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "audit/model/claims.hpp"
#include "audit/model/number.hpp"

// What a library without a context must answer. The expected result is the specification's; here
// it is rounded again where the library's claims say that it rounds.
namespace decadic::audit {

/// Whether the operands say where `operation` rounds, so that no precision or claim does.
constexpr bool rounds_at_given_exponent(Operation operation) {
  const Domain domain = info(operation).domain;
  return domain == Domain::quantum || domain == Domain::integral || domain == Domain::places ||
         operation == Operation::rescale;
}

/// Whether the specification has `operation` round half-even in every mode.
constexpr bool rounds_half_even_always(Operation operation) {
  const Domain domain = info(operation).domain;
  return domain == Domain::root || domain == Domain::exponential || domain == Domain::logarithm;
}

bool holds_coefficient(const Bounds& bounds, std::string_view digits);

/// Whether the type has `number`'s coefficient and scale. The bounds say nothing of special values.
bool holds(const Bounds& bounds, const Number& number);

/// The same, once zeros have brought its scale up to the least: 1E+3 as 1000.
bool holds_padded(const Bounds& bounds, const Number& number);

struct OwnLength {
  Outcome outcome;    ///< What to expect.
  std::int64_t unit;  ///< The exponent of a unit in the last place.
};

/// The result to expect at the subject's own length; nothing if that is `expected` as it stands.
/// Where an inexact `expected` is too short to decide, any `actual` that agrees with it is right.
std::optional<OwnLength> at_own_length(const Claim& claim, const Case& question,
                                       const Outcome& expected, const Outcome& actual);

/// Whether the result is past the claimed bounds, and `actual` is an error and not some number.
bool refuses_fairly(const Claim& claim, const Case& question, const Outcome& expected,
                    const Outcome& actual);

}  // namespace decadic::audit
