// An invoice: each line is rounded to cents, and the tax is rounded once, on the sum.

#include <fmt/core.h>

#include <decadic/decadic.hpp>

using decadic::Decimal;
using namespace decadic::literals;

struct Line {
  const char* item;
  Decimal quantity;
  Decimal unit_price;
};

int main() {
  const decadic::LocalContext money{decadic::Changes{.rounding = decadic::Rounding::half_up}};
  const Line lines[] = {
      {"Desk lamp", 3, 19.90_d},
      {"Cable, metres", 12.5_d, 0.874_d},
      {"Fitting, hours", 17.25_d, Decimal{"84.00"}},
  };

  Decimal net;
  for (const auto& [item, quantity, unit_price] : lines) {
    const Decimal amount = round_to_places(quantity * unit_price, 2);
    fmt::print("{:16}{:6} x {:6}{:12,}\n", item, quantity, unit_price, amount);
    net += amount;
  }
  constexpr Decimal tax_rate = 0.0825_d;
  const Decimal tax = multiply_to_places(net, tax_rate, 2);
  fmt::print("{:31}{:12,}\n", "Net", net);
  fmt::print("Tax at {:<24.2%}{:12,}\n", tax_rate, tax);
  fmt::print("{:31}{:12,}\n", "Total", net + tax);
}
