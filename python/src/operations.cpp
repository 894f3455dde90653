// The specification's operations as methods. Most are both `x.f(y, context)` and `context.f(x, y)`.

#include "decadic/operations.hpp"

#include "current.hpp"
#include "definitions.hpp"
#include "modes.hpp"
#include "operand.hpp"
#include "signatures.hpp"

namespace decadic::python {
namespace {

template <class Operation, class... Operands>
[[gnu::always_inline]] inline PyObject* run(Operation* operation, ContextState& context,
                                            const Operands&... operands) {
  return computed(
      context, [&](Decimal& result, Context& engine) { operation(result, operands..., engine); });
}

// One body serves every operation of a form.

[[gnu::noinline]] PyObject* call_method(Unary* operation, PyObject* self,
                                        const Arguments& arguments) {
  static constexpr std::string_view names[]{"context"};
  const auto [context] = bind(arguments, names, 0);
  return run(operation, given_or_current(context), value_of(self));
}

[[gnu::noinline]] PyObject* call_method(Binary* operation, PyObject* self,
                                        const Arguments& arguments) {
  static constexpr std::string_view names[]{"other", "context"};
  const auto [other, context] = bind(arguments, names, 1);
  const Operand b{other};
  return run(operation, given_or_current(context), value_of(self), *b);
}

[[gnu::noinline]] PyObject* call_context(Unary* operation, PyObject* self, PyObject* x) {
  return run(operation, state_of(self), *Operand{x});
}

[[gnu::noinline]] PyObject* call_context(Binary* operation, PyObject* self,
                                         const Arguments& arguments) {
  const auto [x, y] = positional<2>(arguments);
  return run(operation, state_of(self), *Operand{x}, *Operand{y});
}

template <auto Operation>
PyObject* as_method(PyObject* self, const Arguments& arguments) {
  return call_method(Operation, self, arguments);
}

template <Unary* Operation>
PyObject* on_context(PyObject* self, PyObject* x) {
  return call_context(Operation, self, x);
}

template <Binary* Operation>
PyObject* on_context(PyObject* self, const Arguments& arguments) {
  return call_context(Operation, self, arguments);
}

// The methods whose parameters are their own.

template <Unary* Operation>
PyObject* copy_method(PyObject* self) {
  Ref result = new_number();
  Operation(value_of(result.get()), value_of(self), unlimited);
  return result.release();
}

template <Unary* Operation>
PyObject* integral_method(PyObject* self, const Arguments& arguments) {
  static constexpr std::string_view names[]{"rounding", "context"};
  const auto [rounding, context] = bind(arguments, names, 0);
  return computed(given_or_current(context),
                  [&, mode = rounding](Decimal& result, Context& engine) {
                    const ModeScope scope(engine, mode);
                    Operation(result, value_of(self), engine);
                  });
}

[[gnu::flatten]] PyObject* quantize_method(PyObject* self, const Arguments& arguments) {
  static constexpr std::string_view names[]{"exp", "rounding", "context"};
  const auto [unit, rounding, context] = bind(arguments, names, 1);
  const Operand b{unit};
  return computed(given_or_current(context),
                  [&, mode = rounding](Decimal& result, Context& engine) {
                    const ModeScope scope(engine, mode);
                    quantize(result, value_of(self), *b, engine);
                  });
}

[[gnu::always_inline]] inline PyObject* fused(PyObject* x, PyObject* y, PyObject* z,
                                              PyObject* context) {
  const Operand a{x};
  const Operand b{y};
  const Operand c{z};
  return computed(given_or_current(context),
                  [&](Decimal& result, Context& engine) { fma(result, *a, *b, *c, engine); });
}

PyObject* fma_method(PyObject* self, const Arguments& arguments) {
  static constexpr std::string_view names[]{"other", "third", "context"};
  const auto [other, third, context] = bind(arguments, names, 2);
  return fused(self, other, third, context);
}

PyObject* context_fma(PyObject* self, const Arguments& arguments) {
  const auto [x, y, z] = positional<3>(arguments);
  return fused(x, y, z, self);
}

PyObject* copy_decimal(PyObject* /*self*/, PyObject* x) {
  return is_number(x) ? Py_NewRef(x) : new_number(*Operand{x}).release();
}

/// Adds operations to the classes. A docstring calls the operands x and y.
class Catalogue {
 public:
  explicit Catalogue(Definitions& definitions) : definitions_(definitions) {}

  template <Unary* Operation>
  void context_only(const char* name, std::string_view doc) {
    definitions_.context.add<static_cast<OneArgument*>(on_context<Operation>)>(name, "x, /", doc);
  }

  template <Binary* Operation>
  void context_only(const char* name, std::string_view doc) {
    definitions_.context.add<static_cast<AnyArguments*>(on_context<Operation>)>(name, "x, y, /",
                                                                                doc);
  }

  template <Unary* Operation>
  void both(const char* name, const std::string& doc) {
    context_only<Operation>(name, doc);
    definitions_.decimal.add<as_method<Operation>>(name, "/, context=None", doc + with_x);
  }

  template <Binary* Operation>
  void both(const char* name, const std::string& doc) {
    context_only<Operation>(name, doc);
    definitions_.decimal.add<as_method<Operation>>(name, "/, other, context=None",
                                                   doc + "\n\nx is this number, and y is other.");
  }

  template <Unary* Operation>
  void copying(const char* name, const std::string& doc) {
    context_only<Operation>(name, doc);
    definitions_.decimal.add<copy_method<Operation>>(name, doc + with_x);
  }

  template <Unary* Operation>
  void integral(const char* name, const std::string& doc) {
    context_only<Operation>(name, doc);
    definitions_.decimal.add<integral_method<Operation>>(name, "/, rounding=None, context=None",
                                                         doc + with_x);
  }

 private:
  static constexpr const char* with_x = "\n\nx is this number.";

  Definitions& definitions_;
};

}  // namespace

void define_operations(Definitions& definitions) {
  Catalogue list(definitions);
  list.context_only<add>("add", "Return x + y.");
  list.context_only<subtract>("subtract", "Return x - y.");
  list.context_only<multiply>("multiply", "Return x * y.");
  list.context_only<divide>("divide", "Return x / y.");
  list.context_only<divide_integer>("divide_int", "Return x / y, cut toward zero to an integer.");
  list.context_only<remainder>("remainder", "Return x % y, which has the sign of x.");
  list.context_only<abs>("abs", "Return the magnitude of x, rounded.");
  list.context_only<plus>("plus", "Return x, rounded.");
  list.context_only<minus>("minus", "Return -x, rounded.");
  list.context_only<quantize>("quantize", "Return x, rounded or padded to the exponent of y.");
  list.both<remainder_near>("remainder_near", "Return x - y * n, for the integer n nearest x / y.");
  list.both<sqrt>("sqrt", "Return the square root of x, rounded half-even.");
  list.both<exp>("exp", "Return e ** x, rounded half-even.");
  list.both<ln>("ln", "Return the natural logarithm of x, rounded half-even.");
  list.both<log10>("log10", "Return the logarithm of x to base ten, rounded half-even.");
  list.both<reduce>("normalize", "Return x, rounded and without trailing zeros.");
  list.both<scaleb>("scaleb", "Return x * 10 ** y, for an integer y.");
  list.both<logb>("logb", "Return the exponent of the leading digit of x.");
  list.both<compare>("compare", "Return -1, 0 or 1 as x is below, at or above y; or a NaN.");
  list.both<compare_signal>("compare_signal", "As compare, but any NaN is an InvalidOperation.");
  list.both<compare_total>("compare_total", "As compare, in an order of all representations.");
  list.both<compare_total_magnitude>("compare_total_mag", "As compare_total, ignoring signs.");
  list.both<max>("max", "Return the greater of x and y, rounded; a quiet NaN loses.");
  list.both<min>("min", "Return the lesser of x and y, rounded; a quiet NaN loses.");
  list.both<max_magnitude>("max_mag", "As max, comparing magnitudes.");
  list.both<min_magnitude>("min_mag", "As min, comparing magnitudes.");
  list.both<next_minus>("next_minus", "Return the context's nearest number below x.");
  list.both<next_plus>("next_plus", "Return the context's nearest number above x.");
  list.both<next_toward>("next_toward", "Return the context's nearest number to x, toward y.");
  list.both<logical_and>("logical_and", "Return x and y, digit by digit; each is 0 or 1.");
  list.both<logical_or>("logical_or", "Return x or y, digit by digit; each is 0 or 1.");
  list.both<logical_xor>("logical_xor", "Return x xor y, digit by digit; each is 0 or 1.");
  list.both<invert>("logical_invert", "Return prec digits of x, with 0 and 1 exchanged.");
  list.both<shift>("shift", "Return prec digits of x, moved y places to the left.");
  list.both<rotate>("rotate", "Return prec digits of x, rotated y places to the left.");
  list.both<copy_sign>("copy_sign", "Return x with the sign of y, unrounded.");
  list.copying<copy_abs>("copy_abs", "Return x without its sign, unrounded.");
  list.copying<copy_negate>("copy_negate", "Return x with the other sign, unrounded.");
  for (const char* name : {"to_integral", "to_integral_value"}) {
    list.integral<to_integral>(name, "Return x rounded to an integer, without Inexact or Rounded.");
  }
  list.integral<to_integral_exact>("to_integral_exact", "Return x rounded to an integer.");

  definitions.decimal.add<quantize_method>(
      "quantize", "/, exp, rounding=None, context=None",
      "Return this number, rounded or padded to the exponent of exp.\n\n"
      "A result of more than prec digits is an InvalidOperation.");
  definitions.decimal.add<fma_method>("fma", "/, other, third, context=None",
                                      "Return self * other + third, rounded once.");
  definitions.context.add<context_fma>("fma", "x, y, z, /", "Return x * y + z, rounded once.");
  definitions.context.add<copy_decimal>("copy_decimal", "x, /",
                                        "Return x as a Decimal, unrounded.");
}

}  // namespace decadic::python
