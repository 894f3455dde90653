#include "operand.hpp"

namespace decadic::python {
namespace {

/// The standard module's Decimal, if `object` is one. It is known by its name, since importing the
/// module would rule out `install`.
PyTypeObject* standard_class_of(PyObject* object) {
  for (PyTypeObject* type = Py_TYPE(object); type != nullptr; type = type->tp_base) {
    if (std::string_view(type->tp_name) == "decimal.Decimal") return type;
  }
  return nullptr;
}

}  // namespace

void Operand::convert_other() {
  if (is_number(object_)) {
    value_ = &value_of(object_);
  } else if (PyTypeObject* const standard = standard_class_of(object_)) {
    const Ref text{
        PyObject_CallMethod(reinterpret_cast<PyObject*>(standard), "__str__", "(O)", object_)};
    converted_ = Decimal{utf8_of(Ref{PyObject_Str(text.get())}.get())};
  } else {
    value_ = nullptr;
  }
}

void Operand::set_conversion_error(PyObject* object) {
  PyErr_Format(PyExc_TypeError, "conversion from %s to Decimal is not supported",
               Py_TYPE(object)->tp_name);
}

}  // namespace decadic::python
