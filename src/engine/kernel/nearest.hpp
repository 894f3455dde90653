#pragma once

#ifdef __x86_64__
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace decadic::kernel {

/// Whether the processor's mode is the usual one: in no other do both sums round to one.
inline bool rounds_to_nearest() {
  static const volatile double tiny = 0x1p-100;
  return 1 + tiny == 1 - tiny;
}

/// While it lives, floating-point operations round to nearest, keep subnormal numbers and never
/// trap. Afterwards the caller has its mode and its flags back.
class RoundToNearest {
 public:
  RoundToNearest(const RoundToNearest&) = delete;
#ifdef __x86_64__
  // <cfenv> would also save the x87 unit, which takes as long as a short transform.
  RoundToNearest() : saved_(_mm_getcsr()) { _mm_setcsr(_MM_MASK_MASK); }
  ~RoundToNearest() { _mm_setcsr(saved_); }

 private:
  unsigned saved_;
#else
  RoundToNearest() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~RoundToNearest() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_;
#endif
};

}  // namespace decadic::kernel
