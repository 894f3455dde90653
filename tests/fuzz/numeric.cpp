#include <decadic/decadic.hpp>

#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace decadic;
  Decimal x;
  try {
    x = from_postgres_numeric(input.data(), input.size());
  } catch (const std::invalid_argument&) {
    return;
  }
  const std::string bytes = to_postgres_numeric(x);
  require(bytes.size() <= input.size(), "the form written is the shortest");
  require(is_zero(compare_total(from_postgres_numeric(bytes.data(), bytes.size()), x)),
          "the bytes read back");
}
