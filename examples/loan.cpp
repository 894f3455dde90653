// A loan repaid in equal monthly payments. The last one takes up what rounding left over.

#include <fmt/core.h>

#include <decadic/decadic.hpp>

using decadic::Decimal;
using namespace decadic::literals;

int main() {
  constexpr int months = 6;
  constexpr Decimal yearly_rate = 0.0725_d;
  Decimal balance = 10'000.00_d;

  const Decimal rate = yearly_rate / 12;
  const Decimal discount = power(1 + rate, -months);
  const Decimal level_payment = divide_to_places(balance * rate, 1 - discount, 2);

  fmt::print("month   payment  interest   balance\n");
  for (int month = 1; month <= months; ++month) {
    const Decimal interest = divide_to_places(balance * yearly_rate, 12, 2);
    const Decimal payment = month < months ? level_payment : balance + interest;
    balance += interest - payment;
    fmt::print("{:5}{:10,}{:10,}{:10,}\n", month, payment, interest, balance);
  }
}
