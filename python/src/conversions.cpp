// A Decimal as Python's other numbers, and as its parts.

#include <algorithm>

#include "current.hpp"
#include "decadic/convert.hpp"
#include "decadic/operations.hpp"
#include "decadic/places.hpp"
#include "decadic/text.hpp"
#include "definitions.hpp"
#include "integers.hpp"
#include "number.hpp"
#include "ratio.hpp"

namespace decadic::python {
namespace {

PyTypeObject* tuple_class;
std::array<PyObject*, 10> digit_ints;

[[gnu::always_inline]] inline const Decimal& finite_value(PyObject* self, const char* target) {
  const Decimal& x = value_of(self);
  if (is_nan(x)) fail(PyExc_ValueError, "cannot convert NaN to %s", target);
  if (is_infinite(x)) fail(PyExc_OverflowError, "cannot convert Infinity to %s", target);
  return x;
}

Decimal nearest_integer(const Decimal& x) {
  Decimal result;
  to_integral(result, x, unlimited);
  return result;
}

template <Decimal (*Round)(const Decimal&)>
PyObject* as_int(PyObject* self) {
  const Decimal& x = finite_value(self, "integer");
  return x.exponent() >= 0 ? new_int(x) : new_int(Round(x));
}

[[gnu::flatten]] PyObject* round_number(PyObject* self, const Arguments& arguments) {
  const auto [digits] = positional<1>(arguments, 0);
  if (digits == nullptr) return as_int<nearest_integer>(self);
  if (!PyLong_Check(digits)) fail(PyExc_TypeError, "the number of digits must be an int");
  // A count past these is past every context's range, and stays so.
  const std::optional<Py_ssize_t> few = compact_value(digits);
  const Py_ssize_t places =
      few ? *few
          : std::clamp(checked(PyLong_AsSsize_t(digits)), -2 * max_exponent, 2 * max_exponent);
  const Decimal unit{detail::Fields::finite(false, 1, -places)};
  return computed(current(), [&](Decimal& result, Context& engine) {
    quantize(result, value_of(self), unit, engine);
  });
}

double double_of(PyObject* self) {
  if (is_snan(value_of(self))) fail(PyExc_ValueError, "cannot convert signaling NaN to float");
  return to_double(value_of(self));
}

PyObject* as_float(PyObject* self) { return PyFloat_FromDouble(double_of(self)); }
PyObject* as_complex(PyObject* self) { return PyComplex_FromDoubles(double_of(self), 0); }

[[gnu::flatten]] PyObject* as_integer_ratio(PyObject* self) {
  const Ratio ratio = lowest_terms(finite_value(self, "integer ratio"));
  return new_tuple(Ref{new_int(ratio.numerator)}, Ref{new_int(ratio.denominator)}).release();
}

Ref tuple_of_digits(std::string_view digits) {
  Ref tuple{PyTuple_New(std::ssize(digits))};
  for (Py_ssize_t i = 0; i < std::ssize(digits); ++i) {
    PyTuple_SET_ITEM(tuple.get(), i, Py_NewRef(digit_ints[digits[i] - '0']));
  }
  return tuple;
}

Ref digit_tuple(const Decimal& x) {
  const Decimal bare = coefficient(x);
  if (fields_of(bare).is_long()) return tuple_of_digits(to_string(bare));
  if (is_nan(x) && is_zero(bare)) return tuple_of_digits("");
  std::array<char, detail::inline_digits> room;
  return tuple_of_digits({room.data(), to_chars(room.data(), room.data() + room.size(), bare).ptr});
}

PyObject* as_tuple(PyObject* self) {
  const Decimal& x = value_of(self);
  Ref digits = digit_tuple(x);
  Ref exponent{is_finite(x) ? PyLong_FromLongLong(x.exponent())
                            : new_string(is_infinite(x) ? "F"
                                         : is_snan(x)   ? "N"
                                                        : "n")};
  // What the named tuple's own constructor does, without running Python code.
  PyObject* const parts = checked(tuple_class->tp_alloc(tuple_class, 3));
#if PY_VERSION_HEX >= 0x030E0000
  reinterpret_cast<PyTupleObject*>(parts)->ob_hash = -1;
#endif
  PyTuple_SET_ITEM(parts, 0, Py_NewRef(digit_ints[is_signed(x) ? 1 : 0]));
  PyTuple_SET_ITEM(parts, 1, digits.release());
  PyTuple_SET_ITEM(parts, 2, exponent.release());
  return parts;
}

}  // namespace

void define_conversions(Definitions& definitions) {
  tuple_class =
      reinterpret_cast<PyTypeObject*>(imported("decadic._parts", "DecimalTuple").release());
  for (int digit = 0; digit < 10; ++digit) digit_ints[digit] = checked(PyLong_FromLong(digit));
  definitions.operators.nb_int = guarded<as_int<trunc>>;
  definitions.operators.nb_float = guarded<as_float>;
  Methods& methods = definitions.decimal;
  methods.add<as_int<trunc>>("__trunc__", "Return the nearest int toward zero.");
  methods.add<as_int<floor>>("__floor__", "Return the greatest int that is not above this number.");
  methods.add<as_int<ceil>>("__ceil__", "Return the least int that is not below this number.");
  methods.add<round_number>(
      "__round__", "ndigits=<unrepresentable>, /",
      "Return the nearest int, half-even; or with ndigits, quantize to that many places.");
  methods.add<as_complex>("__complex__", "Return the nearest float, as a complex.");
  methods.add<as_integer_ratio>(
      "as_integer_ratio", "Return the numerator and the positive denominator, in lowest terms.");
  methods.add<as_tuple>("as_tuple", "Return DecimalTuple(sign, digits, exponent).");
}

}  // namespace decadic::python
