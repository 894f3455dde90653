// The extension module decadic._core. Its state is static, and lives as long as the process.

#include "current.hpp"
#include "decadic/runtime.hpp"
#include "definitions.hpp"
#include "modes.hpp"
#include "number.hpp"
#include "signal_dict.hpp"

namespace decadic::python {
namespace {

void define_all(Definitions& definitions) {
  for (const auto define :
       {define_number, define_constructors, define_operators, define_operations, define_queries,
        define_conversions, define_text, define_format, define_context, define_current_context,
        define_pickling, define_amounts, define_bytes, define_columns}) {
    define(definitions);
  }
  define_comparison();
  define_hash();
  decimal_type.tp_as_number = &definitions.operators;
  decimal_type.tp_methods = definitions.decimal.table();
  context_type.tp_methods = definitions.context.table();
}

void add_limits(PyObject* module) {
  checked(PyModule_AddIntConstant(module, "MAX_PREC", max_precision));
  checked(PyModule_AddIntConstant(module, "MAX_EMAX", max_exponent));
  checked(PyModule_AddIntConstant(module, "MIN_EMIN", -max_exponent));
  checked(PyModule_AddIntConstant(module, "MIN_ETINY", unlimited.etiny()));
#if PY_VERSION_HEX >= 0x030E0000
  checked(PyModule_AddIntConstant(module, "IEEE_CONTEXT_MAX_BITS", ieee_context_max_bits));
#endif
}

PyObject* create_module() {
  import_signals();
  prepare_signal_dict();
  // Never freed, since Python refers to the tables until its very end.
  auto* const definitions = new Definitions;
  define_all(*definitions);
  static PyModuleDef description{PyModuleDef_HEAD_INIT,
                                 "decadic._core",
                                 "The classes and functions of decadic that are written in C++.",
                                 -1,
                                 definitions->module.table(),
                                 nullptr,
                                 nullptr,
                                 nullptr,
                                 nullptr};
  Ref module{PyModule_Create(&description)};
  checked(PyModule_AddType(module.get(), &decimal_type));
  checked(PyModule_AddType(module.get(), &context_type));
  add_modes(module.get());
  add_context_templates(module.get());
  add_limits(module.get());
  checked(PyModule_AddObjectRef(module.get(), "ENGINE_VERSION", Ref{new_string(version())}.get()));
  return module.release();
}

}  // namespace
}  // namespace decadic::python

// NOLINTNEXTLINE(readability-identifier-naming): Python looks for this name
PyMODINIT_FUNC PyInit__core() { return decadic::python::guarded<decadic::python::create_module>(); }
