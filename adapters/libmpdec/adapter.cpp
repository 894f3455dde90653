#include <mpdecimal.h>

#include <decadic/adapter.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <string>

namespace decadic::adapter {
namespace {

/// Also the minimum allocation that Python's binding sets.
constexpr mpd_ssize_t inline_words = 4;

struct Libmpdec {
  /// Short coefficients need no allocation, as in libmpdec++ and in Python's binding.
  class Number {
   public:
    Number() = default;
    Number(const Number&) = delete;
    Number& operator=(const Number&) = delete;
    ~Number() { mpd_del(&value_); }

    mpd_t* get() { return &value_; }
    const mpd_t* get() const { return &value_; }

   private:
    std::array<mpd_uint_t, inline_words> words_{};
    mpd_t value_{MPD_STATIC | MPD_STATIC_DATA, 0, 1, 1, inline_words, words_.data()};
  };

  /// The library prints only into memory that it allocates.
  class Text {
   public:
    void own(char* text) {
      if (text == nullptr) throw std::bad_alloc();
      owned_.reset(text);
      text_ = text;
    }
    void refer_to(const char* text) { text_ = text; }
    std::string_view view() const { return text_; }

   private:
    struct Free {
      void operator()(char* text) const { mpd_free(text); }
    };
    std::unique_ptr<char, Free> owned_;
    const char* text_ = "";
  };

  bool configure(const Context& wanted) {
    constexpr std::array modes{MPD_ROUND_HALF_EVEN, MPD_ROUND_HALF_UP, MPD_ROUND_HALF_DOWN,
                               MPD_ROUND_DOWN,      MPD_ROUND_UP,      MPD_ROUND_CEILING,
                               MPD_ROUND_FLOOR,     MPD_ROUND_05UP};
    mpd_maxcontext(&context);
    mpd_maxcontext(&exact);
    context.round = modes[static_cast<std::size_t>(wanted.rounding)];
    context.clamp = wanted.clamp;
    return wanted.extended && mpd_qsetprec(&context, wanted.precision) != 0 &&
           mpd_qsetemin(&context, wanted.emin) != 0 && mpd_qsetemax(&context, wanted.emax) != 0;
  }

  /// Sets the minimum allocation. `mpd_init` makes it twice the precision's words, which spares a
  /// product's destination from shrinking and growing; but that would push a new result onto the
  /// heap although it fits inline. `mpd_setminalloc` works only once, so the variable is assigned.
  void tune_for(Scope scope) const {
    const mpd_ssize_t words = (context.prec + MPD_RDIGITS - 1) / MPD_RDIGITS;
    const bool stays_inline = scope == Scope::fresh_result && words <= inline_words;
    MPD_MINALLOC = stays_inline
                       ? inline_words
                       : std::clamp<mpd_ssize_t>(2 * words, inline_words, MPD_MINALLOC_MAX);
  }

  void read(Number& number, const std::string& text) {
    mpd_qset_string_exact(number.get(), text.c_str(), &status);
  }
  void parse(Number& number, const std::string& text) {
    mpd_qset_string(number.get(), text.c_str(), &context, &status);
  }
  static void print(Text& text, const Number& number) { text.own(mpd_to_sci(number.get(), 1)); }

  Conditions take_conditions() {
    using enum Condition;
    return conditions_of(std::exchange(status, 0), {{MPD_Clamped, clamped},
                                                    {MPD_Conversion_syntax, conversion_syntax},
                                                    {MPD_Division_by_zero, division_by_zero},
                                                    {MPD_Division_impossible, division_impossible},
                                                    {MPD_Division_undefined, division_undefined},
                                                    {MPD_Inexact, inexact},
                                                    {MPD_Malloc_error, insufficient_storage},
                                                    {MPD_Invalid_context, invalid_context},
                                                    {MPD_Invalid_operation, invalid_operation},
                                                    {MPD_Overflow, overflow},
                                                    {MPD_Rounded, rounded},
                                                    {MPD_Subnormal, subnormal},
                                                    {MPD_Underflow, underflow}});
  }

  void quantize_at(Number& result, const Number& x, mpd_ssize_t exponent) {
    Number quantum;
    quantum.get()->exp = exponent;
    mpd_qquantize(result.get(), x.get(), quantum.get(), &context, &status);
  }

  static void define(Binding<Libmpdec>& table);

  mpd_context_t context{};
  mpd_context_t exact{};
  std::uint32_t status = 0;
};

mpd_ssize_t machine_integer(const Libmpdec::Number& number) {
  std::uint32_t failed = 0;
  const mpd_ssize_t value = mpd_qget_ssize(number.get(), &failed);
  if (failed != 0) throw Unsupported("the exponent is no machine integer");
  return value;
}

/// Calls `function` with the result and the operands, and as much as it takes of the context and
/// the status word.
template <auto function>
constexpr auto call = [](Libmpdec& library, Libmpdec::Number& result, const auto&... x) {
  if constexpr (requires {
                  function(result.get(), x.get()..., &library.context, &library.status);
                }) {
    function(result.get(), x.get()..., &library.context, &library.status);
  } else if constexpr (requires { function(result.get(), x.get()..., &library.status); }) {
    function(result.get(), x.get()..., &library.status);
  } else {
    function(result.get(), x.get()...);
  }
};

template <auto function>
constexpr auto ask = [](Libmpdec& library, const auto&... x) {
  if constexpr (requires { function(x.get()..., &library.context); }) {
    return function(x.get()..., &library.context) != 0;
  } else {
    return function(x.get()...) != 0;
  }
};

void Libmpdec::define(Binding<Libmpdec>& table) {
  using enum Operation;
  table.define<abs>(call<mpd_qabs>);
  table.define<plus>(call<mpd_qplus>);
  table.define<minus>(call<mpd_qminus>);
  table.define<add>(call<mpd_qadd>);
  table.define<subtract>(call<mpd_qsub>);
  table.define<multiply>(call<mpd_qmul>);
  table.define<fma>(call<mpd_qfma>);
  table.define<divide>(call<mpd_qdiv>);
  table.define<divide_integer>(call<mpd_qdivint>);
  table.define<remainder>(call<mpd_qrem>);
  table.define<remainder_near>(call<mpd_qrem_near>);
  table.define<sqrt>(call<mpd_qsqrt>);
  table.define<exp>(call<mpd_qexp>);
  table.define<ln>(call<mpd_qln>);
  table.define<log10>(call<mpd_qlog10>);
  table.define<power>(call<mpd_qpow>);
  table.define<power_mod>(call<mpd_qpowmod>);
  table.define<quantize>(call<mpd_qquantize>);
  table.define<reduce>(call<mpd_qreduce>);
  table.define<to_integral>(call<mpd_qround_to_int>);
  table.define<to_integral_exact>(call<mpd_qround_to_intx>);
  table.define<scaleb>(call<mpd_qscaleb>);
  table.define<logb>(call<mpd_qlogb>);
  table.define<compare>(call<mpd_qcompare>);
  table.define<compare_signal>(call<mpd_qcompare_signal>);
  table.define<compare_total>(call<mpd_compare_total>);
  table.define<compare_total_magnitude>(call<mpd_compare_total_mag>);
  table.define<max>(call<mpd_qmax>);
  table.define<max_magnitude>(call<mpd_qmax_mag>);
  table.define<min>(call<mpd_qmin>);
  table.define<min_magnitude>(call<mpd_qmin_mag>);
  table.define<next_minus>(call<mpd_qnext_minus>);
  table.define<next_plus>(call<mpd_qnext_plus>);
  table.define<next_toward>(call<mpd_qnext_toward>);
  table.define<logical_and>(call<mpd_qand>);
  table.define<logical_or>(call<mpd_qor>);
  table.define<logical_xor>(call<mpd_qxor>);
  table.define<invert>(call<mpd_qinvert>);
  table.define<shift>(call<mpd_qshift>);
  table.define<rotate>(call<mpd_qrotate>);
  table.define<canonical>(call<mpd_qcopy>);
  table.define<copy>(call<mpd_qcopy>);
  table.define<copy_abs>(call<mpd_qcopy_abs>);
  table.define<copy_negate>(call<mpd_qcopy_negate>);
  table.define<copy_sign>(call<mpd_qcopy_sign>);
  table.define<same_quantum>(ask<mpd_same_quantum>);
  table.define<is_canonical>(ask<mpd_iscanonical>);
  table.define<is_finite>(ask<mpd_isfinite>);
  table.define<is_infinite>(ask<mpd_isinfinite>);
  table.define<is_nan>(ask<mpd_isnan>);
  table.define<is_normal>(ask<mpd_isnormal>);
  table.define<is_qnan>(ask<mpd_isqnan>);
  table.define<is_signed>(ask<mpd_issigned>);
  table.define<is_snan>(ask<mpd_issnan>);
  table.define<is_subnormal>(ask<mpd_issubnormal>);
  table.define<is_zero>(ask<mpd_iszero>);
  table.define<to_eng>(
      [](Libmpdec&, Text& text, const Number& x) { text.own(mpd_to_eng(x.get(), 1)); });
  table.define<number_class>([](Libmpdec& library, Text& text, const Number& x) {
    text.refer_to(mpd_class(x.get(), &library.context));
  });
  table.define<less>([](Libmpdec&, const Number& x, const Number& y) {
    std::uint32_t unordered = 0;
    return mpd_qcmp(x.get(), y.get(), &unordered) < 0;
  });
  table.define<rescale>([](Libmpdec& library, Number& result, const Number& x, const Number& y) {
    library.quantize_at(result, x, machine_integer(y));
  });
  table.define<round_to_places>(
      [](Libmpdec& library, Number& result, const Number& x, const Number& places) {
        library.quantize_at(result, x, -machine_integer(places));
      });
  table.define<multiply_to_places>([](Libmpdec& library, Number& result, const Number& x,
                                      const Number& y, const Number& places) {
    mpd_qmul(result.get(), x.get(), y.get(), &library.exact, &library.status);
    library.quantize_at(result, result, -machine_integer(places));
  });
}

}  // namespace
}  // namespace decadic::adapter

int main() {
  return decadic::adapter::serve<decadic::adapter::Libmpdec>({
      "name=libmpdec",
      std::string("version=") + mpd_version(),
      "caveat=It is linked as a shared library, which costs short operations a few per cent.",
      "roundings=all",
      "conditions=all -Lost_digits",
      "features=all -encodings -subset -legacy_limits",
      "max_precision=" + std::to_string(MPD_MAX_PREC),
      "max_exponent=" + std::to_string(MPD_MAX_EMAX),
      // The product is made first, and must be exact.
      "multiplyplaces.max_exponent=999999999",
      "power.features=-correct_rounding",
  });
}
