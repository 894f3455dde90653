#pragma once

// The engine's conditions as the exception classes of decadic._signals.

#include "capi.hpp"

#include <array>
#include <string>

#include "decadic/conditions.hpp"

namespace decadic::python {

/// Python's own signal, in a bit that the engine does not use.
inline constexpr Conditions float_operation = Conditions::from_bits(1U << 31);

/// What the signal InvalidOperation stands for.
inline constexpr Conditions any_invalid{Condition::invalid_operation, Condition::conversion_syntax,
                                        Condition::division_impossible,
                                        Condition::division_undefined};

struct Signal {
  const char* name;
  Conditions condition;
  PyObject* type = nullptr;
};

/// What a context flags and traps. Of those trapped at once, the first is raised.
extern std::array<Signal, 9> signals;

void import_signals();

/// Sets the error for the conditions that are raised and trapped. Needs there to be one.
[[gnu::noinline]] void set_signal_error(Conditions raised, Conditions traps);

/// Raises KeyError unless `key` is the class of a signal.
Conditions condition_of(PyObject* key);

Conditions conditions_in_list(PyObject* list);
/// Needs a dict, and raises KeyError unless its keys are the signals.
Conditions conditions_in_dict(PyObject* dict);

Ref signal_list(Conditions conditions);
/// As a context's repr shows them: "Inexact, Rounded".
std::string signal_names(Conditions conditions);

}  // namespace decadic::python
