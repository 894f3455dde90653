#pragma once

// The context of the running thread or task, which a context variable holds.

#include "context.hpp"

namespace decadic::python {

inline constexpr int ieee_context_max_bits = 512;

extern PyObject* context_variable;

/// Gives the running thread or task its first context.
[[gnu::cold]] PyObject* start_context();

/// A borrowed reference. Python code can replace it, so fetch it after converting the operands.
[[gnu::always_inline]] inline PyObject* current_object() {
  PyObject* context = nullptr;
  if (PyContextVar_Get(context_variable, nullptr, &context) < 0) throw PythonError{};
  if (context == nullptr) [[unlikely]]
    return start_context();
  Py_DECREF(context);
  return context;
}

[[gnu::always_inline]] inline ContextState& current() { return state_of(current_object()); }

/// The context of an optional argument.
[[gnu::always_inline]] inline ContextState& given_or_current(PyObject* argument) {
  return is_given(argument) ? state_of(required_context(argument)) : current();
}

}  // namespace decadic::python
