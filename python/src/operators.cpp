// The arithmetic operators, and the methods of Context that are not one operation of the engine.

#include "current.hpp"
#include "decadic/operations.hpp"
#include "decadic/places.hpp"
#include "definitions.hpp"
#include "operand.hpp"
#include "signatures.hpp"

namespace decadic::python {
namespace {

template <Unary* Operation>
PyObject* unary_operator(PyObject* self) {
  return computed(current(), [&](Decimal& result, Context& engine) {
    Operation(result, value_of(self), engine);
  });
}

template <Binary* Operation>
[[gnu::always_inline]] inline PyObject* apply_binary(const Decimal& a, const Decimal& b) {
  return computed(current(),
                  [&](Decimal& result, Context& engine) { Operation(result, a, b, engine); });
}

template <Binary* Operation>
[[gnu::noinline, gnu::flatten]] PyObject* mixed_operator(PyObject* left, PyObject* right) {
  const Operand a{left};
  const Operand b{right};
  if (!a || !b) Py_RETURN_NOTIMPLEMENTED;
  return apply_binary<Operation>(*a, *b);
}

template <Binary* Operation>
[[gnu::flatten]] PyObject* binary_operator(PyObject* left, PyObject* right) {
  if (!is_plain_number(left) || !is_plain_number(right))
    return mixed_operator<Operation>(left, right);
  return apply_binary<Operation>(value_of(left), value_of(right));
}

PyObject* quotient_and_remainder(ContextState& context, const Decimal& a, const Decimal& b) {
  DivMod parts = divmod(a, b, context.engine);
  if (!context.accept(context.engine.take_flags())) return nullptr;
  return PyTuple_Pack(2, new_number(std::move(parts.quotient)).get(),
                      new_number(std::move(parts.remainder)).get());
}

PyObject* divmod_operator(PyObject* left, PyObject* right) {
  const Operand a{left};
  const Operand b{right};
  if (!a || !b) Py_RETURN_NOTIMPLEMENTED;
  return quotient_and_remainder(current(), *a, *b);
}

PyObject* context_divmod(PyObject* self, const Arguments& arguments) {
  const auto [a, b] = positional<2>(arguments);
  return quotient_and_remainder(state_of(self), *Operand{a}, *Operand{b});
}

/// `modulus` may be null.
PyObject* raised_to(ContextState& context, const Decimal& a, const Decimal& b,
                    const Decimal* modulus) {
  return computed(context, [&](Decimal& result, Context& engine) {
    modulus != nullptr ? power_mod(result, a, b, *modulus, engine) : power(result, a, b, engine);
  });
}

PyObject* power_operator(PyObject* base, PyObject* exponent, PyObject* modulus) {
  const Operand a{base};
  const Operand b{exponent};
  if (!a || !b) Py_RETURN_NOTIMPLEMENTED;
  if (!is_given(modulus)) return raised_to(current(), *a, *b, nullptr);
  const Operand c{modulus};
  if (!c) Py_RETURN_NOTIMPLEMENTED;
  return raised_to(current(), *a, *b, &*c);
}

PyObject* context_power(PyObject* self, const Arguments& arguments) {
  static constexpr std::string_view names[]{"a", "b", "modulo"};
  const auto [a, b, modulus] = bind(arguments, names, 2);
  return raised_to(state_of(self), *Operand{a}, *Operand{b},
                   is_given(modulus) ? &*Operand{modulus} : nullptr);
}

int is_true(PyObject* self) { return is_zero(value_of(self)) ? 0 : 1; }

}  // namespace

void define_operators(Definitions& definitions) {
  PyNumberMethods& slots = definitions.operators;
  slots.nb_add = guarded<binary_operator<add>>;
  slots.nb_subtract = guarded<binary_operator<subtract>>;
  slots.nb_multiply = guarded<binary_operator<multiply>>;
  slots.nb_true_divide = guarded<binary_operator<divide>>;
  slots.nb_floor_divide = guarded<binary_operator<divide_integer>>;
  slots.nb_remainder = guarded<binary_operator<remainder>>;
  slots.nb_divmod = guarded<divmod_operator>;
  slots.nb_power = guarded<power_operator>;
  slots.nb_negative = guarded<unary_operator<minus>>;
  slots.nb_positive = guarded<unary_operator<plus>>;
  slots.nb_absolute = guarded<unary_operator<abs>>;
  slots.nb_bool = is_true;
  definitions.context.add<context_divmod>("divmod", "x, y, /", "Return (x // y, x % y).");
  definitions.context.add<context_power>(
      "power", "/, a, b, modulo=None",
      "Return a ** b, correctly rounded; or with modulo, the exact (a ** b) % modulo of integers.");
}

}  // namespace decadic::python
