#include "audit/oracle/value.hpp"

namespace decadic::audit::oracle {

Value stripped(Value x, std::optional<std::int64_t> limit) {
  if (!x.zero()) x.exponent += strip_zeros(x.coefficient, limit ? *limit - x.exponent : INT64_MAX);
  return x;
}

bool is_integer(const Value& x) {
  return x.finite() && (x.exponent >= 0 || split(x.coefficient, -x.exponent).low == 0);
}

std::optional<std::int64_t> small_integer(const Value& x) {
  if (x.zero()) return 0;
  if (!is_integer(x) || x.adjusted() >= 18) return std::nullopt;
  const std::int64_t size = coefficient_at(stripped(x), 0).get_si();
  return x.negative ? -size : size;
}

}  // namespace decadic::audit::oracle
