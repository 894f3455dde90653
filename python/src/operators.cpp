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
[[gnu::noinline]] PyObject* unary_operator(PyObject* self) {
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

// The engine's paths for exact results in one word.

using Short = bool(Decimal&, const detail::Fields&, const detail::Fields&);

template <bool Subtract>
[[gnu::always_inline]] inline bool short_sum(Decimal& result, const detail::Fields& a,
                                             const detail::Fields& b) {
  // A running total waits for each sum, and this one is ready soonest.
  if (!Subtract && are_alike(a, b)) {
    return detail::store_exact(result, false, detail::U128{a.low} + b.low, a.exponent,
                               usual_context);
  }
  return detail::add_short(result, a, b, Subtract, usual_context);
}

[[gnu::always_inline]] inline bool short_product(Decimal& result, const detail::Fields& a,
                                                 const detail::Fields& b) {
  return detail::multiply_short(result, a, b, usual_context);
}

template <Binary* Operation>
[[gnu::noinline]] PyObject* whole_operator(PyObject* left, PyObject* right) noexcept {
  return guarded<binary_operator<Operation>>(left, right);
}

/// Sums and products of amounts are mostly short and exact, and then make no call at all.
template <Binary* Operation, Short* Attempt>
[[gnu::flatten]] PyObject* quick_operator(PyObject* left, PyObject* right) noexcept {
  detail::Fields a;
  detail::Fields b;
  if (Decimal result; narrow_contexts == 0 && spare_numbers.count != 0 && peek(a, left) &&
                      peek(b, right) && Attempt(result, a, b)) {
    return initialized(take_spare_number(), fields_of(result));
  }
  return whole_operator<Operation>(left, right);
}

/// `Operation` only does what `Copy` does, unless the number is zero or has to be rounded.
template <Unary* Operation, Unary* Copy>
[[gnu::flatten]] PyObject* sign_operator(PyObject* self) noexcept {
  const Decimal& x = value_of(self);
  const detail::Fields& fields = fields_of(x);
  if (narrow_contexts != 0 || spare_numbers.count == 0 || fields.tag > fields.sign_bit ||
      is_zero(x) || !usual_context.bounds().is_plain(fields.inline_coefficient(), x.exponent())) {
    return guarded<unary_operator<Operation>>(self);
  }
  Decimal result;
  Copy(result, x, unlimited);
  return initialized(take_spare_number(), fields_of(result));
}

PyObject* quotient_and_remainder(ContextState& context, const Decimal& a, const Decimal& b) {
  auto [quotient, rest] = divmod(a, b, context.engine);
  if (!context.accept(context.engine.take_flags())) return nullptr;
  return new_tuple(new_number(std::move(quotient)), new_number(std::move(rest))).release();
}

[[gnu::flatten]] PyObject* divmod_operator(PyObject* left, PyObject* right) {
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

[[gnu::flatten]] PyObject* power_operator(PyObject* base, PyObject* exponent, PyObject* modulus) {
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
  slots.nb_add = quick_operator<add, short_sum<false>>;
  slots.nb_subtract = quick_operator<subtract, short_sum<true>>;
  slots.nb_multiply = quick_operator<multiply, short_product>;
  slots.nb_true_divide = guarded<binary_operator<divide>>;
  slots.nb_floor_divide = guarded<binary_operator<divide_integer>>;
  slots.nb_remainder = guarded<binary_operator<remainder>>;
  slots.nb_divmod = guarded<divmod_operator>;
  slots.nb_power = guarded<power_operator>;
  slots.nb_negative = sign_operator<minus, copy_negate>;
  slots.nb_positive = sign_operator<plus, copy>;
  slots.nb_absolute = sign_operator<abs, copy_abs>;
  slots.nb_bool = is_true;
  definitions.context.add<context_divmod>("divmod", "x, y, /", "Return (x // y, x % y).");
  definitions.context.add<context_power>(
      "power", "/, a, b, modulo=None",
      "Return a ** b, correctly rounded; or with modulo, the exact (a ** b) % modulo of integers.");
}

}  // namespace decadic::python
