extern "C" {
#include <decNumber.h>
}

#include <decadic/adapter.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <string>

// This build's public decimal64 functions use BID. Its DPD ones have no header.
extern "C" {
void decode_32(const void* bits, decNumber* number) asm("__dpd32ToNumber");
void decode_64(const void* bits, decNumber* number) asm("__dpd64ToNumber");
void decode_128(const void* bits, decNumber* number) asm("__dpd128ToNumber");
void encode_32(void* bits, const decNumber* number, decContext* context) asm("__dpd32FromNumber");
void encode_64(void* bits, const decNumber* number, decContext* context) asm("__dpd64FromNumber");
void encode_128(void* bits, const decNumber* number, decContext* context) asm("__dpd128FromNumber");
}

namespace decadic::adapter {
namespace {

struct DecNumber {
  /// The caller provides the storage, and so must know beforehand how long a result can be.
  class Number {
   public:
    decNumber* with_room(std::int64_t digits) {
      if (digits > capacity_) {
        void* const storage =
            std::malloc(sizeof(decNumber) + digits / DECDPUN * sizeof(decNumberUnit) + 8);
        if (storage == nullptr) throw std::bad_alloc();
        value_.reset(static_cast<decNumber*>(storage));
        capacity_ = digits;
      }
      return value_.get();
    }
    const decNumber* get() const { return value_.get(); }

   private:
    struct Free {
      void operator()(decNumber* value) const { std::free(value); }
    };
    std::unique_ptr<decNumber, Free> value_;
    std::int64_t capacity_ = -1;
  };
  using Text = TextBuffer;

  bool configure(const Context& wanted) {
    constexpr std::array modes{DEC_ROUND_HALF_EVEN, DEC_ROUND_HALF_UP, DEC_ROUND_HALF_DOWN,
                               DEC_ROUND_DOWN,      DEC_ROUND_UP,      DEC_ROUND_CEILING,
                               DEC_ROUND_FLOOR,     DEC_ROUND_05UP};
    context.digits = static_cast<std::int32_t>(wanted.precision);
    context.emin = static_cast<std::int32_t>(wanted.emin);
    context.emax = static_cast<std::int32_t>(wanted.emax);
    context.round = modes[static_cast<std::size_t>(wanted.rounding)];
    context.clamp = wanted.clamp;
    return wanted.extended && wanted.precision <= DEC_MAX_DIGITS && wanted.emin >= DEC_MIN_EMIN &&
           wanted.emax <= DEC_MAX_EMAX;
  }

  static void read(Number& number, const std::string& text) {
    if (text.starts_with('#')) return decode(number, text);
    decContext widest{DEC_MAX_DIGITS, DEC_MAX_EMAX, DEC_MIN_EMIN, DEC_ROUND_HALF_EVEN, 0, 0, 0};
    decNumberFromString(number.with_room(std::ssize(text)), text.c_str(), &widest);
    if ((widest.status & (DEC_Rounded | DEC_Clamped)) != 0) {
      throw Unsupported("an operand's exponent is beyond the library's range");
    }
  }
  void parse(Number& number, const std::string& text) {
    decNumberFromString(number.with_room(context.digits), text.c_str(), &context);
  }
  static char* room_for(Text& text, const Number& number) {
    return text.reserve(number.get()->digits + 14);
  }
  static void print(Text& text, const Number& number) {
    decNumberToString(number.get(), room_for(text, number));
  }

  static void decode(Number& number, const std::string& text) {
    const Bits bits = bits_from_hex(text);
    const auto function = text.size() == 9 ? decode_32 : text.size() == 17 ? decode_64 : decode_128;
    function(&bits, number.with_room(34));
  }
  std::string encode(const Number& number, Encoding encoding) {
    Bits bits = 0;
    const auto function = encoding == Encoding::decimal32   ? encode_32
                          : encoding == Encoding::decimal64 ? encode_64
                                                            : encode_128;
    function(&bits, number.get(), &context);
    return bits_to_hex(bits, encoding);
  }

  Conditions take_conditions() {
    using enum Condition;
    return conditions_of(std::exchange(context.status, 0),
                         {{DEC_Clamped, clamped},
                          {DEC_Conversion_syntax, conversion_syntax},
                          {DEC_Division_by_zero, division_by_zero},
                          {DEC_Division_impossible, division_impossible},
                          {DEC_Division_undefined, division_undefined},
                          {DEC_Inexact, inexact},
                          {DEC_Insufficient_storage, insufficient_storage},
                          {DEC_Invalid_context, invalid_context},
                          {DEC_Invalid_operation, invalid_operation},
                          {DEC_Overflow, overflow},
                          {DEC_Rounded, rounded},
                          {DEC_Subnormal, subnormal},
                          {DEC_Underflow, underflow}});
  }

  static void define(Binding<DecNumber>& table);

  decContext context{};
};

template <auto function>
constexpr auto call = [](DecNumber& library, DecNumber::Number& result, const auto&... x) {
  decNumber* const room = result.with_room(std::max({library.context.digits, x.get()->digits...}));
  if constexpr (requires { function(room, x.get()..., &library.context); }) {
    function(room, x.get()..., &library.context);
  } else {
    function(room, x.get()...);
  }
};

/// Whether the class of the operand is one of `classes`.
template <decClass... classes>
constexpr auto is_of = [](DecNumber& library, const DecNumber::Number& x) {
  const decClass found = decNumberClass(x.get(), &library.context);
  return ((found == classes) || ...);
};

template <std::uint8_t mask>
constexpr auto has_bits =
    [](DecNumber&, const DecNumber::Number& x) { return (x.get()->bits & mask) != 0; };

void DecNumber::define(Binding<DecNumber>& table) {
  using enum Operation;
  table.define<abs>(call<decNumberAbs>);
  table.define<plus>(call<decNumberPlus>);
  table.define<minus>(call<decNumberMinus>);
  table.define<add>(call<decNumberAdd>);
  table.define<subtract>(call<decNumberSubtract>);
  table.define<multiply>(call<decNumberMultiply>);
  table.define<fma>(call<decNumberFMA>);
  table.define<divide>(call<decNumberDivide>);
  table.define<divide_integer>(call<decNumberDivideInteger>);
  table.define<remainder>(call<decNumberRemainder>);
  table.define<remainder_near>(call<decNumberRemainderNear>);
  table.define<sqrt>(call<decNumberSquareRoot>);
  table.define<exp>(call<decNumberExp>);
  table.define<ln>(call<decNumberLn>);
  table.define<log10>(call<decNumberLog10>);
  table.define<power>(call<decNumberPower>);
  table.define<quantize>(call<decNumberQuantize>);
  table.define<rescale>(call<decNumberRescale>);
  table.define<reduce>(call<decNumberReduce>);
  table.define<to_integral>(call<decNumberToIntegralValue>);
  table.define<to_integral_exact>(call<decNumberToIntegralExact>);
  table.define<scaleb>(call<decNumberScaleB>);
  table.define<logb>(call<decNumberLogB>);
  table.define<compare>(call<decNumberCompare>);
  table.define<compare_signal>(call<decNumberCompareSignal>);
  table.define<compare_total>(call<decNumberCompareTotal>);
  table.define<compare_total_magnitude>(call<decNumberCompareTotalMag>);
  table.define<max>(call<decNumberMax>);
  table.define<max_magnitude>(call<decNumberMaxMag>);
  table.define<min>(call<decNumberMin>);
  table.define<min_magnitude>(call<decNumberMinMag>);
  table.define<next_minus>(call<decNumberNextMinus>);
  table.define<next_plus>(call<decNumberNextPlus>);
  table.define<next_toward>(call<decNumberNextToward>);
  table.define<logical_and>(call<decNumberAnd>);
  table.define<logical_or>(call<decNumberOr>);
  table.define<logical_xor>(call<decNumberXor>);
  table.define<invert>(call<decNumberInvert>);
  table.define<shift>(call<decNumberShift>);
  table.define<rotate>(call<decNumberRotate>);
  table.define<canonical>(call<decNumberCopy>);
  table.define<copy>(call<decNumberCopy>);
  table.define<copy_abs>(call<decNumberCopyAbs>);
  table.define<copy_negate>(call<decNumberCopyNegate>);
  table.define<copy_sign>(call<decNumberCopySign>);
  table.define<is_finite>([](DecNumber&, const Number& x) { return decNumberIsFinite(x.get()); });
  table.define<is_canonical>(
      [](DecNumber&, const Number&) { return decNumberIsCanonical(nullptr) != 0; });
  table.define<is_infinite>(has_bits<DECINF>);
  table.define<is_nan>(has_bits<DECNAN | DECSNAN>);
  table.define<is_qnan>(has_bits<DECNAN>);
  table.define<is_snan>(has_bits<DECSNAN>);
  table.define<is_signed>(has_bits<DECNEG>);
  table.define<is_zero>(is_of<DEC_CLASS_NEG_ZERO, DEC_CLASS_POS_ZERO>);
  table.define<is_normal>(is_of<DEC_CLASS_NEG_NORMAL, DEC_CLASS_POS_NORMAL>);
  table.define<is_subnormal>(is_of<DEC_CLASS_NEG_SUBNORMAL, DEC_CLASS_POS_SUBNORMAL>);
  table.define<trim>([](DecNumber&, Number& result, const Number& x) {
    decNumberTrim(decNumberCopy(result.with_room(x.get()->digits), x.get()));
  });
  table.define<same_quantum>([](DecNumber&, const Number& x, const Number& y) {
    decNumber truth;
    return decNumberSameQuantum(&truth, x.get(), y.get())->lsu[0] != 0;
  });
  table.define<to_eng>([](DecNumber&, Text& text, const Number& x) {
    decNumberToEngString(x.get(), room_for(text, x));
  });
  table.define<number_class>([](DecNumber& library, Text& text, const Number& x) {
    text.assign(decNumberClassToString(decNumberClass(x.get(), &library.context)));
  });
}

}  // namespace
}  // namespace decadic::adapter

int main() {
  const std::string_view version = decNumberVersion();
  return decadic::adapter::serve<decadic::adapter::DecNumber>({
      "name=decnumber",
      std::string("version=").append(version.substr(version.rfind(' ') + 1)),
      "roundings=all",
      "conditions=all -Lost_digits",
      "features=all -subset",
      // The arbitrary-precision type cannot keep a non-canonical pattern.
      "copy,copyabs,copynegate,copysign.features=-encodings",
      "exp,ln,log10,power.features=-correct_rounding",
      "exp,ln,log10,power,fma.max_precision=" + std::to_string(DEC_MAX_MATH),
      "exp,ln,log10,power,fma.max_exponent=" + std::to_string(DEC_MAX_MATH),
  });
}
