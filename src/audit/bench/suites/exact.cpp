// Results that need no rounding, at the smallest simple precision that holds them.

#include <algorithm>
#include <cstdlib>

#include "audit/bench/suite.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit::bench {
namespace exact {
namespace {

struct Scales {
  std::int64_t first;
  std::int64_t second;
};

Scales scales(const Draw& draw) {
  constexpr std::array<Scales, datasets_per_workload> by_dataset{{{0, 2}, {8, 18}, {28, 0}}};
  return by_dataset[draw.dataset];
}

std::string nonzero_digits(const Draw& draw, std::int64_t length) {
  std::string digits(length, '1');
  for (char& digit : digits) digit = static_cast<char>('1' + draw.random.below(9));
  return digits;
}

std::string scaled(const Draw& draw, std::int64_t scale) {
  return Draw::text(nonzero_digits(draw, draw.digits), -scale);
}
std::string first(const Draw& draw) { return scaled(draw, scales(draw).first); }
std::string second(const Draw& draw) { return scaled(draw, scales(draw).second); }

Fixture sum(const Draw& draw) {
  const std::int64_t gap = std::abs(scales(draw).first - scales(draw).second);
  return {{first(draw), second(draw)}, draw.digits + gap + 4};
}

Fixture product(const Draw& draw) { return {{first(draw), second(draw)}, 2 * draw.digits + 4}; }

/// The addend has the second scale, so it lies the first scale away from the product.
Fixture fused(const Draw& draw) {
  return {{first(draw), second(draw), second(draw)}, 3 * draw.digits + scales(draw).first + 4};
}

Fixture square(const Draw& draw) { return {{first(draw), "2"}, 2 * draw.digits + 4}; }

Fixture quotient(const Draw& draw) {
  const std::string divisor = std::array{"2", "8", "25"}[draw.dataset];
  return {{first(draw), divisor}, draw.digits + std::ssize(divisor) + 4};
}

/// The square of a root that begins 1 or 2 has an odd length; of one that begins 4 to 9, an even.
Fixture perfect_square(const Draw& draw) {
  std::string root = nonzero_digits(draw, (draw.digits + 1) / 2);
  const bool odd = draw.digits % 2 == 1;
  root[0] = static_cast<char>(odd ? draw.random.between('1', '2') : draw.random.between('4', '9'));
  root = Draw::text(root, -scales(draw).first / 2);
  const Case question{Operation::multiply, {root, root}, {.precision = draw.digits}};
  return {{oracle::evaluate(question).result}, draw.digits + 4};
}

Fixture own_quantum(const Draw& draw) {
  return {{first(draw), Draw::text("1", -scales(draw).first)}, draw.digits + 4};
}

Fixture own_exponent(const Draw& draw) {
  return {{first(draw), std::to_string(-scales(draw).first)}, draw.digits + 4};
}

Fixture no_shift(const Draw& draw) { return {{first(draw), "0"}, draw.digits + 4}; }
Fixture integer(const Draw& draw) { return {{scaled(draw, 0)}, draw.digits + 4}; }
Fixture pair(const Draw& draw) { return {{first(draw), second(draw)}, draw.digits + 3}; }

Context context(std::int64_t precision) {
  return {.precision = precision, .rounding = Rounding::down};
}

}  // namespace
}  // namespace exact

const Suite& exact_suite() {
  using O = Operation;
  static const Suite suite{.name = "exact",
                           .series = {{O::add, "general", exact::sum},
                                      {O::subtract, "general", exact::sum},
                                      {O::multiply, "general", exact::product},
                                      {O::fma, "general", exact::fused},
                                      {O::power, "exponent 2", exact::square},
                                      {O::divide, "by 2, 8, 25", exact::quotient},
                                      {O::divide_integer, "by 2, 8, 25", exact::quotient},
                                      {O::remainder, "by 2, 8, 25", exact::quotient},
                                      {O::sqrt, "perfect square", exact::perfect_square},
                                      {O::quantize, "own exponent", exact::own_quantum},
                                      {O::rescale, "own exponent", exact::own_exponent},
                                      {O::scaleb, "shift of 0", exact::no_shift},
                                      {O::plus, "integer", exact::integer},
                                      {O::minus, "integer", exact::integer},
                                      {O::abs, "integer", exact::integer},
                                      {O::reduce, "integer", exact::integer},
                                      {O::to_integral, "integer", exact::integer},
                                      {O::to_integral_exact, "integer", exact::integer},
                                      {O::compare, "general", exact::pair}},
                           .sizes = {1, 4, 8, 16, 18, 28, 64, 256, 1'024, 4'096, 8'192, 10'000,
                                     16'384, 20'000, 65'536, 262'144, 1'000'000},
                           .context = exact::context,
                           .exact_results = true,
                           .alike_datasets = false};
  return suite;
}

}  // namespace decadic::audit::bench
