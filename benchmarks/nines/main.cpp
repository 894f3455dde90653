// Checks the transform's worst case, all nines, at every length and in every rounding mode.
// DECADIC_ISA chooses the vector target.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cfenv>
#include <decadic/runtime.hpp>

#include "engine/natural/nines.hpp"

int main(int argc, char** argv) {
  using decadic::detail::limbs_for;
  using decadic::detail::Shape;

  CLI::App app("Multiplies and squares all nines at each transform length");
  std::int64_t first = 1;
  std::int64_t last = 100'000'000;
  const CLI::Range lengths(std::int64_t{1}, std::int64_t{2'400'000'000});
  app.add_option("--from", first, "The fewest digits in a factor")->check(lengths);
  app.add_option("--to", last, "The most digits in a factor")->check(lengths);
  CLI11_PARSE(app, argc, argv);

  int checks = 0;
  int failures = 0;
  const std::size_t longest = Shape(2 * limbs_for(last)).size();
  for (Shape shape(2 * limbs_for(first)); shape.size() <= longest;
       shape = Shape(shape.size() + 1)) {
    for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST}) {
      std::fesetround(mode);
      ++checks;
      if (decadic::detail::multiplies_nines(shape)) continue;
      ++failures;
      fmt::print("wrong at length {} in rounding mode {}\n", shape.size(), mode);
    }
  }
  fmt::print("{}: {} of {} checks wrong, at lengths up to {} limbs\n", decadic::vector_target(),
             failures, checks, longest);
  return failures == 0 ? 0 : 1;
}
