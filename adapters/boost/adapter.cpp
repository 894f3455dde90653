#include <boost/decimal/cfenv.hpp>
#include <boost/decimal/charconv.hpp>
#include <boost/decimal/cmath.hpp>
#include <boost/decimal/decimal128_t.hpp>
#include <boost/decimal/decimal64_t.hpp>
#include <boost/version.hpp>

#include <decadic/adapter.hpp>

#include <limits>
#include <string>

namespace decadic::adapter {
namespace {

namespace bd = boost::decimal;

// In a file this large the compiler stops inlining sooner than in a user's program, which would
// make the everyday operations up to twice as slow. Hence `flatten` on those.
template <class Decimal>
struct Boost {
  using Number = Decimal;

  struct Text : TextBuffer {
    /// Respells NaNs as numeric strings.
    std::string_view view() const {
      const std::string_view text = TextBuffer::view();
      if (text.find("nan") == std::string_view::npos) return text;
      return text.ends_with("(snan)") ? "sNaN" : "NaN";
    }
  };

  bool configure(const Context& wanted) {
    using enum bd::rounding_mode;
    switch (wanted.rounding) {
      case Rounding::half_even: bd::fesetround(fe_dec_to_nearest); break;
      case Rounding::half_up: bd::fesetround(fe_dec_to_nearest_from_zero); break;
      case Rounding::down: bd::fesetround(fe_dec_toward_zero); break;
      case Rounding::ceiling: bd::fesetround(fe_dec_upward); break;
      case Rounding::floor: bd::fesetround(fe_dec_downward); break;
      default: return false;
    }
    return wanted.precision == std::numeric_limits<Decimal>::digits10;
  }

  [[gnu::flatten]] static void parse(Number& number, const std::string& text) {
    const char* const last = text.data() + text.size();
    const auto [end, error] = bd::from_chars(text.data(), last, number);
    if (error == std::errc::result_out_of_range)
      throw Unsupported("from_chars reports a range error");
    if (error != std::errc()) throw std::invalid_argument("from_chars reports bad syntax");
    // Its own spelling of an infinity is "inf", and it stops there.
    if (end != last && !(isinf(number) && std::string_view(end) == "inity")) {
      throw std::invalid_argument("from_chars stops before the end");
    }
  }
  /// Where from_chars stops is a matter for the conversions, not for every other operation.
  [[gnu::flatten]] static void read(Number& number, const std::string& text) {
    if (!bd::from_chars(text, number)) throw Unsupported("from_chars cannot read an operand");
  }
  [[gnu::flatten]] static void print(Text& text, Number number) {
    constexpr std::size_t room = 64;
    char* const first = text.reserve(room);
    text.end_at(bd::to_chars(first, first + room, number).ptr);
  }
  static Conditions take_conditions() { return {}; }

  template <Operation operation, class Function>
  static void define(Binding<Boost>& table, Function /*function*/) {
    if constexpr (info(operation).result == audit::ResultKind::truth) {
      table.template define<operation>([](Boost&, auto... x) { return Function{}(x...); });
    } else {
      table.template define<operation>(
          [](Boost&, Number& result, auto... x) { result = Function{}(x...); });
    }
  }

  /// For the operations that the specification rounds half-even in every mode.
  template <Operation operation, class Function>
  static void define_nearest(Binding<Boost>& table, Function /*function*/) {
    define<operation>(table, [](Number x) {
      const bd::rounding_mode mode = bd::fegetround();
      bd::fesetround(bd::rounding_mode::fe_dec_to_nearest);
      const Number result = Function{}(x);
      bd::fesetround(mode);
      return result;
    });
  }

  static void define(Binding<Boost>& table) {
    using O = Operation;
    using N = Number;

    define<O::add>(
        table, [](N x, N y) __attribute__((flatten)) { return x + y; });
    define<O::subtract>(
        table, [](N x, N y) __attribute__((flatten)) { return x - y; });
    define<O::multiply>(
        table, [](N x, N y) __attribute__((flatten)) { return x * y; });
    define<O::divide>(
        table, [](N x, N y) __attribute__((flatten)) { return x / y; });
    define<O::fma>(table, [](N x, N y, N z) { return bd::fma(x, y, z); });
    define<O::remainder>(table, [](N x, N y) { return bd::fmod(x, y); });
    define<O::remainder_near>(table, [](N x, N y) { return bd::remainder(x, y); });
    define<O::power>(table, [](N x, N y) { return bd::pow(x, y); });
    define_nearest<O::sqrt>(table, [](N x) { return bd::sqrt(x); });
    define_nearest<O::exp>(table, [](N x) { return bd::exp(x); });
    define_nearest<O::ln>(table, [](N x) { return bd::log(x); });
    define_nearest<O::log10>(table, [](N x) { return bd::log10(x); });
    define<O::quantize>(
        table, [](N x, N y) __attribute__((flatten)) { return bd::quantize(x, y); });
    define<O::to_integral>(table, [](N x) { return bd::nearbyint(x); });
    define<O::to_integral_exact>(table, [](N x) { return bd::rint(x); });
    define<O::scaleb>(table, [](N x, N y) { return bd::scalbn(x, static_cast<int>(y)); });
    define<O::logb>(table, [](N x) { return bd::logb(x); });
    define<O::same_quantum>(table, [](N x, N y) { return bd::samequantum(x, y); });
    define<O::compare>(
        table, [](N x, N y) __attribute__((flatten)) {
          return N(x < y ? -1 : x == y ? 0 : 1);
        });
    define<O::compare_total>(
        table, [](N x, N y) { return N(bd::comparetotal(y, x) - bd::comparetotal(x, y)); });
    define<O::less>(
        table, [](N x, N y) __attribute__((flatten)) { return x < y; });
    define<O::max>(table, [](N x, N y) { return bd::fmax(x, y); });
    define<O::min>(table, [](N x, N y) { return bd::fmin(x, y); });
    define<O::next_toward>(table, [](N x, N y) { return bd::nextafter(x, y); });
    define<O::copy_abs>(table, [](N x) { return bd::abs(x); });
    define<O::copy_negate>(table, [](N x) { return -x; });
    define<O::copy_sign>(table, [](N x, N y) { return bd::copysign(x, y); });
    define<O::is_finite>(table, [](N x) { return isfinite(x); });
    define<O::is_infinite>(table, [](N x) { return isinf(x); });
    define<O::is_nan>(table, [](N x) { return isnan(x); });
    define<O::is_snan>(table, [](N x) { return issignaling(x); });
    define<O::is_signed>(table, [](N x) { return signbit(x); });
    define<O::is_normal>(table, [](N x) { return isnormal(x); });
    define<O::is_subnormal>(table, [](N x) { return bd::fpclassify(x) == FP_SUBNORMAL; });
    define<O::is_zero>(table, [](N x) { return bd::fpclassify(x) == FP_ZERO; });
  }
};

}  // namespace
}  // namespace decadic::adapter

int main() {
  using decadic::adapter::Boost;
  using std::to_string;
  return decadic::adapter::serve<Boost<boost::decimal::decimal64_t>,
                                 Boost<boost::decimal::decimal128_t>>({
      "name=boost",
      "version=" + to_string(BOOST_VERSION / 100'000) + '.' + to_string(BOOST_VERSION / 100 % 1000),
      "formats=decimal64 decimal128",
      "roundings=half_even half_up down ceiling floor",
      "features=signed_zero infinities nans signaling_nans subnormals exponent_limits",
      // Where IEEE 754 and C leave a choice, or choose otherwise than the specification.
      "max,min.features=-signed_zero",
      "compare,scaleb,power.features=-nans",
      "power.features=-infinities",
  });
}
