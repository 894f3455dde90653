#include "binding.hpp"

#include <decadic/adapter_hex.hpp>
#include <decadic/decadic.hpp>
#include <decadic/interchange.hpp>

#include <algorithm>

namespace decadic::adapter {
namespace {

using EngineContext = decadic::Context;

decadic::Encoding dpd_of_width(std::size_t bits) {
  using enum decadic::Encoding;
  return bits == 32 ? dpd32 : bits == 64 ? dpd64 : dpd128;
}

std::size_t width_of(std::string_view hex) { return 4 * (hex.size() - 1); }

struct Engine {
  using Number = Decimal;
  using Text = TextBuffer;

  bool configure(const Context& wanted) {
    using enum decadic::Rounding;
    constexpr std::array modes{half_even, half_up, half_down, down,
                               up,        ceiling, floor,     zero_five_up};
    if (wanted.precision > max_precision || std::max(wanted.emax, -wanted.emin) > max_exponent) {
      return false;
    }
    context = EngineContext({.precision = wanted.precision,
                             .rounding = modes[static_cast<std::size_t>(wanted.rounding)],
                             .emin = wanted.emin,
                             .emax = wanted.emax,
                             .clamp = wanted.clamp,
                             .extended = wanted.extended,
                             .traps = {},
                             .legacy_limits = wanted.legacy_limits});
    return true;
  }

  void read(Number& number, const std::string& text) const {
    const char* const last = text.data() + text.size();
    const auto [end, error] = from_chars(text.data(), last, number);
    if (error != std::errc() || end != last || !context.settings().extended) [[unlikely]] {
      read_unusual(number, text);
    }
  }
  [[gnu::noinline]] void read_unusual(Number& number, const std::string& text) const {
    if (text.starts_with('#')) {
      number = decode(bits_from_hex(text), dpd_of_width(width_of(text)));
      return;
    }
    // Subset arithmetic has its own conversion, within the default exponent limits.
    Settings widest{
        .precision = max_precision, .extended = context.settings().extended, .traps = {}};
    if (widest.extended) widest.emin = -(widest.emax = max_exponent);
    EngineContext unlimited(widest);
    decadic::parse(number, text, unlimited);
  }
  void parse(Number& number, const std::string& text) { decadic::parse(number, text, context); }

  static void print(Text& text, const Number& number) {
    // As a user would: into a buffer the size of Intel's, which grows if the number does not fit.
    text.reserve(64);
    const std::span<char> room = text.room();
    auto written = to_chars(room.data(), room.data() + room.size(), number);
    if (written.ec != std::errc()) [[unlikely]] {
      const std::size_t size = number.digits() + max_text_overhead;
      char* const first = text.reserve(size);
      written = to_chars(first, first + size, number);
    }
    text.end_at(written.ptr);
  }

  std::string encode(const Number& number, Encoding encoding) {
    const decadic::Encoding format = dpd_of_width(static_cast<std::size_t>(encoding));
    return bits_to_hex(decadic::encode(number, format, context), encoding);
  }

  /// A copy from one encoding to the same works on the bits, and so keeps a non-canonical pattern.
  bool answer_encoded(const Case& question, Outcome& outcome) const {
    const auto width = static_cast<std::size_t>(question.result_encoding);
    const std::string& source = question.operands[0];
    if (width == 0 || !source.starts_with('#') || width_of(source) != width) return false;
    const decadic::Encoding format = dpd_of_width(width);
    Bits bits = bits_from_hex(source);
    switch (question.operation) {
      case Operation::copy: break;
      case Operation::copy_abs: bits = copy_abs(bits, format); break;
      case Operation::copy_negate: bits = copy_negate(bits, format); break;
      case Operation::copy_sign: {
        Decimal sign;
        read(sign, question.operands[1]);
        bits = copy_sign(bits, is_signed(sign) ? ~Bits{0} : 0, format);
        break;
      }
      default: return false;
    }
    outcome = {bits_to_hex(bits, question.result_encoding), {}};
    return true;
  }

  Conditions take_conditions() {
    using From = decadic::Condition;
    constexpr auto bit = [](From condition) { return static_cast<std::uint32_t>(condition); };
    const std::uint32_t flags = context.flags().bits();
    context.clear_flags();
    if (flags == 0) return {};
    return conditions_of(flags,
                         {
                             {bit(From::clamped), Condition::clamped},
                             {bit(From::conversion_syntax), Condition::conversion_syntax},
                             {bit(From::division_by_zero), Condition::division_by_zero},
                             {bit(From::division_impossible), Condition::division_impossible},
                             {bit(From::division_undefined), Condition::division_undefined},
                             {bit(From::inexact), Condition::inexact},
                             {bit(From::insufficient_storage), Condition::insufficient_storage},
                             {bit(From::invalid_context), Condition::invalid_context},
                             {bit(From::invalid_operation), Condition::invalid_operation},
                             {bit(From::lost_digits), Condition::lost_digits},
                             {bit(From::overflow), Condition::overflow},
                             {bit(From::rounded), Condition::rounded},
                             {bit(From::subnormal), Condition::subnormal},
                             {bit(From::underflow), Condition::underflow},
                         });
  }

  static void define(Binding<Engine>& table);

  EngineContext context;
};

using Unary = void (*)(Decimal&, const Decimal&, EngineContext&);
using Binary = void (*)(Decimal&, const Decimal&, const Decimal&, EngineContext&);
using Ternary = void (*)(Decimal&, const Decimal&, const Decimal&, const Decimal&, EngineContext&);

template <class Function, Function function>
struct Call {
  [[gnu::always_inline]] void operator()(Engine& engine, Decimal& result, const auto&... x) const {
    function(result, x..., engine.context);
  }
};
template <Unary function>
constexpr Call<Unary, function> unary;
template <Binary function>
constexpr Call<Binary, function> binary;
template <Ternary function>
constexpr Call<Ternary, function> ternary;

template <bool (*function)(const Decimal&)>
constexpr auto predicate = [](Engine&, const Decimal& x) { return function(x); };

int places_in(const Decimal& count) {
  const std::optional<int> places = to_integer<int>(count);
  if (!places) throw Unsupported("the places are not an integer");
  return *places;
}

void Engine::define(Binding<Engine>& table) {
  using O = Operation;
#define UNARY(name) table.define<O::name>(unary<name>);
#define BINARY(name) table.define<O::name>(binary<name>);
#define TERNARY(name) table.define<O::name>(ternary<name>);
  DECADIC_OPERATIONS(UNARY, BINARY, TERNARY)
#undef TERNARY
#undef BINARY
#undef UNARY
  table.define<O::round_to_places>(
      [](Engine& engine, Decimal& result, const Decimal& x, const Decimal& places) {
        round_to_places(result, x, places_in(places), engine.context.rounding(), engine.context);
      });
  table.define<O::multiply_to_places>([](Engine& engine, Decimal& result, const Decimal& a,
                                         const Decimal& b, const Decimal& places) {
    multiply_to_places(result, a, b, places_in(places), engine.context.rounding(), engine.context);
  });
  table.define<O::divide_to_places>([](Engine& engine, Decimal& result, const Decimal& a,
                                       const Decimal& b, const Decimal& places) {
    divide_to_places(result, a, b, places_in(places), engine.context.rounding(), engine.context);
  });
  table.define<O::is_canonical>(predicate<is_canonical>);
  table.define<O::is_finite>(predicate<is_finite>);
  table.define<O::is_infinite>(predicate<is_infinite>);
  table.define<O::is_nan>(predicate<is_nan>);
  table.define<O::is_qnan>(predicate<is_qnan>);
  table.define<O::is_signed>(predicate<is_signed>);
  table.define<O::is_snan>(predicate<is_snan>);
  table.define<O::is_zero>(predicate<is_zero>);
  table.define<O::is_normal>(
      [](Engine& engine, const Decimal& x) { return is_normal(x, engine.context); });
  table.define<O::is_subnormal>(
      [](Engine& engine, const Decimal& x) { return is_subnormal(x, engine.context); });
  table.define<O::same_quantum>(
      [](Engine&, const Decimal& x, const Decimal& y) { return same_quantum(x, y); });
  table.define<O::less>(
      [](Engine&, const Decimal& x, const Decimal& y) { return std::is_lt(partial_order(x, y)); });
  table.define<O::to_eng>(
      [](Engine&, Text& text, const Decimal& x) { text.assign(to_engineering_string(x)); });
  table.define<O::number_class>([](Engine& engine, Text& text, const Decimal& x) {
    text.assign(number_class(x, engine.context));
  });
}

}  // namespace

std::unique_ptr<AnyBinding> bind_engine() { return std::make_unique<Binding<Engine>>(); }

std::string engine_build() {
  return std::string("vector target ").append(vector_target()).append(", ").append(compiler);
}

}  // namespace decadic::adapter
