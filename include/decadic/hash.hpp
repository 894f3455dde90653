#pragma once

#include <cstddef>
#include <string_view>  // The lightest header that declares std::hash.

#include "decadic/decimal.hpp"

namespace decadic {

/// The same for equal values: 1 and 1.00, or 0 and -0. It may change between versions.
std::size_t hash_value(const Decimal& x) noexcept;

}  // namespace decadic

template <>
struct std::hash<decadic::Decimal> {
  std::size_t operator()(const decadic::Decimal& x) const noexcept { return hash_value(x); }
};
