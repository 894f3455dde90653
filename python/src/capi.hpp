#pragma once

// CPython's API in the terms of C++: references that release themselves, and errors that unwind.

#include <Python.h>

#include <concepts>
#include <new>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>

namespace decadic::python {

/// Thrown once Python's error indicator is set. Unwinding takes a microsecond, so what programs
/// catch routinely, such as a trapped signal, is returned as a null pointer instead.
struct PythonError {};

/// Raises `type`, with a message as PyErr_Format makes it.
template <class... Values>
[[noreturn, gnu::cold]] void fail(PyObject* type, const char* message, Values... values) {
  PyErr_Format(type, message, values...);
  throw PythonError{};
}

/// What a function of the API gave, unless that stands for an error.
template <class Result>
Result checked(Result result) {
  if constexpr (std::is_pointer_v<Result>) {
    if (result == nullptr) throw PythonError{};
  } else {
    if (result == -1 && PyErr_Occurred() != nullptr) throw PythonError{};
  }
  return result;
}

/// One reference to an object.
class Ref {
 public:
  /// Takes over the new reference that a function of the API gave, or throws if it failed.
  explicit Ref(PyObject* owned) : object_(checked(owned)) {}
  Ref(Ref&& other) noexcept : object_(other.release()) {}
  Ref& operator=(Ref&& other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Ref() { Py_XDECREF(object_); }

  PyObject* get() const { return object_; }
  PyObject* release() { return std::exchange(object_, nullptr); }

 private:
  PyObject* object_;
};

/// A tuple that takes over the references.
template <std::same_as<Ref>... Items>
Ref new_tuple(Items... items) {
  Ref tuple{PyTuple_New(sizeof...(items))};
  PyObject** next = &PyTuple_GET_ITEM(tuple.get(), 0);
  ((*next++ = items.release()), ...);
  return tuple;
}

inline Ref imported(const char* module, const char* name) {
  return Ref{PyObject_GetAttrString(Ref{PyImport_ImportModule(module)}.get(), name)};
}

inline PyObject* new_bool(bool value) { return Py_NewRef(value ? Py_True : Py_False); }

/// Needs a compact ASCII str.
inline char* ascii_of(PyObject* string) {
  return reinterpret_cast<char*>(reinterpret_cast<PyASCIIObject*>(string) + 1);
}

/// A str whose characters are yet to be written.
inline Ref new_ascii(std::size_t size) {
  return Ref{PyUnicode_New(static_cast<Py_ssize_t>(size), 127)};
}

inline PyObject* new_string(std::string_view utf8) {
  // A short text was mostly just written byte by byte, and wider loads of it would stall.
  if (utf8.size() <= 24) {
    Ref string = new_ascii(utf8.size());
    char* out = ascii_of(string.get());
    unsigned char all = 0;
    for (const char byte : utf8) all |= * out++ = byte;
    if (all < 0x80) return string.release();
  }
  return PyUnicode_DecodeUTF8(utf8.data(), std::ssize(utf8), nullptr);
}

/// Needs a str. Valid as long as it is.
inline std::string_view utf8_of(PyObject* string) {
  if (PyUnicode_IS_COMPACT_ASCII(string)) [[likely]] {
    return {ascii_of(string), static_cast<std::size_t>(PyUnicode_GET_LENGTH(string))};
  }
  Py_ssize_t size = 0;
  const char* const text = checked(PyUnicode_AsUTF8AndSize(string, &size));
  return {text, static_cast<std::size_t>(size)};
}

/// A static type, to be filled in before PyType_Ready.
inline PyTypeObject blank_type(const char* name, std::size_t size, unsigned long flags) {
  const PyVarObject head[] = {PyVarObject_HEAD_INIT(nullptr, 0)};
  PyTypeObject type{};
  type.ob_base = head[0];
  type.tp_name = name;
  type.tp_basicsize = static_cast<Py_ssize_t>(size);
  type.tp_flags = Py_TPFLAGS_DEFAULT | flags;
  return type;
}

template <auto Function>
struct Guard;

template <class Result, class... Parameters, Result (*Function)(Parameters...)>
struct Guard<Function> {
  static Result call(Parameters... arguments) noexcept {
    try {
      return Function(arguments...);
    } catch (const PythonError&) {
    } catch (const std::bad_alloc&) {
      PyErr_NoMemory();
    } catch (const std::exception& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    }
    if constexpr (std::is_pointer_v<Result>) {
      return nullptr;
    } else {
      return -1;
    }
  }
};

/// `Function` as Python may call it: an exception becomes a null pointer or -1.
template <auto Function>
inline constexpr auto guarded = &Guard<Function>::call;

}  // namespace decadic::python
