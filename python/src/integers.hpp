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

Decimal from_wide_int(PyObject* integer);

/// Needs an int.
[[gnu::always_inline]] inline Decimal from_int(PyObject* integer) {
  const std::optional<Py_ssize_t> compact = compact_value(integer);
  return compact ? Decimal{*compact} : from_wide_int(integer);
}

/// Needs x to be finite, with no fraction.
PyObject* new_int(const Decimal& x);

}  // namespace decadic::python
