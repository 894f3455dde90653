#pragma once

// The choice of instruction set. A kernel's source includes this first, then compiles itself once
// for each target through hwy/foreach_target.h, and calls the right copy with DECADIC_DISPATCH.

#define HWY_IS_DEBUG_BUILD 0  // Its assertions would need Highway's library.
#define HWY_BROKEN_EMU128 1   // The fallback is one lane wide with every compiler.
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#ifdef __aarch64__
// Highway's versions differ in what they call NEON without AES, so it picks the compiler's own.
#define HWY_DISABLED_TARGETS (~(HWY_SCALAR | HWY_BASELINE_NEON))
#else
#define HWY_BASELINE_TARGETS HWY_SCALAR
#define HWY_DISABLED_TARGETS (~(HWY_SCALAR | HWY_AVX2 | HWY_AVX3))
#endif

namespace decadic::kernel {

enum class Target { scalar, neon, avx2, avx512 };

inline constexpr int target_priority = 101;

/// Set by a constructor of that priority; code that runs before then gets the scalar kernels.
[[gnu::visibility("hidden")]] extern constinit Target active_target;

}  // namespace decadic::kernel

#if defined(__x86_64__)
#define DECADIC_DISPATCH(function)                       \
  (active_target == Target::avx2     ? &N_AVX2::function \
   : active_target == Target::avx512 ? &N_AVX3::function \
                                     : &N_SCALAR::function)
#elif defined(__aarch64__)
#define DECADIC_DISPATCH(function) \
  (active_target == Target::neon ? &HWY_STATIC_DISPATCH(function) : &N_SCALAR::function)
#else
#define DECADIC_DISPATCH(function) (&N_SCALAR::function)
#endif

// The same for work too short to fill a vector of AVX-512, whose processors have AVX2.
#ifdef __x86_64__
#define DECADIC_DISPATCH_TO_FOUR_LANES(function) \
  (active_target != Target::scalar ? &N_AVX2::function : &N_SCALAR::function)
#else
#define DECADIC_DISPATCH_TO_FOUR_LANES DECADIC_DISPATCH
#endif

#define DECADIC_DISPATCH_BY_LENGTH(function, is_long) \
  ((is_long) ? DECADIC_DISPATCH(function) : DECADIC_DISPATCH_TO_FOUR_LANES(function))
