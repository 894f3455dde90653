#pragma once

// Rounding modes by their Python names.

#include "arguments.hpp"
#include "decadic/context.hpp"

namespace decadic::python {

void add_modes(PyObject* module);

/// Raises TypeError unless `name` is one of the ROUND_ constants, or equal to one.
Rounding mode_named(PyObject* name);
/// A borrowed reference.
PyObject* name_of(Rounding mode);

/// Gives a context the mode of an optional argument, for one call.
class ModeScope {
 public:
  ModeScope(Context& context, PyObject* name)
      : context_(context),
        before_(is_given(name) ? context.set_rounding(mode_named(name)) : context.rounding()) {}
  ModeScope(const ModeScope&) = delete;
  ~ModeScope() { context_.set_rounding(before_); }

 private:
  Context& context_;
  Rounding before_;
};

}  // namespace decadic::python
