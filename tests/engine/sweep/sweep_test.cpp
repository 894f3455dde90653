// Every pair of operand lengths up to 80 with every number of dropped digits, beside the oracle. A
// fault that is one digit wide escapes a random hunt. Most cases are ties, or a unit from one.

#include <gmpxx.h>

#include "audit/oracle/oracle.hpp"
#include "engine/api/samples.hpp"

namespace decadic {
namespace {

using audit::Operation;
using Integer = mpz_class;

constexpr int longest = 80;
constexpr int wide_enough = 2 * longest + 10;

const Integer& ten_to(int exponent) {
  static const auto powers = [] {
    std::vector<Integer> table{1};
    while (table.size() < 4 * longest) table.emplace_back(table.back() * 10);
    return table;
  }();
  return powers.at(exponent);
}

class Sweep : public testing::Test {
 protected:
  /// Calls `visit(a_digits, b_digits, dropped)` for each cell, more often where the tiers meet.
  /// `cells(a_digits, b_digits)` is the most digits to drop.
  template <class Cells, class Visit>
  void each_cell(Cells cells, Visit visit) {
    for (int a = 1; a <= longest; ++a) {
      for (int b = 1; b <= longest; ++b) {
        const int visits = std::max(a, b) <= 20 ? 8 : 1;
        for (int i = 0; i < visits * cells(a, b); ++i) {
#ifndef NDEBUG
          if (!random_.one_in(100)) continue;  // A checking build is that much slower.
#endif
          visit(a, b, 1 + i / visits);
          if (HasFailure()) return;
        }
      }
    }
  }

  Integer any(int digits) { return Integer(random_.digits(digits)); }

  /// x with its last `count` digits at a half or at nothing, or a unit from there.
  Integer near_tie(const Integer& x, int count) {
    const Integer half = random_.one_in(5) ? Integer(0) : ten_to(count) / 2;
    return abs(x - x % ten_to(count) + half + random_.between(-1, 1));
  }

  /// Two factors of about these lengths whose product is next to a tie at `dropped` digits.
  std::pair<Integer, Integer> factors(int a_digits, int b_digits, int dropped) {
    Integer a = any(a_digits);
    Integer b = any(b_digits);
    if (random_.one_in(5)) return {a, b};
    Integer& free = a_digits > b_digits ? a : b;
    Integer& fixed = a_digits > b_digits ? b : a;
    const Integer wanted = near_tie(a * b, dropped);
    if (dropped >= std::max(a_digits, b_digits)) {
      free = std::min<Integer>(wanted / fixed + random_.below(2),
                               ten_to(std::max(a_digits, b_digits)) - 1);
      return {a, b};
    }
    fixed += random_.pick({1, 3, 7, 9}) - fixed % 10;
    Integer inverse;
    mpz_invert(inverse.get_mpz_t(), fixed.get_mpz_t(), ten_to(dropped).get_mpz_t());
    free += wanted * inverse % ten_to(dropped) - free % ten_to(dropped);
    return {a, b};
  }

  struct Quotient {
    Integer dividend;
    Integer divisor;
    int exponent;  ///< Of the quotient's last digit kept.
  };

  /// A division that is next to a tie after `kept` digits, as far as its lengths allow.
  Quotient quotient(int a_digits, int b_digits, int kept) {
    const Integer divisor = any(b_digits);
    const Integer whole = divisor * (any(kept + 1) / 10 * 10 + random_.pick({5, 5, 5, 0}));
    const int surplus = static_cast<int>(whole.get_str().size()) - a_digits;
    const Integer cut = surplus > 0 ? Integer(whole / ten_to(surplus)) : whole * ten_to(-surplus);
    return {abs(cut + random_.between(-1, 1)), divisor, 1 - surplus};
  }

  std::string operand(const Integer& size, int exponent, bool negative) {
    return (negative ? "-" : "") + size.get_str() + "E" + std::to_string(exponent);
  }
  std::string operand(const Integer& size, int exponent = 0) {
    return operand(size, exponent, random_.one_in(2));
  }

  /// A precision that a result of this many digits fits.
  int room_for(int digits) {
    return random_.one_in(2) ? wide_enough : std::max(digits, digits <= 18 ? 18 : 38);
  }

  void expect_as_oracle(Operation operation, int precision,
                        const std::array<std::string, 3>& operands) {
    const auto mode = random_.below(random_.one_in(3) ? 8 : 3);
    const audit::Outcome expected = audit::oracle::evaluate(
        {operation, operands, {precision, static_cast<audit::Rounding>(mode)}});
    Context context{{.precision = precision, .rounding = static_cast<Rounding>(mode), .traps = {}}};
    const std::string actual = text(computed(operation, operands, context));
    const Conditions flags = context.flags();
    if (actual == expected.result &&
        flags.has(Condition::inexact) == expected.conditions.has(audit::Condition::inexact) &&
        flags.has(Condition::rounded) == expected.conditions.has(audit::Condition::rounded)) {
      return;
    }
    ADD_FAILURE() << testing::PrintToString(operands) << " at " << precision << " digits in "
                  << audit::rounding_names[mode] << " gave " << actual << ' ' << to_string(flags)
                  << ", not " << expected.result;
  }

  Random random_{1};

 private:
  static Decimal computed(Operation operation, const std::array<std::string, 3>& operands,
                          Context& context) {
    const Decimal a{operands[0]};
    const Decimal b{operands[1]};
    switch (operation) {
      case Operation::add: return add(a, b, context);
      case Operation::multiply: return multiply(a, b, context);
      case Operation::divide: return divide(a, b, context);
      case Operation::quantize: return quantize(a, b, context);
      case Operation::round_to_places: return round_to_places(a, std::stoi(operands[1]), context);
      case Operation::multiply_to_places:
        return multiply_to_places(a, b, std::stoi(operands[2]), context);
      default: return divide_to_places(a, b, std::stoi(operands[2]), context);
    }
  }
};

TEST_F(Sweep, OneOperand) {
  each_cell([](int digits, int turn) { return turn <= 12 ? digits + 3 : 0; },
            [&](int digits, int /*turn*/, int dropped) {
              const std::string x = operand(near_tie(any(digits), dropped), -dropped - 2);
              const int precision = room_for(digits - dropped + 1);
              expect_as_oracle(Operation::round_to_places, precision, {x, "2"});
              expect_as_oracle(Operation::quantize, precision, {x, "0.01"});
            });
}

TEST_F(Sweep, Products) {
  each_cell([](int a, int b) { return a + b + 2; },
            [&](int a_digits, int b_digits, int dropped) {
              const auto [a, b] = factors(a_digits, b_digits, dropped);
              const std::string x = operand(a, -dropped);
              const std::string y = operand(b);
              const int kept = static_cast<int>(Integer(a * b).get_str().size()) - dropped;
              expect_as_oracle(Operation::multiply_to_places, room_for(kept + 1), {x, y, "0"});
              if (kept > 0) expect_as_oracle(Operation::multiply, kept, {x, y});
            });
}

TEST_F(Sweep, Quotients) {
  each_cell([](int /*a*/, int /*b*/) { return longest; },
            [&](int a_digits, int b_digits, int kept) {
              const auto [a, b, exponent] = quotient(a_digits, b_digits, kept);
              const std::string x = operand(a);
              const std::string y = operand(b);
              expect_as_oracle(Operation::divide, kept, {x, y});
              // The shortest quotients also stand for those with no digit at the place.
              const int places = -exponent - (kept <= 2 ? static_cast<int>(random_.below(4)) : 0);
              expect_as_oracle(Operation::divide_to_places, room_for(kept + 1),
                               {x, y, std::to_string(places)});
            });
}

TEST_F(Sweep, Sums) {
  each_cell([](int a, int b) { return std::max(a, b) + 8; },
            [&](int a_digits, int b_digits, int dropped) {
              // a stands `gap` digits above b, and reaches past those that are dropped.
              const int least = dropped < b_digits ? 0 : std::max(dropped + 1 - a_digits, 0);
              const int gap = least + static_cast<int>(random_.below(random_.pick({1, 3, 45})));
              const int sign = random_.pick({1, -1});
              Integer a = any(a_digits);
              Integer b = sign * any(b_digits);
              const Integer sum = a * ten_to(gap) + b;
              const Integer change = sgn(sum) * near_tie(abs(sum), dropped) - sum;
              if (dropped < b_digits) {
                b += change;
              } else if (gap <= b_digits) {
                a += change / ten_to(gap);
                b += change % ten_to(gap);
              }
              const auto digits = Integer(abs(a * ten_to(gap) + b)).get_str().size();
              const bool negative = random_.one_in(2);
              std::array<std::string, 3> operands{operand(abs(a), gap, negative != (a < 0)),
                                                  operand(abs(b), 0, negative != (b < 0))};
              if (random_.one_in(2)) std::swap(operands[0], operands[1]);
              expect_as_oracle(Operation::add, std::max(static_cast<int>(digits) - dropped, 1),
                               operands);
            });
}

}  // namespace
}  // namespace decadic
