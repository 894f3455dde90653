// Times each whole program in its three versions, and compares what they print.

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cmath>

#include "audit/generate/random.hpp"
#include "programs.hpp"
#include "race.hpp"

namespace programs {
namespace {

std::string with_places(std::int64_t unscaled, int places) {
  std::string text = fmt::format("{:0{}}", unscaled, places + 1 + (unscaled < 0));
  return text.insert(text.size() - places, ".");
}

Input generate(std::int64_t size) {
  decadic::audit::Random random{1};
  Input input;
  input.pi_digits = size;
  for (std::int64_t i = 0; i < size; ++i) {
    // Call lengths are exponential, with a mean of three minutes.
    const double uniform = static_cast<double>(random.between(1, 1'000'000)) / 1e6;
    input.call_seconds.push_back(std::to_string(1 + std::lround(-180 * std::log(uniform))));
    input.items.push_back({100 * random.between(1, 50), random.between(90'000, 10'500'000),
                           random.between(0, 10), random.between(0, 8),
                           static_cast<int>(random.below(groups))});
    const std::int64_t value = random.between(-9'999'999, 9'999'999);
    input.values.push_back(with_places(value, static_cast<int>(random.between(2, 4))));
    if (i % months == 0) {
      input.loans.push_back({with_places(random.between(5'000'000, 90'000'000), 2),
                             with_places(random.between(1'000, 9'999), 3)});
    }
  }
  return input;
}

void compare(const std::string& name, Program Version::*program, const Input& input, int rounds) {
  std::vector<std::function<std::string()>> entrants;
  for (const Version* version : {&with_libmpdec, &with_operators, &with_c_interface}) {
    entrants.emplace_back([&, version] { return (version->*program)(input); });
  }
  const std::vector<double> seconds = race(name, rounds, entrants);
  fmt::print("{:10}{:9.1f} ms", name, 1e3 * seconds[0]);
  for (const double ours : {seconds[1], seconds[2]}) {
    fmt::print("{:9.1f} ms {:5.1f}x", 1e3 * ours, seconds[0] / ours);
  }
  fmt::print("\n");
}

}  // namespace
}  // namespace programs

int main(int argc, char** argv) {
  using programs::Version;
  const std::map<std::string, programs::Program Version::*> all{{"billing", &Version::billing},
                                                                {"pricing", &Version::pricing},
                                                                {"loans", &Version::loans},
                                                                {"sorting", &Version::sorting},
                                                                {"pi", &Version::pi}};
  std::vector<std::string> names;
  std::int64_t size = 1'000'000;
  int rounds = 5;
  CLI::App app{"Times whole programs on libmpdec and on decadic"};
  app.add_option("programs", names, "All by default")->check(CLI::IsMember(all));
  app.add_option("--size", size, "Rows, or digits of pi")->check(CLI::Range(100, 5'000'000));
  app.add_option("--rounds", rounds)->check(CLI::PositiveNumber);
  CLI11_PARSE(app, argc, argv);

  const programs::Input input = programs::generate(size);
  fmt::print("{:10}{:>12}{:>19}{:>19}\n", "", "libmpdec", "operators", "C interface");
  for (const auto& [name, program] : all) {
    if (names.empty() || std::count(names.begin(), names.end(), name) != 0) {
      programs::compare(name, program, input, rounds);
    }
  }
}
