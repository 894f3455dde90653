#include "signals.hpp"

namespace decadic::python {

std::array<Signal, 9> signals{{
    {"InvalidOperation", any_invalid},
    {"FloatOperation", float_operation},
    {"DivisionByZero", Condition::division_by_zero},
    {"Overflow", Condition::overflow},
    {"Underflow", Condition::underflow},
    {"Subnormal", Condition::subnormal},
    {"Inexact", Condition::inexact},
    {"Rounded", Condition::rounded},
    {"Clamped", Condition::clamped},
}};

namespace {

/// These are raised as InvalidOperation, and stand for it among the exception's arguments.
std::array<Signal, 3> invalid_causes{{
    {"ConversionSyntax", Condition::conversion_syntax},
    {"DivisionImpossible", Condition::division_impossible},
    {"DivisionUndefined", Condition::division_undefined},
}};

[[noreturn]] void refuse_signal() {
  fail(PyExc_KeyError, "the signals are %s", signal_names(Conditions::from_bits(~0U)).c_str());
}

}  // namespace

void import_signals() {
  const auto import_all = [](auto& all) {
    for (Signal& signal : all) signal.type = imported("decadic._signals", signal.name).release();
  };
  import_all(signals);
  import_all(invalid_causes);
}

void set_signal_error(Conditions raised, Conditions traps) {
  Ref trapped = signal_list(raised & traps);
  PyObject* const first = PyList_GET_ITEM(trapped.get(), 0);
  for (const Signal& cause : invalid_causes) {
    if (raised.has(cause.condition) && traps.has(Condition::invalid_operation)) {
      PyList_SetItem(trapped.get(), 0, Py_NewRef(cause.type));
    }
  }
  // An exception's `__new__` stores its arguments, so calling the class would do no more.
  auto* const type = reinterpret_cast<PyTypeObject*>(first);
  const Ref error{type->tp_new(type, new_tuple(std::move(trapped)).get(), nullptr)};
  PyErr_SetObject(first, error.get());
}

Conditions condition_of(PyObject* key) {
  for (const Signal& signal : signals) {
    if (signal.type == key) return signal.condition;
  }
  refuse_signal();
}

Conditions conditions_in_list(PyObject* list) {
  Conditions found;
  for (Py_ssize_t i = 0; i < PyList_GET_SIZE(list); ++i) {
    found |= condition_of(PyList_GET_ITEM(list, i));
  }
  return found;
}

Conditions conditions_in_dict(PyObject* dict) {
  if (PyDict_Size(dict) != std::ssize(signals)) refuse_signal();
  Conditions found;
  for (const Signal& signal : signals) {
    PyObject* const value = PyDict_GetItemWithError(dict, signal.type);
    if (value == nullptr && PyErr_Occurred() == nullptr) refuse_signal();
    if (checked(PyObject_IsTrue(Ref{Py_XNewRef(value)}.get())) != 0) found |= signal.condition;
  }
  return found;
}

Ref signal_list(Conditions conditions) {
  std::array<PyObject*, signals.size()> types;
  Py_ssize_t count = 0;
  for (const Signal& signal : signals) {
    if (!conditions.has(signal.condition)) continue;
    types[count++] = signal.type;
    conditions = conditions - signal.condition;
    if (conditions.empty()) break;
  }
  Ref list{PyList_New(count)};
  for (Py_ssize_t i = 0; i < count; ++i) PyList_SET_ITEM(list.get(), i, Py_NewRef(types[i]));
  return list;
}

std::string signal_names(Conditions conditions) {
  std::string names;
  // The standard module's order, in which the place of InvalidOperation depends on its cause.
  for (const Conditions next :
       {Conditions{Condition::clamped}, Conditions{Condition::conversion_syntax},
        Conditions{Condition::division_by_zero},
        Condition::division_impossible | Condition::division_undefined,
        Conditions{Condition::inexact}, Conditions{Condition::invalid_operation}, float_operation,
        Conditions{Condition::overflow}, Conditions{Condition::rounded},
        Conditions{Condition::subnormal}, Conditions{Condition::underflow}}) {
    for (const Signal& signal : signals) {
      if (!signal.condition.has(next & conditions)) continue;
      names.append(names.empty() ? "" : ", ").append(signal.name);
      conditions = conditions - signal.condition;
    }
  }
  return names;
}

}  // namespace decadic::python
