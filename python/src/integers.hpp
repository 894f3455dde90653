#pragma once

// Python's int, in and out.

#include "capi.hpp"

#include <optional>

#include "decadic/decimal.hpp"

namespace decadic::python {

/// The value of an int that has one of CPython's 30-bit digits or none, without a call.
[[gnu::always_inline]] inline std::optional<Py_ssize_t> compact_value(PyObject* integer) {
  auto* const number = reinterpret_cast<PyLongObject*>(integer);
#if PY_VERSION_HEX >= 0x030C0000
  if (PyUnstable_Long_IsCompact(number) == 0) return std::nullopt;
  return PyUnstable_Long_CompactValue(number);
#else
  if (Py_SIZE(integer) < -1 || Py_SIZE(integer) > 1) return std::nullopt;
  return Py_SIZE(integer) * static_cast<Py_ssize_t>(number->ob_digit[0]);
#endif
}

/// The same for any object; nothing unless its class is int itself.
[[gnu::always_inline]] inline std::optional<Py_ssize_t> small_int(PyObject* object) {
  return PyLong_CheckExact(object) ? compact_value(object) : std::nullopt;
}

Decimal from_wide_int(PyObject* integer);

/// Needs an int.
[[gnu::always_inline]] inline Decimal from_int(PyObject* integer) {
  const std::optional<Py_ssize_t> compact = compact_value(integer);
  return compact ? Decimal{*compact} : from_wide_int(integer);
}

PyObject* new_wide_int(const Decimal& x);

/// Needs x to be finite, with no fraction.
[[gnu::always_inline]] inline PyObject* new_int(const Decimal& x) {
  const detail::Fields& fields = fields_of(x);
  if (fields.exponent != 0 || (fields.high | fields.low >> 63) != 0) return new_wide_int(x);
  return PyLong_FromLong(detail::negate_if(fields.negative(), static_cast<long>(fields.low)));
}

}  // namespace decadic::python
