#include "column_input.hpp"

#include "decadic/text.hpp"
#include "engine/columns/arrow/format.hpp"
#include "numeral.hpp"
#include "operand.hpp"

namespace decadic::python {
namespace {

// Wrong types are thrown as C++ exceptions: Python's error is then set only after the producer's
// callbacks have run, and they may be written in Python.

[[noreturn]] void refuse_object(const char* expected, PyObject* object) {
  throw arrow::WrongType(std::string("expected ") + expected + ", not " + Py_TYPE(object)->tp_name);
}

template <class Struct>
arrow::Owned<Struct> taken_from(PyObject* capsule) {
  if (PyCapsule_IsValid(capsule, capsule_name<Struct>) == 0) {
    refuse_object((std::string("a capsule named ") + capsule_name<Struct>).c_str(), capsule);
  }
  return arrow::Owned{*static_cast<Struct*>(PyCapsule_GetPointer(capsule, capsule_name<Struct>))};
}

template <class View>
using Import = View(const arrow::Source&, arrow::Held&);

template <class View>
View from_array_capsules(Ref pair, Import<View>* import, arrow::Held& held) {
  if (!PyTuple_Check(pair.get()) || PyTuple_GET_SIZE(pair.get()) != 2) {
    refuse_object("two capsules from __arrow_c_array__", pair.get());
  }
  arrow::Owned schema = taken_from<ArrowSchema>(PyTuple_GET_ITEM(pair.get(), 0));
  held.push_back(taken_from<ArrowArray>(PyTuple_GET_ITEM(pair.get(), 1)));
  return import({.schema = schema.get(), .array = held.back().get()}, held);
}

/// A stream may run a query, on threads that need the lock. It is read to its end before the next
/// operand is asked for, since DuckDB gives a connection only one at a time.
template <class View>
View from_stream_capsule(Ref capsule, Import<View>* import, arrow::Held& held) {
  arrow::Owned taken = taken_from<ArrowArrayStream>(capsule.get());
  return unlocked([&] {
    arrow::Owned stream = std::move(taken);
    return import({.stream = stream.get()}, held);
  });
}

/// Nothing if the object is not Arrow's.
template <class View>
std::optional<View> view_if_any(PyObject* object, Import<View>* import, arrow::Held& held) {
  static PyObject* const array_method = checked(PyUnicode_InternFromString("__arrow_c_array__"));
  static PyObject* const stream_method = checked(PyUnicode_InternFromString("__arrow_c_stream__"));
  const auto export_of = [&](PyObject* method) {
    return Ref{call_or_park(PyObject_CallMethodNoArgs, object, method)};
  };
  // A frame's __getattr__ takes microseconds to find that there is no such column.
  const bool class_streams = _PyType_Lookup(Py_TYPE(object), stream_method) != nullptr;
  if (_PyType_Lookup(Py_TYPE(object), array_method) != nullptr ||
      (!class_streams && PyObject_HasAttr(object, array_method) != 0)) {
    return from_array_capsules(export_of(array_method), import, held);
  }
  if (!class_streams && PyObject_HasAttr(object, stream_method) == 0) return std::nullopt;
  return from_stream_capsule(export_of(stream_method), import, held);
}

template <class View>
View view_of(PyObject* object, Import<View>* import, arrow::Held& held) {
  if (std::optional<View> view = view_if_any(object, import, held)) return std::move(*view);
  refuse_object("a column, with __arrow_c_array__ or __arrow_c_stream__", object);
}

Decimal constant_in(PyObject* string) {
  const std::string text = relaxed_numeral(string);
  Decimal constant;
  const auto [end, error] = from_chars(text.data(), text.data() + text.size(), constant);
  if (error == std::errc{} && end == text.data() + text.size()) return constant;
  fail(PyExc_ValueError, "%.60R is not a number", string);
}

}  // namespace

ColumnInputs::~ColumnInputs() {
  PyObject* error[3];
  PyErr_Fetch(&error[0], &error[1], &error[2]);
  held_.clear();
  PyErr_Restore(error[0], error[1], error[2]);
}

columns::Column ColumnInputs::column(PyObject* object) {
  return view_of(object, arrow::import_numbers, held_);
}

std::vector<columns::Chunk> ColumnInputs::doubles(PyObject* object) {
  return view_of(object, arrow::import_doubles, held_);
}

std::vector<columns::TextChunk> ColumnInputs::text(PyObject* object) {
  return view_of(object, arrow::import_text, held_);
}

columns::Operand ColumnInputs::operand(PyObject* object) {
  if (const Operand constant{object}) return *constant;
  if (PyUnicode_Check(object)) return constant_in(object);
  if (PyFloat_Check(object)) {
    fail(PyExc_TypeError, "a float is not exact: write %S as a str or a Decimal", object);
  }
  std::optional<columns::Column>& place = first_ ? second_ : first_;
  place = view_if_any(object, arrow::import_numbers, held_);
  if (!place) refuse_object("an Arrow column, a Decimal, an int or a str", object);
  return *place;
}

}  // namespace decadic::python
