#pragma once

#include <compare>
#include <cstdint>

#include "audit/model/case.hpp"

namespace decadic::audit::check {

/// How hard a case is to read. The fields are compared in order.
struct Complexity {
  std::int64_t digits = 0;
  std::int64_t exponents = 0;
  std::int64_t digit_sum = 0;
  std::int64_t oddities = 0;

  friend auto operator<=>(const Complexity&, const Complexity&) = default;
};

Complexity complexity_of(const Case& question);

/// A total order on the cases of one operation, by complexity first.
bool is_simpler(const Case& a, const Case& b);

}  // namespace decadic::audit::check
