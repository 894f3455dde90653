#pragma once

// PostgreSQL's NUMERIC in the binary form of its protocol and of COPY. Nothing here needs libpq.

#include <cstddef>
#include <string>

#include "decadic/decimal.hpp"

namespace decadic {

/// The size of x as a NUMERIC. Writes it too, if that is at most `size`. The value and its places
/// are kept, but a NUMERIC has one NaN, no negative zero and no exponent above zero. Throws
/// std::length_error past 131,072 digits before the point or 16,383 after it.
[[nodiscard]] std::size_t to_postgres_numeric(void* bytes, std::size_t size, const Decimal& x);
/// The same bytes, as libpq takes a parameter.
[[nodiscard]] std::string to_postgres_numeric(const Decimal& x);

/// Exact. Throws std::invalid_argument, with the cause, unless the bytes are one NUMERIC.
[[nodiscard]] Decimal from_postgres_numeric(const void* bytes, std::size_t size);

}  // namespace decadic
