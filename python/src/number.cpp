#include "number.hpp"

#include "current.hpp"
#include "definitions.hpp"

namespace decadic::python {

PyTypeObject decimal_type =
    blank_type("decadic.Decimal", sizeof(NumberObject), Py_TPFLAGS_BASETYPE);
SpareNumbers spare_numbers;

namespace {

// These interpreters keep more in an object's header, or count every reference.
#if defined(Py_GIL_DISABLED) || defined(Py_REF_DEBUG)
constexpr bool keeps_spares = false;
#else
constexpr bool keeps_spares = true;
#endif

[[gnu::noinline]] void free_number(PyObject* self) {
  value_of(self).~Decimal();
  Py_TYPE(self)->tp_free(self);
}

void destroy_number(PyObject* self) {
  if (keeps_spares && is_plain_number(self) && spare_numbers.count < spare_numbers.objects.size())
      [[likely]] {
    spare_numbers.objects[spare_numbers.count++] = self;
    value_of(self).~Decimal();
  } else {
    free_number(self);
  }
}

PyObject* size_of_number(PyObject* self) {
  const detail::Fields& fields = fields_of(value_of(self));
  const std::size_t limbs = fields.is_long() ? fields.limb_count() : 0;
  return PyLong_FromSize_t(Py_TYPE(self)->tp_basicsize + limbs * sizeof(std::uint64_t));
}

PyObject* itself(PyObject* self) { return Py_NewRef(self); }
PyObject* deep_copy(PyObject* self, PyObject* /*memo*/) { return Py_NewRef(self); }
PyObject* real_part(PyObject* self, void* /*closure*/) { return Py_NewRef(self); }
PyObject* imaginary_part(PyObject* /*self*/, void* /*closure*/) { return new_number().release(); }

}  // namespace

PyObject* allocate_number() {
  // A program's first number fixes its context, which later changes to DefaultContext then miss.
  static bool any_made = false;
  if (!std::exchange(any_made, true)) current_object();
  return checked(PyObject_New(PyObject, &decimal_type));
}

void define_number(Definitions& definitions) {
  static std::array<PyGetSetDef, 3> parts{{
      {"real", real_part, nullptr, "The number itself.", nullptr},
      {"imag", guarded<imaginary_part>, nullptr, "Zero.", nullptr},
  }};
  decimal_type.tp_getset = parts.data();
  decimal_type.tp_dealloc = destroy_number;
  Methods& methods = definitions.decimal;
  for (const char* name : {"canonical", "conjugate", "__copy__"}) {
    methods.add<itself>(name, "Return the number itself.");
  }
  methods.add<deep_copy>("__deepcopy__", "memo, /", "Return the number itself.");
  methods.add<size_of_number>("__sizeof__", "Return the bytes of the object and its digits.");
}

}  // namespace decadic::python
