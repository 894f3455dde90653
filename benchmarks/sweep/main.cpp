// Sweeps the operands' length in steps of a tenth, and reports for each operation its largest jump
// in time, its growth over the last tenfold, and the cost of all nines against random digits.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <cmath>
#include <decadic/decadic.hpp>
#include <vector>

#include "timing.hpp"

namespace {

using decadic::Context;
using decadic::Decimal;

/// Steps to this many digits or fewer are shown but not judged.
constexpr std::int64_t shortest_judged = 100;

struct Workspace {
  std::string text;
  Decimal a, b, half, word, tenth;
  Context rounded, exact;
  Decimal result;

  Workspace(const std::string& first, const std::string& second)
      : text(first),
        a(first + "E-3"),
        b(second + "E-3"),
        half(second.substr(second.size() / 2) + "E-3"),
        word(second.substr(0, 9)),
        tenth("0.1"),
        rounded({.precision = std::ssize(first), .traps = {}}),
        exact({.precision = 2 * std::ssize(first)}) {}
};

struct Operation {
  const char* name;
  void (*run)(Workspace&);
};

constexpr Operation operations[] = {
    {"add", [](Workspace& w) { add(w.result, w.a, w.b, w.exact); }},
    {"subtract", [](Workspace& w) { subtract(w.result, w.a, w.half, w.rounded); }},
    {"multiply-exact", [](Workspace& w) { multiply(w.result, w.a, w.b, w.exact); }},
    {"multiply", [](Workspace& w) { multiply(w.result, w.a, w.b, w.rounded); }},
    {"square", [](Workspace& w) { multiply(w.result, w.a, w.a, w.exact); }},
    {"divide", [](Workspace& w) { divide(w.result, w.a, w.b, w.rounded); }},
    {"divide-half", [](Workspace& w) { divide(w.result, w.a, w.half, w.rounded); }},
    {"divide-word", [](Workspace& w) { divide(w.result, w.a, w.word, w.rounded); }},
    {"remainder", [](Workspace& w) { remainder(w.result, w.a, w.half, w.rounded); }},
    {"sqrt", [](Workspace& w) { sqrt(w.result, w.a, w.rounded); }},
    {"quantize", [](Workspace& w) { quantize(w.result, w.a, w.tenth, w.rounded); }},
    {"parse", [](Workspace& w) { parse(w.result, w.text, w.rounded); }},
    {"print", [](Workspace& w) { static_cast<void>(to_string(w.a)); }},
};

struct Timing {
  std::int64_t digits;
  double usual;
  double nines;
};

using Timings = std::array<std::vector<Timing>, std::size(operations)>;

/// Times every cell once, and keeps each one's least time so far.
void sweep(std::int64_t first, std::int64_t last, Timings& timings) {
  std::size_t step = 0;
  for (std::int64_t digits = first; digits <= last; digits += (digits + 9) / 10, ++step) {
    std::mt19937_64 random(digits);
    const std::string a = benchmarks::random_digits(random, digits);
    Workspace usual(a, benchmarks::random_digits(random, digits));
    Workspace nines(std::string(digits, '9'), std::string(digits, '9'));
    for (std::size_t i = 0; i < timings.size(); ++i) {
      const auto time = [&](Workspace& workspace) {
        return benchmarks::seconds_per_call(2, [&] { operations[i].run(workspace); });
      };
      if (step == timings[i].size()) timings[i].push_back({digits, HUGE_VAL, HUGE_VAL});
      Timing& least = timings[i][step];
      least = {digits, std::min(least.usual, time(usual)), std::min(least.nines, time(nines))};
    }
  }
}

struct Worst {
  double ratio = 0;
  std::int64_t digits = 0;

  void consider(double other, std::int64_t at) {
    if (at > shortest_judged && other > ratio) *this = {other, at};
  }
};

/// Prints one row, and returns whether it is within the bounds.
bool summarize(const char* name, const std::vector<Timing>& timings) {
  Worst jump;
  Worst nines;
  const Timing& last = timings.back();
  const Timing* tenth = timings.data();
  for (std::size_t i = 1; i < timings.size(); ++i) {
    jump.consider(timings[i].usual / timings[i - 1].usual, timings[i].digits);
    nines.consider(timings[i].nines / timings[i].usual, timings[i].digits);
    if (10 * timings[i].digits <= last.digits) tenth = &timings[i];
  }
  const double growth = std::log(last.usual / tenth->usual) /
                        std::log(static_cast<double>(last.digits) / double(tenth->digits));
  const bool within = jump.ratio <= 1.6 && nines.ratio <= 2;
  fmt::print("{:<15} jump {:.2f} at {:<9} nines {:.2f} at {:<9} growth n^{:.2f}{}\n", name,
             jump.ratio, jump.digits, nines.ratio, nines.digits, growth, within ? "" : "  OVER");
  return within;
}

}  // namespace

int main(int argc, char** argv) {
  CLI::App app("Exits with 1 if a step costs over 1.6 times the last, or all nines over twice");
  std::int64_t first = 1;
  std::int64_t last = 10'000'000;
  int rounds = 3;
  bool verbose = false;
  app.add_option("--from", first, "The fewest digits")->check(CLI::PositiveNumber);
  app.add_option("--to", last, "The most digits")->check(CLI::Range(1, 499'999'999));
  app.add_option("--rounds", rounds, "Timings of each cell")->check(CLI::PositiveNumber);
  app.add_flag("--verbose", verbose, "Print each cell's nanoseconds, usual and all nines");
  CLI11_PARSE(app, argc, argv);

  // Whole sweeps are repeated, so that a noisy moment spoils no cell for good.
  Timings timings;
  for (int round = 0; round < rounds; ++round) sweep(std::min(first, last), last, timings);
  for (std::size_t i = 0; verbose && i < timings.size(); ++i) {
    for (const auto [digits, usual, nines] : timings[i]) {
      fmt::print("{:<15} {:>9} {:>12.0f} {:>12.0f}\n", operations[i].name, digits, usual * 1e9,
                 nines * 1e9);
    }
  }
  bool within = true;
  for (std::size_t i = 0; i < timings.size(); ++i)
    within &= summarize(operations[i].name, timings[i]);
  return within ? 0 : 1;
}
