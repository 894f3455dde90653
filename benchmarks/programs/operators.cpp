// The programs as a C++ user writes them.

#include <algorithm>
#include <array>
#include <decadic/decadic.hpp>
#include <unordered_set>

#include "programs.hpp"

namespace programs {
namespace {

using decadic::Decimal;
using decadic::LocalContext;
using decadic::Rounding;
using decadic::Settings;
using decadic::literals::operator""_d;

void print(Output& output, const Decimal& x) {
  char* line = output.line();
  output.end_line(to_chars(line, line + Output::line_room - 1, x).ptr);
}

constexpr Settings like_the_calls{.precision = 34};

std::string billing(const Input& input) {
  const LocalContext scope{like_the_calls};
  Output output(input.call_seconds.size());
  const Decimal rates[] = {0.0013_d, 0.00894_d};
  Decimal totals, basic_taxes, distance_taxes;
  for (const std::string& seconds : input.call_seconds) {
    const bool distant = seconds.back() % 2 != 0;
    const Decimal price = multiply_to_places(Decimal{seconds}, rates[distant], 2);
    const Decimal basic_tax = multiply_to_places(price, 0.0675_d, 2, Rounding::down);
    basic_taxes += basic_tax;
    Decimal total = price + basic_tax;
    if (distant) {
      const Decimal distance_tax = multiply_to_places(price, 0.0341_d, 2, Rounding::down);
      distance_taxes += distance_tax;
      total += distance_tax;
    }
    totals += total;
    print(output, total);
  }
  for (const Decimal& sum : {totals, basic_taxes, distance_taxes}) print(output, sum);
  return output.take();
}

std::string pricing(const Input& input) {
  const LocalContext scope{like_the_calls};
  struct Sums {
    Decimal quantity, price, discounted, charged;
  };
  std::array<Sums, groups> report;
  for (const LineItem& item : input.items) {
    Sums& sums = report[item.group];
    const Decimal price = decadic::from_scaled_integer(item.price, 2);
    const Decimal discounted = price * (1 - decadic::from_scaled_integer(item.discount, 2));
    sums.quantity += decadic::from_scaled_integer(item.quantity, 2);
    sums.price += price;
    sums.discounted += discounted;
    sums.charged += discounted * (1 + decadic::from_scaled_integer(item.tax, 2));
  }
  Output output;
  for (const Sums& sums : report) {
    print(output, sums.discounted);
    print(output, sums.charged);
    print(output, sums.price / sums.quantity);
  }
  return output.take();
}

std::string loans(const Input& input) {
  const LocalContext scope{like_the_calls};
  Output output;
  for (const Loan& loan : input.loans) {
    Decimal balance{loan.principal};
    const Decimal rate = Decimal{loan.annual_percent} / 1200;
    const Decimal growth = power(1 + rate, months, decadic::current_context());
    const Decimal payment = round_to_places(balance * rate * growth / (growth - 1), 2);
    Decimal all_interest;
    for (int month = 0; month < months; ++month) {
      const Decimal interest = multiply_to_places(balance, rate, 2);
      all_interest += interest;
      balance -= payment - interest;
    }
    for (const Decimal& x : {payment, all_interest, balance}) print(output, x);
  }
  return output.take();
}

std::string sorting(const Input& input) {
  const LocalContext scope{like_the_calls};
  std::vector<Decimal> values(input.values.begin(), input.values.end());
  std::sort(values.begin(), values.end());
  const std::unordered_set<Decimal> distinct(values.begin(), values.end(), values.size());
  Output output;
  for (std::size_t i = 0; i < values.size(); i += 1000) {
    print(output, reduce(values[i], decadic::current_context()));
  }
  return output.take() + std::to_string(distinct.size());
}

struct Terms {
  Decimal p, q, t;
};

Terms split(std::int64_t first, std::int64_t last) {
  if (last - first == 1) {
    const Decimal p = series::p(first);
    return {p, Decimal{first * first * first} * series::q_over_cube, p * series::a(first)};
  }
  const Terms left = split(first, (first + last) / 2);
  const Terms right = split((first + last) / 2, last);
  return {left.p * right.p, left.q * right.q, left.t * right.q + left.p * right.t};
}

std::string pi(const Input& input) {
  const LocalContext exact{Settings{.precision = decadic::max_precision}};
  const Terms all = split(1, series::terms(input.pi_digits));
  const LocalContext guarded{Settings{.precision = input.pi_digits + series::guard_digits}};
  const Decimal root = sqrt(Decimal{10005}, decadic::current_context());
  const Decimal value = all.q * 426880 * root / (all.q * series::a(0) + all.t);
  return to_string(value).substr(0, input.pi_digits + 1);
}

}  // namespace

const Version with_operators{billing, pricing, loans, sorting, pi};

}  // namespace programs
