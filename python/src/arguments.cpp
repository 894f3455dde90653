#include "arguments.hpp"

#include <algorithm>

namespace decadic::python {

std::size_t index_among(std::span<const std::string_view> choices, PyObject* string) {
  if (!PyUnicode_Check(string)) return choices.size();
  // Asking for the length completes a string that was made by the API of before Python 3.3.
  if (!PyUnicode_IS_COMPACT(string)) checked(PyUnicode_GetLength(string));
  const std::string_view text = PyUnicode_IS_ASCII(string) ? utf8_of(string) : "";
  return text.empty() ? choices.size() : std::ranges::find(choices, text) - choices.begin();
}

void bind_any(std::span<PyObject*> bound, const std::string_view* names, std::size_t required,
              const Arguments& arguments) {
  if (arguments.count > bound.size()) {
    fail(PyExc_TypeError, "function takes at most %zu arguments (%zu given)", bound.size(),
         arguments.count);
  }
  const Py_ssize_t named = arguments.keywords != nullptr ? PyTuple_GET_SIZE(arguments.keywords) : 0;
  for (Py_ssize_t i = 0; i < named; ++i) {
    PyObject* const keyword = PyTuple_GET_ITEM(arguments.keywords, i);
    const std::size_t place = index_among({names, bound.size()}, keyword);
    if (place == bound.size()) {
      fail(PyExc_TypeError, "function got an unexpected keyword argument %R", keyword);
    }
    if (bound[place] != nullptr) {
      fail(PyExc_TypeError, "function got multiple values for argument %R", keyword);
    }
    bound[place] = arguments.values[arguments.count + i];
  }
  for (std::size_t i = 0; i < required; ++i) {
    if (bound[i] != nullptr) continue;
    const std::string name = names[i].empty() ? std::to_string(i + 1) : std::string(names[i]);
    fail(PyExc_TypeError, "function missing required argument %s", name.c_str());
  }
}

}  // namespace decadic::python
