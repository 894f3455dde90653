#pragma once

// What the programs that time long operands share.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <random>
#include <string>

namespace benchmarks {

/// The seconds that one call takes, in the fastest of `batches` batches of a millisecond or more.
template <class Work>
double seconds_per_call(int batches, Work work) {
  using Clock = std::chrono::steady_clock;
  double best = 1e300;
  for (std::int64_t calls = 1; batches != 0;) {
    const Clock::time_point start = Clock::now();
    for (std::int64_t i = 0; i < calls; ++i) work();
    const double elapsed = std::chrono::duration<double>(Clock::now() - start).count();
    if (elapsed < 1e-3) {
      calls *= 2;
    } else {
      best = std::min(best, elapsed / static_cast<double>(calls));
      --batches;
    }
  }
  return best;
}

/// The first and the last are not zero.
inline std::string random_digits(std::mt19937_64& random, std::int64_t count) {
  std::string digits(count, '0');
  for (char& digit : digits) digit = static_cast<char>('0' + random() % 10);
  digits.front() = static_cast<char>('1' + random() % 9);
  digits.back() = static_cast<char>('1' + random() % 9);
  return digits;
}

}  // namespace benchmarks
