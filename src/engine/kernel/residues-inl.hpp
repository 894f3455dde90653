// Vectors of residues, each a whole number in a double; included once for each target.
//
// Residues are signed and reduced lazily. Bounds are on magnitudes, in units of the prime, and need
// rounding to nearest.

#if defined(DECADIC_KERNEL_RESIDUES) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_KERNEL_RESIDUES
#undef DECADIC_KERNEL_RESIDUES
#else
#define DECADIC_KERNEL_RESIDUES
#endif

#include "engine/kernel/lanes-inl.hpp"
#include "engine/kernel/primes.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

using Residues = RealVector;

HWY_INLINE Residues fetch(const double* from) { return hn::LoadU(RealLanes{}, from); }
HWY_INLINE void put(Residues x, double* to) { hn::StoreU(x, RealLanes{}, to); }

/// Arithmetic modulo one prime. A product is reduced by an estimated quotient. The difference is
/// small, so its low bits decide it: fused multiply-adds give them, or else wrapping integers.
class Modulus {
 public:
  HWY_INLINE explicit Modulus(const Prime& prime)
      : prime_(all(prime.value)), reciprocal_(all(prime.reciprocal)) {}

  /// At most 0.5. Needs x < 2^62.
  HWY_INLINE Residues reduce(Residues x) const {
#if HWY_NATIVE_FMA
    return hn::NegMulAdd(quotient(x), prime_, x);
#else
    return remainder(word(x), x);
#endif
  }

  /// At most 0.5 + 0.105 x, as three roundings put the quotient off by 3 * 2^-53 of itself.
  /// Needs x <= 7 and factor <= 0.56, which a product of two such factors again is.
  HWY_INLINE Residues times(Residues x, Residues factor) const {
    assert(is_within(x, all(7) * prime_) && is_within(factor, all(0.56) * prime_));
    const Residues high = x * factor;
#if HWY_NATIVE_FMA
    return reduce(high) + hn::MulSub(x, factor, high);
#else
    return remainder(word(x) * word(factor), high);
#endif
  }

  /// A sum of up to eight products, reduced once.
  class Sum {
   public:
#if HWY_NATIVE_FMA
    // The bias fixes the exponent of `high_`, so each step's rounding error is found exactly.
    HWY_INLINE Sum(Residues a, Residues b)
        : high_(hn::MulAdd(a, b, all(bias))), low_(hn::MulAdd(a, b, all(bias) - high_)) {}
    HWY_INLINE void add(Residues a, Residues b) {
      const Residues before = high_;
      high_ = hn::MulAdd(a, b, before);
      low_ += hn::MulAdd(a, b, before - high_);
    }
    /// At most 0.5 + s / 8, where s bounds every partial sum in units of the prime's square.
    /// Needs s < 4.
    HWY_INLINE Residues modulo(const Modulus& modulus) const {
      const Residues high = high_ - all(bias);
      return hn::NegMulAdd(modulus.quotient(high + low_), modulus.prime_, high) + low_;
    }

   private:
    static constexpr double bias = 0x1.8p101;
    Residues high_;
    Residues low_;
#else
    HWY_INLINE Sum(Residues a, Residues b) : high_(a * b), low_(word(a) * word(b)) {}
    HWY_INLINE void add(Residues a, Residues b) {
      high_ += a * b;
      low_ += word(a) * word(b);
    }
    HWY_INLINE Residues modulo(const Modulus& modulus) const {
      return modulus.reduce(modulus.remainder(low_, high_));
    }

   private:
    Residues high_;
    detail::U64 low_;
#endif
  };

 private:
  HWY_INLINE Residues quotient(Residues x) const {
    return hn::MulAdd(x, reciprocal_, all(rounder)) - all(rounder);
  }

#if !HWY_NATIVE_FMA
  static_assert(lane_count == 1);

  static HWY_INLINE detail::U64 word(Residues x) {
    return static_cast<detail::I64>(hn::GetLane(x));
  }
  HWY_INLINE Residues remainder(detail::U64 low_bits, Residues estimate) const {
    const detail::U64 multiple = hn::GetLane(to_integers(estimate * reciprocal_)) * word(prime_);
    return all(static_cast<double>(static_cast<detail::I64>(low_bits - multiple)));
  }
#endif

  Residues prime_;
  Residues reciprocal_;
};

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
