// The engine in a process that forks, or that has changed the floating-point unit's modes.

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <thread>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "engine/api/samples.hpp"

namespace decadic {
namespace {

// In a checking build, the sanitizer's own allocator can be locked when the process forks.
#ifdef NDEBUG
/// Each width of precision has tables of its own, which its first call builds.
void take_first_logarithms() {
  for (int precision = 5; precision < 190; precision += 19) {
    Context context{Settings{.precision = precision}};
    (void)ln(7, context);
  }
}

/// Exits with the number of children, forked during the first calls, that did not finish theirs.
[[noreturn]] void fork_during_first_logarithms() {
  std::atomic<bool> done = false;
  std::thread first([&] {
    take_first_logarithms();
    done = true;
  });
  for (int children = 0; !done && children < 8; ++children) {
    if (fork() != 0) continue;
    alarm(20);
    take_first_logarithms();
    _exit(0);
  }
  first.join();
  int hung = 0;
  for (int status = 0; wait(&status) > 0;) hung += status != 0;
  _exit(hung);
}

TEST(ProcessDeathTest, AForkedChildDoesNotWaitForTables) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // Starts the program anew, with no tables.
  EXPECT_EXIT(fork_during_first_logarithms(), testing::ExitedWithCode(0), "");
}
#endif

#ifdef __x86_64__
TEST(Process, SubnormalNumbersSurviveFastMath) {
  const auto convert = [] {
    return std::tuple{
        text(from_double_exact(1e-310)),          text(from_double_shortest(-1e-310)),
        text(from_double_exact(1e-40F)),          text(from_double_shortest(1e-40F)),
        std::bit_cast<long>(to_double(1e-310_d)), std::bit_cast<int>(to_float(1e-40_d))};
  };
  const auto expected = convert();
  EXPECT_EQ(std::get<1>(expected), "-1E-310");
  const unsigned modes = _mm_getcsr();
  _mm_setcsr(modes | 0x8040);  // Flush to zero and subnormals are zero, as -ffast-math links in.
  const auto actual = convert();
  _mm_setcsr(modes);
  EXPECT_EQ(actual, expected);
}
#endif

}  // namespace
}  // namespace decadic
