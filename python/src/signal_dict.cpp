#include "signal_dict.hpp"

#include "definitions.hpp"

namespace decadic::python {
namespace {

struct SignalDictObject {
  PyObject head;
  Conditions* viewed;  ///< Null in one that a program made by calling the class.
  Conditions orphaned;
};

PyTypeObject signal_dict_base =
    blank_type("decadic.SignalDictBase", sizeof(SignalDictObject), Py_TPFLAGS_BASETYPE);
/// Adds the methods of MutableMapping to the base.
PyObject* signal_dict_class;

SignalDictObject& view_of(PyObject* self) { return *reinterpret_cast<SignalDictObject*>(self); }

Conditions& viewed(PyObject* self) {
  if (view_of(self).viewed == nullptr) fail(PyExc_ValueError, "invalid signal dict");
  return *view_of(self).viewed;
}

bool is_view(PyObject* object) { return PyObject_TypeCheck(object, &signal_dict_base) != 0; }

Py_ssize_t signal_count(PyObject* self) {
  viewed(self);
  return std::ssize(signals);
}

PyObject* get_signal(PyObject* self, PyObject* key) {
  return new_bool(viewed(self).has(condition_of(key)));
}

int set_signal(PyObject* self, PyObject* key, PyObject* value) {
  viewed(self);
  if (value == nullptr) fail(PyExc_ValueError, "signal keys cannot be deleted");
  const Conditions condition = condition_of(key);
  const bool on = checked(PyObject_IsTrue(value)) != 0;
  viewed(self) = on ? viewed(self) | condition : viewed(self) - condition;
  return 0;
}

PyObject* as_dict(PyObject* self) {
  const Conditions conditions = viewed(self);
  Ref dict{PyDict_New()};
  for (const Signal& signal : signals) {
    PyObject* const value = conditions.has(signal.condition) ? Py_True : Py_False;
    checked(PyDict_SetItem(dict.get(), signal.type, value));
  }
  return dict.release();
}

PyObject* iterate_signals(PyObject* self) { return PyObject_GetIter(Ref{as_dict(self)}.get()); }

PyObject* show_signals(PyObject* self) {
  const Ref text{PyObject_Repr(Ref{as_dict(self)}.get())};
  return PyObject_CallMethod(text.get(), "replace", "ss", ": ", ":");
}

PyObject* compare_signals(PyObject* self, PyObject* other, int relation) {
  const Ref mine{as_dict(self)};
  if ((relation != Py_EQ && relation != Py_NE) || !(is_view(other) || PyDict_Check(other))) {
    Py_RETURN_NOTIMPLEMENTED;
  }
  try {
    const Conditions theirs =
        conditions_in_dict(Ref{is_view(other) ? as_dict(other) : Py_NewRef(other)}.get());
    return new_bool((conditions_in_dict(mine.get()) == theirs) == (relation == Py_EQ));
  } catch (const PythonError&) {
    if (PyErr_ExceptionMatches(PyExc_KeyError) == 0) throw;
    PyErr_Clear();
    Py_RETURN_NOTIMPLEMENTED;
  }
}

}  // namespace

void prepare_signal_dict() {
  static PyMappingMethods mapping{guarded<signal_count>, guarded<get_signal>, guarded<set_signal>};
  static Methods methods{"$self"};
  methods.add<as_dict>("copy", "Return the signals and their states as a dict.");
  PyTypeObject& base = signal_dict_base;
  base.tp_new = PyType_GenericNew;
  base.tp_as_mapping = &mapping;
  base.tp_iter = guarded<iterate_signals>;
  base.tp_repr = guarded<show_signals>;
  base.tp_richcompare = guarded<compare_signals>;
  base.tp_methods = methods.table();
  checked(PyType_Ready(&base));
  const Ref abstract = imported("collections.abc", "MutableMapping");
  signal_dict_class = checked(PyObject_CallFunction(
      reinterpret_cast<PyObject*>(Py_TYPE(abstract.get())), "s(OO){s()ss}", "SignalDict", &base,
      abstract.get(), "__slots__", "__module__", "decadic"));
}

Ref new_signal_dict(Conditions& conditions) {
  Ref view{PyObject_CallNoArgs(signal_dict_class)};
  view_of(view.get()).viewed = &conditions;
  return view;
}

void release_signal_dict(PyObject* view) {
  SignalDictObject& object = view_of(view);
  object.orphaned = *object.viewed;
  object.viewed = &object.orphaned;
  Py_DECREF(view);
}

Conditions conditions_in_mapping(PyObject* mapping) {
  if (is_view(mapping)) return viewed(mapping);
  if (!PyDict_Check(mapping)) fail(PyExc_TypeError, "argument must be a signal dict");
  return conditions_in_dict(mapping);
}

}  // namespace decadic::python
