#include <decadic/decadic.hpp>

#include "cell.hpp"

namespace {

using benchmarks::Operation;
using decadic::Context;
using decadic::Decimal;

class Engine : public benchmarks::Contender {
 public:
  explicit Engine(const benchmarks::Cell& cell)
      : cell_(cell),
        context_({.precision = cell.precision, .traps = {}}),
        results_(cell.operands.size()) {
    for (const auto& [a, b, c] : cell.operands) {
      a_.emplace_back(a);
      b_.emplace_back(b);
      c_.emplace_back(c);
    }
  }

  std::string answer(std::size_t index) override {
    context_.clear_flags();
    run({index, index + 1});
    if (cell_.operation == Operation::to_string) return to_string(a_[index]);
    const bool inexact = context_.flags().has(decadic::Condition::inexact);
    return to_string(results_[index]) + (inexact ? " inexact" : "");
  }

  void run(const benchmarks::Turn& turn) override {
    const auto each = [&](auto step) {
      const auto fresh = [step](std::size_t i) {
        Decimal result;
        step(result, i);
        asm volatile("" : : "m"(result));
      };
      take(
          turn, [step, results = results_.data()](std::size_t i) { step(results[i], i); }, fresh);
    };
    Context& context = context_;
    const Decimal* const a = a_.data();
    const Decimal* const b = b_.data();
    const Decimal* const c = c_.data();
#define EACH(name, ...) \
  case Operation::name: \
    return each(        \
        [=, &context](Decimal& result, std::size_t i) { name(result, __VA_ARGS__, context); })
    switch (cell_.operation) {
      EACH(add, a[i], b[i]);
      EACH(subtract, a[i], b[i]);
      EACH(multiply, a[i], b[i]);
      EACH(fma, a[i], b[i], c[i]);
      EACH(divide, a[i], b[i]);
      EACH(divide_integer, a[i], b[i]);
      EACH(remainder, a[i], b[i]);
      EACH(remainder_near, a[i], b[i]);
      EACH(sqrt, a[i]);
      EACH(quantize, a[i], b[i]);
      EACH(to_integral, a[i]);
      EACH(reduce, a[i]);
      EACH(plus, a[i]);
      EACH(compare, a[i], b[i]);
      case Operation::parse:
        return each(
            [&](Decimal& result, std::size_t i) { parse(result, cell_.operands[i][0], context); });
      case Operation::to_string:
        return each(
            [=](Decimal& /*result*/, std::size_t i) { static_cast<void>(to_string(a[i])); });
    }
#undef EACH
  }

 private:
  const benchmarks::Cell& cell_;
  Context context_;
  std::vector<Decimal> a_, b_, c_, results_;
};

}  // namespace

std::unique_ptr<benchmarks::Contender> load_decadic(const benchmarks::Cell& cell) {
  return std::make_unique<Engine>(cell);
}
