// Comparing a Decimal with any number, exactly.

#include "current.hpp"
#include "decadic/convert.hpp"
#include "decadic/operators.hpp"
#include "definitions.hpp"
#include "operand.hpp"

namespace decadic::python {
namespace {

PyObject* rational_class;

bool is_equality(int relation) { return relation == Py_EQ || relation == Py_NE; }

[[gnu::noinline]] PyObject* compare_with_nan(const Decimal& a, const Decimal& b, int relation) {
  const bool invalid = is_snan(a) || is_snan(b) || !is_equality(relation);
  if (invalid && !current().accept(Condition::invalid_operation)) return nullptr;
  return new_bool(relation == Py_NE);
}

[[gnu::always_inline]] inline PyObject* compare_numbers(const Decimal& a, const Decimal& b,
                                                        int relation) {
  if (is_nan(a) || is_nan(b)) [[unlikely]]
    return compare_with_nan(a, b, relation);
  // For each relation from Py_LT to Py_GE, three bits: whether it holds below, at and above.
  constexpr unsigned truths = 0b110'100'101'010'011'001;
  const std::partial_ordering order = partial_order(a, b);
  return new_bool((truths >> (3 * relation + std::is_gteq(order) + std::is_gt(order)) & 1) != 0);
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

Decimal term_of(PyObject* fraction, const char* name) {
  const Ref term{PyObject_GetAttrString(fraction, name)};
  if (!PyLong_Check(term.get())) fail(PyExc_TypeError, "the %s must be an int", name);
  return from_int(term.get());
}

PyObject* compare_with_fraction(const Decimal& a, PyObject* fraction, int relation) {
  const Decimal numerator = term_of(fraction, "numerator");
  if (!is_finite(a)) return compare_numbers(a, numerator, relation);
  // The exponent is set aside, so that the product cannot overflow.
  Decimal scaled = term_of(fraction, "denominator");
  multiply(scaled, scaled, coefficient(a), unlimited);
  const bool negative = is_signed(a) != is_signed(scaled);
  assign_shared(scaled, fields_of(scaled).with_exponent(a.exponent()).with_sign(negative));
  return compare_numbers(scaled, numerator, relation);
}

[[gnu::noinline]] PyObject* compare_mixed(const Decimal& a, PyObject* other, int relation) {
  if (PyFloat_CheckExact(other)) return compare_with_float(a, PyFloat_AS_DOUBLE(other), relation);
  if (other == Py_None || PyUnicode_CheckExact(other)) Py_RETURN_NOTIMPLEMENTED;
  if (const Operand b{other}) return compare_numbers(a, *b, relation);
  if (PyFloat_Check(other)) return compare_with_float(a, PyFloat_AS_DOUBLE(other), relation);
  if (PyComplex_Check(other) && is_equality(relation)) {
    const Py_complex b = PyComplex_AsCComplex(other);
    if (b.imag == 0) return compare_with_float(a, b.real, relation);
  } else if (checked(PyObject_IsInstance(other, rational_class)) != 0) {
    return compare_with_fraction(a, other, relation);
  }
  Py_RETURN_NOTIMPLEMENTED;
}

[[gnu::flatten]] PyObject* compare_objects(PyObject* self, PyObject* other, int relation) {
  if (is_plain_number(other)) return compare_numbers(value_of(self), value_of(other), relation);
  if (const auto word = PyLong_Check(other) ? compact_value(other) : std::nullopt) {
    return compare_numbers(value_of(self), *word, relation);
  }
  return compare_mixed(value_of(self), other, relation);
}

}  // namespace

void define_comparison() {
  rational_class = imported("numbers", "Rational").release();
  decimal_type.tp_richcompare = guarded<compare_objects>;
}

}  // namespace decadic::python
