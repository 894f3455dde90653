#pragma once

// Each source file adds its own methods and slots to the two classes and the module.

#include "arguments.hpp"

#include <deque>
#include <string>
#include <vector>

namespace decadic::python {

using NoArguments = PyObject*(PyObject* self);
using OneArgument = PyObject*(PyObject* self, PyObject* argument);
using AnyArguments = PyObject*(PyObject* self, const Arguments& arguments);

/// A table of methods. The type of a function selects its calling convention.
class Methods {
 public:
  /// `self` names the first parameter in signatures: "$self" or "$module".
  explicit Methods(const char* self) : self_(self) {}

  template <NoArguments* Function>
  void add(const char* name, std::string_view doc) {
    append(name, guarded<without_argument<Function>>, METH_NOARGS, "/", doc);
  }

  template <OneArgument* Function>
  void add(const char* name, std::string_view parameters, std::string_view doc, int flags = 0) {
    append(name, guarded<Function>, METH_O | flags, parameters, doc);
  }

  template <AnyArguments* Function>
  void add(const char* name, std::string_view parameters, std::string_view doc) {
    const auto erased = reinterpret_cast<void (*)()>(guarded<vectorcall<Function>>);
    append(name, reinterpret_cast<PyCFunction>(erased), METH_FASTCALL | METH_KEYWORDS, parameters,
           doc);
  }

  /// Valid until the next `add`.
  PyMethodDef* table() { return table_.data(); }

 private:
  template <NoArguments* Function>
  static PyObject* without_argument(PyObject* self, PyObject* /*null*/) {
    return Function(self);
  }

  template <AnyArguments* Function>
  static PyObject* vectorcall(PyObject* self, PyObject* const* values, Py_ssize_t count,
                              PyObject* keywords) {
    return Function(self, {values, static_cast<std::size_t>(count), keywords});
  }

  void append(const char* name, PyCFunction function, int flags, std::string_view parameters,
              std::string_view doc);

  const char* self_;
  std::vector<PyMethodDef> table_{1};  ///< Ends with a blank entry.
  std::deque<std::string> docs_;
};

struct Definitions {
  Methods decimal{"$self"};
  Methods context{"$self"};
  Methods module{"$module"};
  PyNumberMethods operators{};
};

void define_number(Definitions& definitions);
void define_constructors(Definitions& definitions);
void define_operators(Definitions& definitions);
void define_operations(Definitions& definitions);
void define_queries(Definitions& definitions);
void define_comparison();
void define_hash();
void define_conversions(Definitions& definitions);
void define_text(Definitions& definitions);
void define_format(Definitions& definitions);
void define_context(Definitions& definitions);
void define_current_context(Definitions& definitions);
void define_pickling(Definitions& definitions);
void define_amounts(Definitions& definitions);
void define_bytes(Definitions& definitions);
void define_columns(Definitions& definitions);

}  // namespace decadic::python
