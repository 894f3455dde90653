#pragma once

#include "arguments.hpp"
#include "decadic/context.hpp"
#include "signals.hpp"

namespace decadic::python {

/// What a Python context holds.
struct ContextState {
  Context engine;  ///< Traps nothing, and has no flags between calls.
  Conditions flags;
  Conditions traps;
  bool capitals = true;

  /// Flags the conditions. Returns false, with the error set, if one of them is trapped.
  [[nodiscard]] bool accept(Conditions raised) {
    flags |= raised;
    if (!raised.has(traps)) [[likely]]
      return true;
    set_signal_error(raised, traps);
    return false;
  }
};

struct ContextObject {
  PyObject head;
  ContextState state;
  PyObject* flags_view;  ///< Null until it is asked for, as is the next.
  PyObject* traps_view;
  bool can_be_current;  ///< It has been current, or is DefaultContext, which threads start from.
  bool counted_narrow;
};

extern PyTypeObject context_type;

/// Needs a Context.
inline ContextState& state_of(PyObject* context) {
  return reinterpret_cast<ContextObject*>(context)->state;
}

/// Raises TypeError unless `object` is a Context.
inline PyObject* required_context(PyObject* object) {
  if (PyObject_TypeCheck(object, &context_type) == 0) {
    fail(PyExc_TypeError, "expected a context, not %s", Py_TYPE(object)->tp_name);
  }
  return object;
}

Ref new_context(const ContextState& state);

/// Context's parameters, in order.
inline constexpr std::size_t setting_count = 8;
/// Sets each that `is_given`.
void apply_settings(PyObject* context, std::span<PyObject* const, setting_count> values);

/// The default settings. While no context that can be current is narrower, a result that is exact
/// under them is the same in the current context, which then need not be fetched.
inline constexpr Context usual_context{
    Settings{.precision = 28, .emin = -999'999, .emax = 999'999, .traps = {}}};
extern std::size_t narrow_contexts;

/// Notes that `context` can be current.
void admit_context(PyObject* context);

/// Rounds half-even and traps nothing.
Context engine_context(std::int64_t precision, std::int64_t emin, std::int64_t emax,
                       bool clamp = false);

/// The widest context, for exact work. Whoever reads its flags must clear them first.
extern Context unlimited;

/// DefaultContext, BasicContext and ExtendedContext.
extern std::array<PyObject*, 3> context_templates;
void add_context_templates(PyObject* module);

}  // namespace decadic::python
