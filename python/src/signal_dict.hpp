#pragma once

// `context.flags` and `context.traps`: a set of conditions, seen as a mapping from signals to
// bools.

#include "signals.hpp"

namespace decadic::python {

void prepare_signal_dict();

/// A view of `conditions`, which must outlive it or call `release_signal_dict`.
Ref new_signal_dict(Conditions& conditions);
/// Drops the owner's reference. A view that others still hold goes on with a copy of the set.
void release_signal_dict(PyObject* view);

/// The conditions that a view or a dict maps to true. Raises TypeError for anything else.
Conditions conditions_in_mapping(PyObject* mapping);

}  // namespace decadic::python
