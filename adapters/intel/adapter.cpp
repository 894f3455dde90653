#include <bid_conf.h>
#include <bid_functions.h>

#include <decadic/adapter.hpp>

#include <array>
#include <string>
#include <type_traits>

namespace decadic::adapter {
namespace {

/// decimal64 if `Bid` is BID_UINT64, else decimal128.
template <class Bid>
struct Intel {
  using Number = Bid;
  using Text = TextBuffer;
  static constexpr bool is_narrow = std::is_same_v<Bid, BID_UINT64>;

  /// Calls this format's function, with as much as it takes of the rounding mode and the flags.
  template <auto narrow, auto wide, class... Arguments>
  auto call_in(_IDEC_round mode, Arguments... x) {
    constexpr auto function = std::get<(is_narrow ? 0 : 1)>(std::pair(narrow, wide));
    if constexpr (requires { function(x..., mode, &flags); }) {
      return function(x..., mode, &flags);
    } else if constexpr (requires { function(x..., &flags); }) {
      return function(x..., &flags);
    } else {
      return function(x...);
    }
  }
  template <auto narrow, auto wide, class... Arguments>
  auto call(Arguments... x) {
    return call_in<narrow, wide>(rounding, x...);
  }

  bool configure(const Context& wanted) {
    switch (wanted.rounding) {
      case Rounding::half_even: rounding = BID_ROUNDING_TO_NEAREST; break;
      case Rounding::half_up: rounding = BID_ROUNDING_TIES_AWAY; break;
      case Rounding::down: rounding = BID_ROUNDING_TO_ZERO; break;
      case Rounding::ceiling: rounding = BID_ROUNDING_UP; break;
      case Rounding::floor: rounding = BID_ROUNDING_DOWN; break;
      default: return false;
    }
    return wanted.precision == (is_narrow ? 16 : 34);
  }

  void parse(Number& number, const std::string& text) {
    number = call<bid64_from_string, bid128_from_string>(const_cast<char*>(text.c_str()));
  }
  void read(Number& number, const std::string& text) { parse(number, text); }
  void print(Text& text, Number number) {
    call<bid64_to_string, bid128_to_string>(text.reserve(64), number);
  }

  Conditions take_conditions() {
    using enum Condition;
    return conditions_of(std::exchange(flags, 0), {{BID_INVALID_EXCEPTION, invalid_operation},
                                                   {BID_ZERO_DIVIDE_EXCEPTION, division_by_zero},
                                                   {BID_OVERFLOW_EXCEPTION, overflow},
                                                   {BID_UNDERFLOW_EXCEPTION, underflow},
                                                   {BID_INEXACT_EXCEPTION, inexact}});
  }

  template <auto narrow, auto wide>
  static constexpr auto value =
      [](Intel& library, Number& result, auto... x) { result = library.call<narrow, wide>(x...); };
  /// For the operations that the specification rounds half-even in every mode.
  template <auto narrow, auto wide>
  static constexpr auto nearest = [](Intel& library, Number& result, Number x) {
    result = library.call_in<narrow, wide>(BID_ROUNDING_TO_NEAREST, x);
  };
  template <auto narrow, auto wide>
  static constexpr auto truth =
      [](Intel& library, auto... x) { return library.call<narrow, wide>(x...) != 0; };
  /// -1, 0 or 1, from a predicate that is false one way round for unequal operands.
  template <auto narrow, auto wide>
  static constexpr auto order = [](Intel& library, Number& result, Number x, Number y) {
    const int sign = library.call<narrow, wide>(y, x) - library.call<narrow, wide>(x, y);
    result = library.call<bid64_from_int32, bid128_from_int32>(sign);
  };

  static void define(Binding<Intel>& table) {
    using enum Operation;
    table.template define<add>(value<bid64_add, bid128_add>);
    table.template define<subtract>(value<bid64_sub, bid128_sub>);
    table.template define<multiply>(value<bid64_mul, bid128_mul>);
    table.template define<divide>(value<bid64_div, bid128_div>);
    table.template define<fma>(value<bid64_fma, bid128_fma>);
    table.template define<remainder>(value<bid64_fmod, bid128_fmod>);
    table.template define<remainder_near>(value<bid64_rem, bid128_rem>);
    table.template define<power>(value<bid64_pow, bid128_pow>);
    table.template define<quantize>(value<bid64_quantize, bid128_quantize>);
    table.template define<to_integral>(value<bid64_nearbyint, bid128_nearbyint>);
    table.template define<to_integral_exact>(
        value<bid64_round_integral_exact, bid128_round_integral_exact>);
    table.template define<logb>(value<bid64_logb, bid128_logb>);
    table.template define<max>(value<bid64_maxnum, bid128_maxnum>);
    table.template define<max_magnitude>(value<bid64_maxnum_mag, bid128_maxnum_mag>);
    table.template define<min>(value<bid64_minnum, bid128_minnum>);
    table.template define<min_magnitude>(value<bid64_minnum_mag, bid128_minnum_mag>);
    table.template define<next_minus>(value<bid64_nextdown, bid128_nextdown>);
    table.template define<next_plus>(value<bid64_nextup, bid128_nextup>);
    table.template define<next_toward>(value<bid64_nextafter, bid128_nextafter>);
    table.template define<copy>(value<bid64_copy, bid128_copy>);
    table.template define<copy_abs>(value<bid64_abs, bid128_abs>);
    table.template define<copy_negate>(value<bid64_negate, bid128_negate>);
    table.template define<copy_sign>(value<bid64_copySign, bid128_copySign>);
    table.template define<sqrt>(nearest<bid64_sqrt, bid128_sqrt>);
    table.template define<exp>(nearest<bid64_exp, bid128_exp>);
    table.template define<ln>(nearest<bid64_log, bid128_log>);
    table.template define<log10>(nearest<bid64_log10, bid128_log10>);
    table.template define<compare>(order<bid64_quiet_less, bid128_quiet_less>);
    table.template define<compare_total>(order<bid64_totalOrder, bid128_totalOrder>);
    table.template define<compare_total_magnitude>(
        order<bid64_totalOrderMag, bid128_totalOrderMag>);
    table.template define<less>(truth<bid64_quiet_less, bid128_quiet_less>);
    table.template define<same_quantum>(truth<bid64_sameQuantum, bid128_sameQuantum>);
    table.template define<is_canonical>(truth<bid64_isCanonical, bid128_isCanonical>);
    table.template define<is_finite>(truth<bid64_isFinite, bid128_isFinite>);
    table.template define<is_infinite>(truth<bid64_isInf, bid128_isInf>);
    table.template define<is_nan>(truth<bid64_isNaN, bid128_isNaN>);
    table.template define<is_snan>(truth<bid64_isSignaling, bid128_isSignaling>);
    table.template define<is_signed>(truth<bid64_isSigned, bid128_isSigned>);
    table.template define<is_normal>(truth<bid64_isNormal, bid128_isNormal>);
    table.template define<is_subnormal>(truth<bid64_isSubnormal, bid128_isSubnormal>);
    table.template define<is_zero>(truth<bid64_isZero, bid128_isZero>);
    table.template define<number_class>([](Intel& library, Text& text, Number x) {
      constexpr std::array names{"sNaN",  "NaN",   "-Infinity",  "-Normal", "-Subnormal",
                                 "-Zero", "+Zero", "+Subnormal", "+Normal", "+Infinity"};
      text.assign(names.at(library.call<bid64_class, bid128_class>(x)));
    });
    table.template define<scaleb>([](Intel& library, Number& result, Number x, Number y) {
      const int shift = library.call<bid64_to_int32_xint, bid128_to_int32_xint>(y);
      result = library.call<bid64_scalbn, bid128_scalbn>(x, shift);
    });
  }

  _IDEC_round rounding = BID_ROUNDING_TO_NEAREST;
  _IDEC_flags flags = 0;
};

}  // namespace
}  // namespace decadic::adapter

int main() {
  using decadic::adapter::Intel;
  constexpr bool is_debians = sizeof(LIBRARY_VERSION) > 1;
  return decadic::adapter::serve<Intel<BID_UINT64>, Intel<BID_UINT128>>({
      "name=intel",
      std::string("version=") + LIBRARY_VERSION,
      is_debians ? "caveat=Debian builds it at -O1; built at -O2 it is faster." : "caveat=",
      "formats=decimal64 decimal128",
      "roundings=half_even half_up down ceiling floor",
      "conditions=Invalid_operation Division_by_zero Overflow Underflow Inexact",
      "features=all -payloads -text_form -encodings -subset -legacy_limits -quotient_limit",
      // Where IEEE 754 and C leave a choice, or choose otherwise than the specification.
      "max,maxmag,min,minmag,nexttoward.features=-cohorts",
      "max,maxmag,min,minmag.features=-signed_zero",
      "compare,scaleb,power.features=-nans",
      "power.features=-infinities",
      "less.conditions=-all",
      "apply,tosci,fma.conditions=-Invalid_operation",
      "exp,ln,log10,power.features=-cohorts -correct_rounding",
      "exp,ln,log10,power.conditions=-all",
      // Its README's bound for decimal128; for decimal64 it says 2.
      "exp,ln,log10,power.ulps=8",
  });
}
