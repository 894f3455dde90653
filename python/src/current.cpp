#include "current.hpp"

#include <algorithm>

#include "definitions.hpp"

namespace decadic::python {

PyObject* context_variable;

namespace {

/// Makes `context` current and returns it, borrowed. A template is copied, without its flags.
PyObject* make_current(PyObject* context) {
  Ref chosen{Py_NewRef(context)};
  if (std::ranges::count(context_templates, context) != 0) {
    chosen = new_context(state_of(context));
    state_of(chosen.get()).flags = {};
  }
  admit_context(chosen.get());
  const Ref token{PyContextVar_Set(context_variable, chosen.get())};
  return chosen.get();
}

PyObject* get_context(PyObject* /*module*/) { return Py_NewRef(current_object()); }

PyObject* set_context(PyObject* /*module*/, PyObject* context) {
  make_current(required_context(context));
  Py_RETURN_NONE;
}

/// What `localcontext` returns.
struct ManagerObject {
  PyObject head;
  PyObject* inner;
  PyObject* outer;
};

PyTypeObject manager_type =
    blank_type("decadic.ContextManager", sizeof(ManagerObject), Py_TPFLAGS_DISALLOW_INSTANTIATION);

ManagerObject& manager_of(PyObject* self) { return *reinterpret_cast<ManagerObject*>(self); }

[[gnu::flatten]] PyObject* local_context(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"ctx",      "prec",  "rounding", "Emin", "Emax",
                                            "capitals", "clamp", "flags",    "traps"};
  const auto bound = bind(arguments, names, 0);
  Ref outer{Py_NewRef(current_object())};
  Ref inner = new_context(given_or_current(bound[0]));
  apply_settings(inner.get(), std::span(bound).subspan<1>());
  PyObject* const manager = checked(PyObject_New(PyObject, &manager_type));
  manager_of(manager).inner = inner.release();
  manager_of(manager).outer = outer.release();
  return manager;
}

PyObject* enter_manager(PyObject* self) { return Py_NewRef(make_current(manager_of(self).inner)); }

PyObject* exit_manager(PyObject* self, const Arguments& /*exception*/) {
  make_current(manager_of(self).outer);
  Py_RETURN_NONE;
}

void destroy_manager(PyObject* self) {
  Py_DECREF(manager_of(self).inner);
  Py_DECREF(manager_of(self).outer);
  PyObject_Free(self);
}

#if PY_VERSION_HEX >= 0x030E0000
PyObject* ieee_context(PyObject* /*module*/, PyObject* width) {
  const std::int64_t bits = checked(PyLong_AsSsize_t(width));
  if (bits <= 0 || bits > ieee_context_max_bits || bits % 32 != 0) {
    fail(PyExc_ValueError, "the width must be a multiple of 32, from 32 to %d",
         ieee_context_max_bits);
  }
  const std::int64_t emax = std::int64_t{3} << (bits / 16 + 3);
  return new_context({engine_context(9 * (bits / 32) - 2, 1 - emax, emax, true), {}, {}}).release();
}
#endif

}  // namespace

PyObject* start_context() { return make_current(context_templates[0]); }

void define_current_context(Definitions& definitions) {
  context_variable = checked(PyContextVar_New("current_context", nullptr));

  static Methods methods{"$self"};
  methods.add<enter_manager>("__enter__", "Make the local context current, and return it.");
  methods.add<exit_manager>("__exit__", "/, *args", "Make the earlier context current again.");
  manager_type.tp_methods = methods.table();
  manager_type.tp_dealloc = destroy_manager;
  checked(PyType_Ready(&manager_type));

  Methods& module = definitions.module;
  module.add<get_context>("getcontext", "Return the context of the running thread or task.");
  module.add<set_context>("setcontext", "context, /",
                          "Make context that of the running thread or task.");
  module.add<local_context>(
      "localcontext", "/, ctx=None, **kwargs",
      "Return a manager under which a copy of ctx, or of the current context, is current.\n\n"
      "The keywords are those of Context, and change the copy.");
#if PY_VERSION_HEX >= 0x030E0000
  module.add<ieee_context>("IEEEContext", "bits, /",
                           "Return the context of IEEE 754's decimal format of that width.");
#endif
}

}  // namespace decadic::python
