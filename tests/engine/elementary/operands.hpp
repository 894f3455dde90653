#pragma once

// Seeded operands of the shapes that take different routes through the elementary functions.

#include <fmt/format.h>

#include <string>

#include "audit/generate/random.hpp"

namespace decadic::test {

/// `length` digits with the leading one at 10^place.
inline std::string placed(audit::Random& random, std::int64_t length, std::int64_t place) {
  return fmt::format("{}E{}", random.digits(length), place - length + 1);
}

/// Of either sign and any length up to `longest`, with its leading digit in the given places.
inline std::string signed_number(audit::Random& random, std::int64_t longest, std::int64_t lowest,
                                 std::int64_t highest) {
  const std::string sign = random.one_in(2) ? "-" : "";
  const std::int64_t length = random.one_in(2) ? longest : random.log_between(1, longest);
  return sign + placed(random, length, random.between(lowest, highest));
}

/// Positive and not one: beside one, beside a power of two or ten, or anywhere within 10^±`range`.
inline std::string log_operand(audit::Random& random, std::int64_t longest, std::int64_t range) {
  const std::int64_t run = random.log_between(1, longest);
  const std::int64_t length = random.one_in(2) ? longest : random.log_between(1, longest);
  switch (random.below(6)) {
    case 0: return random.pick({"1.", "1.", "2.", "8.", "10."}) + std::string(run, '0') + "7";
    case 1: return random.pick({"0.", "0.", "1.", "3.", "9."}) + std::string(run, '9') + "2";
    case 2: return "1." + std::string(run / 2, '0') + random.digits(length);
    case 3: return placed(random, length, -random.log_between(1, range));
    case 4: return placed(random, length, random.log_between(1, range));
    default: return placed(random, length + 1, random.between(-1, 0)).insert(1, "3");
  }
}

}  // namespace decadic::test
