#include "engine/kernel/target.hpp"

#include <array>
#include <cstdlib>

#include "decadic/runtime.hpp"

namespace decadic {
namespace kernel {
namespace {

constexpr std::array<std::string_view, 4> target_names{"scalar", "neon", "avx2", "avx512"};

bool processor_has(Target target) {
#if defined(__x86_64__)
  __builtin_cpu_init();
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                    __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  if (target == Target::avx2) return avx2;
  if (target == Target::avx512) {
    return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  }
#elif defined(__aarch64__)
  if (target == Target::neon) return true;
#endif
  return target == Target::scalar;
}

[[gnu::constructor(target_priority)]] void choose_target() {
  const char* forced = std::getenv("DECADIC_ISA");
  for (std::size_t i = 0; i < target_names.size(); ++i) {
    if (!processor_has(static_cast<Target>(i))) continue;
    active_target = static_cast<Target>(i);
    if (forced != nullptr && target_names[i] == forced) return;
  }
}

}  // namespace

constinit Target active_target = Target::scalar;

}  // namespace kernel

std::string_view vector_target() noexcept {
  return kernel::target_names[static_cast<std::size_t>(kernel::active_target)];
}

}  // namespace decadic
