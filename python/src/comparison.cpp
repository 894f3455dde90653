// Comparing a Decimal with any number, exactly.

#include "current.hpp"
#include "decadic/convert.hpp"
#include "decadic/operators.hpp"
#include "definitions.hpp"
#include "operand.hpp"

namespace decadic::python {
namespace {

PyObject* rational_class;
/// The last class that proved rational, since asking an abstract class is slow.
PyObject* known_rational;
PyObject* numerator_name;
PyObject* denominator_name;

bool is_equality(int relation) { return relation == Py_EQ || relation == Py_NE; }

[[gnu::noinline]] PyObject* compare_with_nan(const Decimal& a, const Decimal& b, int relation) {
  const bool invalid = is_snan(a) || is_snan(b) || !is_equality(relation);
  if (invalid && !current().accept(Condition::invalid_operation)) return nullptr;
  return new_bool(relation == Py_NE);
}

[[gnu::always_inline]] inline PyObject* verdict(bool differs, bool below, int relation) {
  // For each relation from Py_LT to Py_GE, three bits: whether it holds at, above and below.
  constexpr unsigned truths = 0b011'010'110'001'101'100;
  return new_bool((truths >> (3 * relation + differs + below) & 1) != 0);
}

[[gnu::always_inline]] inline PyObject* compare_numbers(const Decimal& a, const Decimal& b,
                                                        int relation) {
  if (is_nan(a) || is_nan(b)) [[unlikely]]
    return compare_with_nan(a, b, relation);
  const std::partial_ordering order = partial_order(a, b);
  return verdict(std::is_neq(order), std::is_lt(order), relation);
}

/// Testing equality with a float is flagged, and never trapped.
PyObject* compare_with_float(const Decimal& a, double b, int relation) {
  if (is_equality(relation)) {
    current().flags |= float_operation;
  } else if (!current().accept(float_operation)) {
    return nullptr;
  }
  return compare_numbers(a, from_double_exact(b), relation);
}

Decimal term_of(PyObject* fraction, PyObject* name) {
  const Ref term{PyObject_GetAttr(fraction, name)};
  if (!PyLong_Check(term.get())) fail(PyExc_TypeError, "the %U must be an int", name);
  return from_int(term.get());
}

[[gnu::flatten]] PyObject* compare_with_fraction(const Decimal& a, PyObject* fraction,
                                                 int relation) {
  const Decimal numerator = term_of(fraction, numerator_name);
  if (!is_finite(a)) return compare_numbers(a, numerator, relation);
  // The exponent is set aside, so that the product cannot overflow.
  Decimal scaled = term_of(fraction, denominator_name);
  multiply(scaled, scaled, coefficient(a), unlimited);
  const bool negative = is_signed(a) != is_signed(scaled);
  assign_shared(scaled, fields_of(scaled).with_exponent(a.exponent()).with_sign(negative));
  return compare_numbers(scaled, numerator, relation);
}

bool is_rational(PyObject* object) {
  if (checked(PyObject_IsInstance(object, rational_class)) == 0) return false;
  auto* const type = reinterpret_cast<PyObject*>(Py_TYPE(object));
  if (checked(PyObject_IsSubclass(type, rational_class)) != 0) {
    Py_XSETREF(known_rational, Py_NewRef(type));
  }
  return true;
}

[[gnu::noinline]] PyObject* compare_mixed(PyObject* self, PyObject* other, int relation) {
  const Decimal& a = value_of(self);
  if (PyFloat_CheckExact(other)) return compare_with_float(a, PyFloat_AS_DOUBLE(other), relation);
  if (reinterpret_cast<PyObject*>(Py_TYPE(other)) == known_rational) {
    return compare_with_fraction(a, other, relation);
  }
  if (other == Py_None || PyUnicode_CheckExact(other)) Py_RETURN_NOTIMPLEMENTED;
  if (const Operand b{other}) return compare_numbers(a, *b, relation);
  if (PyFloat_Check(other)) return compare_with_float(a, PyFloat_AS_DOUBLE(other), relation);
  if (PyComplex_Check(other) && is_equality(relation)) {
    const Py_complex b = PyComplex_AsCComplex(other);
    if (b.imag == 0) return compare_with_float(a, b.real, relation);
  } else if (is_rational(other)) {
    return compare_with_fraction(a, other, relation);
  }
  Py_RETURN_NOTIMPLEMENTED;
}

/// Needs `are_words(a, b)`.
[[gnu::always_inline]] inline PyObject* word_verdict(const detail::Fields& a,
                                                     const detail::Fields& b, int relation) {
  if (are_alike(a, b)) return verdict(a.low != b.low, a.low < b.low, relation);
  const Int128 order = detail::compare_words(a, b);
  return verdict(order != 0, order < 0, relation);
}

[[gnu::noinline]] PyObject* compare_other(PyObject* self, PyObject* other, int relation) noexcept {
  const detail::Fields& a = fields_of(value_of(self));
  if (detail::Fields b; peek(b, other) && detail::are_words(a, b)) {
    return word_verdict(a, b, relation);
  }
  return guarded<compare_mixed>(self, other, relation);
}

[[gnu::noinline]] PyObject* compare_wide(PyObject* self, PyObject* other, int relation) noexcept {
  if (is_nan(value_of(self)) || is_nan(value_of(other))) [[unlikely]]
    return compare_other(self, other, relation);
  const std::int64_t order = detail::compare_values(value_of(self), value_of(other));
  return verdict(order != 0, order < 0, relation);
}

PyObject* compare_objects(PyObject* self, PyObject* other, int relation) noexcept {
  if (!is_plain_number(other)) [[unlikely]]
    return compare_other(self, other, relation);
  const detail::Fields& a = fields_of(value_of(self));
  const detail::Fields& b = fields_of(value_of(other));
  return detail::are_words(a, b) ? word_verdict(a, b, relation)
                                 : compare_wide(self, other, relation);
}

}  // namespace

void define_comparison() {
  rational_class = imported("numbers", "Rational").release();
  numerator_name = checked(PyUnicode_InternFromString("numerator"));
  denominator_name = checked(PyUnicode_InternFromString("denominator"));
  decimal_type.tp_richcompare = compare_objects;
}

}  // namespace decadic::python
