// Tries values around each threshold of src/engine/natural/thresholds.hpp, on sizes around it. A
// value's score is the geometric mean of its times, against that of the present value.

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "engine/natural/divide.hpp"
#include "engine/natural/root.hpp"
#include "engine/natural/thresholds.hpp"
#include "timing.hpp"

namespace decadic::detail {
namespace {

struct Trial {
  const char* name;
  std::size_t& threshold;
  std::size_t least_size;
  std::size_t most_size;
  void (*work)(Limbs a, Limbs b);
};

const Trial trials[] = {
    {"unrolled", thresholds.unrolled, 10, 400,
     [](Limbs a, Limbs b) {
       for (const std::size_t size : {1, 2, 4, 8}) product(a, b.first(size));
     }},
    {"transform", thresholds.transform, 64, 600,
     [](Limbs a, Limbs b) {
       product(a, b);
       product(a, b.first(b.size() / 4));
       product_floor(a, b, a.size());
     }},
    {"newton_quotient", thresholds.newton_quotient, 100, 1500,
     [](Limbs a, Limbs b) {
       quotient_floor(a, a.size(), b);
       quotient_floor(a, 0, b.first(b.size() / 4));
     }},
    {"by_hand", thresholds.by_hand, 5, 60,
     [](Limbs a, Limbs b) {
       for (const std::size_t fewer : {0, 1, 2}) divided(a, b.subspan(fewer));
     }},
    {"newton_root", thresholds.newton_root, 200, 3000,
     [](Limbs a, Limbs) { root_floor(a, a.size()); }},
};

double mean_seconds(const Trial& trial) {
  std::mt19937_64 random(trial.most_size);
  std::vector<Limb> limbs(2 * trial.most_size);
  for (Limb& limb : limbs) limb = 1 + random() % (limb_base - 1);
  double logarithms = 0;
  int count = 0;
  for (std::size_t size = trial.least_size; size <= trial.most_size;
       size += size / 7 + 1, ++count) {
    logarithms += std::log(benchmarks::seconds_per_call(
        3, [&] { trial.work(Limbs(limbs).first(size), Limbs(limbs).last(size)); }));
  }
  return std::exp(logarithms / count);
}

void tune(const Trial& trial) {
  const std::size_t present = trial.threshold;
  const double present_seconds = mean_seconds(trial);
  fmt::print("{} = {}:", trial.name, present);
  for (const std::size_t percent : {25, 50, 70, 85, 120, 140, 200, 400}) {
    trial.threshold = present * percent / 100;
    fmt::print("  {} {:.3f}", trial.threshold, mean_seconds(trial) / present_seconds);
  }
  fmt::print("\n");
  trial.threshold = present;
}

}  // namespace
}  // namespace decadic::detail

int main() {
  for (const auto& trial : decadic::detail::trials) tune(trial);
}
