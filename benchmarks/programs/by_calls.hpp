#pragma once

// The programs as a C user writes them: calls into reused destinations. `Library` holds a context
// and forwards each call, so both C libraries run the very same steps.

#include <algorithm>
#include <array>
#include <unordered_set>

#include "programs.hpp"

namespace programs {

template <class Library>
class ByCalls {
 public:
  static constexpr Version version() { return {billing, pricing, loans, sorting, pi}; }

 private:
  using Number = typename Library::Number;

  static Number constant(Library& library, const std::string& text) {
    Number x;
    library.parse(x, text);
    return x;
  }

  static std::string billing(const Input& input) {
    Library c(34);
    Output output(input.call_seconds.size());
    const Number rates[] = {constant(c, "0.0013"), constant(c, "0.00894")};
    const Number basic_rate = constant(c, "0.0675"), distance_rate = constant(c, "0.0341");
    Number totals, basic_taxes, distance_taxes, price, tax, total;
    for (const std::string& seconds : input.call_seconds) {
      const bool distant = seconds.back() % 2 != 0;
      c.parse(price, seconds);
      c.multiply_to_nearest_cent(price, price, rates[distant]);
      c.multiply_to_whole_cents(tax, price, basic_rate);
      c.add(basic_taxes, basic_taxes, tax);
      c.add(total, price, tax);
      if (distant) {
        c.multiply_to_whole_cents(tax, price, distance_rate);
        c.add(distance_taxes, distance_taxes, tax);
        c.add(total, total, tax);
      }
      c.add(totals, totals, total);
      c.print(output, total);
    }
    for (const Number* sum : {&totals, &basic_taxes, &distance_taxes}) c.print(output, *sum);
    return output.take();
  }

  static std::string pricing(const Input& input) {
    struct Sums {
      Number quantity, price, discounted, charged;
    };
    Library c(34);
    std::array<Sums, groups> report;
    const Number one = constant(c, "1");
    Number amount, factor;
    for (const LineItem& item : input.items) {
      Sums& sums = report[item.group];
      c.set(amount, item.quantity, 2);
      c.add(sums.quantity, sums.quantity, amount);
      c.set(amount, item.price, 2);
      c.add(sums.price, sums.price, amount);
      c.set(factor, item.discount, 2);
      c.subtract(factor, one, factor);
      c.multiply(amount, amount, factor);
      c.add(sums.discounted, sums.discounted, amount);
      c.set(factor, item.tax, 2);
      c.add(factor, one, factor);
      c.multiply(amount, amount, factor);
      c.add(sums.charged, sums.charged, amount);
    }
    Output output;
    for (const Sums& sums : report) {
      c.print(output, sums.discounted);
      c.print(output, sums.charged);
      c.divide(amount, sums.price, sums.quantity);
      c.print(output, amount);
    }
    return output.take();
  }

  static std::string loans(const Input& input) {
    Library c(34);
    Output output;
    const Number one = constant(c, "1"), percent_months = constant(c, "1200");
    const Number term = constant(c, std::to_string(months));
    Number balance, rate, growth, payment, interest, all_interest, repaid;
    for (const Loan& loan : input.loans) {
      c.parse(balance, loan.principal);
      c.parse(rate, loan.annual_percent);
      c.divide(rate, rate, percent_months);
      c.add(growth, one, rate);
      c.power(growth, growth, term);
      c.multiply(payment, balance, rate);
      c.multiply(payment, payment, growth);
      c.subtract(growth, growth, one);
      c.divide(payment, payment, growth);
      c.round_to_cents(payment, payment);
      c.set(all_interest, 0, 0);
      for (int month = 0; month < months; ++month) {
        c.multiply_to_nearest_cent(interest, balance, rate);
        c.add(all_interest, all_interest, interest);
        c.subtract(repaid, payment, interest);
        c.subtract(balance, balance, repaid);
      }
      for (const Number* x : {&payment, &all_interest, &balance}) c.print(output, *x);
    }
    return output.take();
  }

  static std::string sorting(const Input& input) {
    Library c(34);
    std::vector<Number> values(input.values.size());
    for (std::size_t i = 0; i < values.size(); ++i) c.parse(values[i], input.values[i]);
    std::sort(values.begin(), values.end(),
              [&](const Number& a, const Number& b) { return c.order(a, b) < 0; });
    const auto hash = [&](const Number* x) { return c.hash(*x); };
    const auto equal = [&](const Number* a, const Number* b) { return c.order(*a, *b) == 0; };
    std::unordered_set<const Number*, decltype(hash), decltype(equal)> distinct(values.size(), hash,
                                                                                equal);
    for (const Number& x : values) distinct.insert(&x);
    Output output;
    for (std::size_t i = 0; i < values.size(); i += 1000) {
      c.reduce(values[i], values[i]);
      c.print(output, values[i]);
    }
    return output.take() + std::to_string(distinct.size());
  }

  struct Terms {
    Number p, q, t;
  };

  static void split(Library& c, Terms& all, std::int64_t first, std::int64_t last) {
    if (last - first == 1) {
      c.set(all.p, series::p(first), 0);
      c.set(all.q, first * first * first, 0);
      c.set(all.t, series::q_over_cube, 0);
      c.multiply(all.q, all.q, all.t);
      c.set(all.t, series::a(first), 0);
      c.multiply(all.t, all.p, all.t);
      return;
    }
    Terms right;
    split(c, all, first, (first + last) / 2);
    split(c, right, (first + last) / 2, last);
    c.multiply(all.t, all.t, right.q);
    c.multiply(right.t, all.p, right.t);
    c.add(all.t, all.t, right.t);
    c.multiply(all.p, all.p, right.p);
    c.multiply(all.q, all.q, right.q);
  }

  static std::string pi(const Input& input) {
    Library exact(999'999'999);
    Terms all;
    split(exact, all, 1, series::terms(input.pi_digits));
    Library c(input.pi_digits + series::guard_digits);
    Number value, root, divisor;
    c.sqrt(root, constant(c, "10005"));
    c.multiply(value, all.q, constant(c, "426880"));
    c.multiply(value, value, root);
    c.multiply(divisor, all.q, constant(c, std::to_string(series::a(0))));
    c.add(divisor, divisor, all.t);
    c.divide(value, value, divisor);
    return c.text(value).substr(0, input.pi_digits + 1);
  }
};

}  // namespace programs
