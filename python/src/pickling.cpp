// A pickle names a class by its module. While `decimal` has these classes they are named as its
// own, so that their pickles load where this package is absent.

#include <optional>

#include "definitions.hpp"
#include "modes.hpp"
#include "number.hpp"

namespace decadic::python {
namespace {

/// Whether `decimal.Decimal` is this class, or will be once that module takes it from `_decimal`.
bool stands_in() {
  const auto interned = [](const char* name) { return checked(PyUnicode_InternFromString(name)); };
  static const std::array module_names{interned("decimal"), interned("_decimal")};
  static PyObject* const class_name = interned("Decimal");
  for (PyObject* const name : module_names) {
    PyObject* const module = PyDict_GetItem(PyImport_GetModuleDict(), name);
    if (module == nullptr || !PyModule_Check(module)) continue;
    if (PyObject* const found = PyDict_GetItem(PyModule_GetDict(module), class_name)) {
      return found == reinterpret_cast<PyObject*>(&decimal_type);
    }
  }
  return false;
}

void move_classes(bool standard) {
  const Ref home{new_string(standard ? "decimal" : "decadic")};
  decimal_type.tp_name = standard ? "decimal.Decimal" : "decadic.Decimal";
  context_type.tp_name = standard ? "decimal.Context" : "decadic.Context";
  for (PyTypeObject* type : {&decimal_type, &context_type}) {
    checked(PyDict_SetItemString(type->tp_dict, "__module__", home.get()));
    PyType_Modified(type);
  }
  const Ref done{PyObject_CallOneArg(imported("decadic._home", "move_classes").get(), home.get())};
}

/// The standard module can be replaced without `install`, so each pickle checks.
void settle_home() {
  static std::optional<bool> settled;
  const bool standard = stands_in();
  if (settled == standard) return;
  move_classes(standard);
  settled = standard;
}

PyObject* settle_home_now(PyObject* /*module*/) {
  settle_home();
  Py_RETURN_NONE;
}

PyObject* reduce_number(PyObject* self) {
  settle_home();
  return new_tuple(Ref{Py_NewRef(Py_TYPE(self))}, new_tuple(Ref{decimal_type.tp_str(self)}))
      .release();
}

/// Spares each number of a pickle the search for a subclass's own `__reduce__`.
PyObject* reduce_for_protocol(PyObject* self, PyObject* protocol) {
  if (is_plain_number(self)) {
    int_argument(protocol);  // Every protocol has the same pickle, but a bad one is refused.
    return reduce_number(self);
  }
  const Ref parent{PyObject_CallFunctionObjArgs(reinterpret_cast<PyObject*>(&PySuper_Type),
                                                &decimal_type, self, nullptr)};
  return PyObject_CallMethod(parent.get(), "__reduce_ex__", "(O)", protocol);
}

PyObject* reduce_context(PyObject* self) {
  settle_home();
  const ContextState& state = state_of(self);
  const Settings& settings = state.engine.settings();
  return Py_BuildValue("O(nOnniiOO)", Py_TYPE(self), settings.precision, name_of(settings.rounding),
                       settings.emin, settings.emax, state.capitals, settings.clamp,
                       signal_list(state.flags).get(), signal_list(state.traps).get());
}

}  // namespace

void define_pickling(Definitions& definitions) {
  constexpr const char* doc = "Return the class and the arguments that make this object again.";
  definitions.decimal.add<reduce_number>("__reduce__", doc);
  definitions.decimal.add<reduce_for_protocol>("__reduce_ex__", "protocol, /", doc);
  definitions.context.add<reduce_context>("__reduce__", doc);
  definitions.module.add<settle_home_now>(
      "settle_home", "Name the classes as those of decimal if it has them, and else of decadic.");
}

}  // namespace decadic::python
