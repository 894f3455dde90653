#pragma once

// The objects of the class Decimal.

#include "context.hpp"
#include "decadic/decimal.hpp"

namespace decadic::python {

struct NumberObject {
  PyObject head;
  Decimal value;
  Py_hash_t hash;  ///< -1 until it is known.
};

extern PyTypeObject decimal_type;

inline NumberObject& number_of(PyObject* number) {
  return *reinterpret_cast<NumberObject*>(number);
}

/// Needs a Decimal.
inline Decimal& value_of(PyObject* number) { return number_of(number).value; }

/// Whether the class is Decimal itself.
inline bool is_plain_number(PyObject* object) { return Py_IS_TYPE(object, &decimal_type); }
inline bool is_number(PyObject* object) { return PyObject_TypeCheck(object, &decimal_type); }

/// Objects that were freed and wait to be used again. The interpreter's lock guards them.
struct SpareNumbers {
  std::size_t count = 0;
  std::array<PyObject*, 255> objects;
};

extern SpareNumbers spare_numbers;

PyObject* allocate_number();

/// Needs there to be one. Its value is yet to be constructed.
[[gnu::always_inline]] inline PyObject* take_spare_number() {
  PyObject* const number = spare_numbers.objects[--spare_numbers.count];
  Py_SET_REFCNT(number, 1);
  return number;
}

/// Takes over one share of a long coefficient.
[[gnu::always_inline]] inline PyObject* initialized(PyObject* number, detail::Fields fields) {
  new (&value_of(number)) Decimal{fields};
  number_of(number).hash = -1;
  return number;
}

/// A zero, which its maker may change until it is handed to Python.
[[gnu::always_inline]] inline Ref new_number() {
  return Ref{initialized(spare_numbers.count != 0 ? take_spare_number() : allocate_number(), {})};
}

inline Ref new_number(Decimal value) {
  Ref number = new_number();
  value_of(number.get()) = std::move(value);
  return number;
}

/// The Decimal that `compute(result, engine)` gives, or null if `context` traps what it raises.
template <class Compute>
[[gnu::always_inline]] inline PyObject* computed(ContextState& context, Compute compute) {
  Ref result = new_number();
  compute(value_of(result.get()), context.engine);
  return context.accept(context.engine.take_flags()) ? result.release() : nullptr;
}

}  // namespace decadic::python
