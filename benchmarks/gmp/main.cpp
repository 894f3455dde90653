// Times multiplication and division beside GMP, which gets binary integers of the same size and is
// spared every conversion.

#include <fmt/format.h>
#include <gmpxx.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <decadic/decadic.hpp>
#include <vector>

#include "timing.hpp"

namespace {

using benchmarks::seconds_per_call;

/// Prints one row, and returns the geometric mean of its two ratios.
double compare_at(std::int64_t digits, int batches) {
  std::mt19937_64 random(digits);
  const decadic::Decimal a(benchmarks::random_digits(random, digits));
  const decadic::Decimal b(benchmarks::random_digits(random, digits));
  decadic::Context exact({.precision = 2 * digits});
  decadic::Context rounded({.precision = digits});
  decadic::Decimal result;

  gmp_randclass bits(gmp_randinit_default);
  const auto width = static_cast<mp_bitcnt_t>(std::log2(10.0) * static_cast<double>(digits));
  const mpz_class x = bits.get_z_bits(width);
  const mpz_class y = bits.get_z_bits(width);
  const mpz_class dividend = x << width;
  mpz_class integer;

  const double product = seconds_per_call(batches, [&] { multiply(result, a, b, exact); });
  const double their_product = seconds_per_call(batches, [&] { integer = x * y; });
  const double quotient = seconds_per_call(batches, [&] { divide(result, a, b, rounded); });
  const double their_quotient = seconds_per_call(batches, [&] { integer = dividend / y; });
  fmt::print("{:>11} {:>12.1f} {:>12.1f} {:>6.2f} {:>12.1f} {:>12.1f} {:>6.2f}\n", digits,
             product * 1e6, their_product * 1e6, their_product / product, quotient * 1e6,
             their_quotient * 1e6, their_quotient / quotient);
  return std::sqrt(their_product / product * their_quotient / quotient);
}

}  // namespace

int main(int argc, char** argv) {
  CLI::App app("Times an exact product and a full-length quotient beside GMP, in microseconds");
  std::vector<std::int64_t> sizes{500'000, 700'000, 1'000'000, 2'000'000, 5'000'000, 10'000'000};
  int batches = 3;
  app.add_option("digits", sizes, "The operands' lengths")->check(CLI::Range(1, 499'999'999));
  app.add_option("--batches", batches, "Timings of each cell")->check(CLI::PositiveNumber);
  CLI11_PARSE(app, argc, argv);

  fmt::print("{:>11} {:>12} {:>12} {:>6} {:>12} {:>12} {:>6}\n", "digits", "multiply", "GMP",
             "ratio", "divide", "GMP", "ratio");
  double logarithms = 0;
  for (const std::int64_t digits : sizes) logarithms += std::log(compare_at(digits, batches));
  fmt::print("geometric mean {:.2f}\n", std::exp(logarithms / static_cast<double>(sizes.size())));
}
