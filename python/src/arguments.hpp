#pragma once

// Matching a call's arguments to parameters. CPython's public parser needs a tuple and a dict,
// which cost more than most operations.

#include "capi.hpp"

#include <array>
#include <span>

namespace decadic::python {

/// As in the vectorcall protocol: the keywords' values follow the positional ones.
struct Arguments {
  PyObject* const* values;
  std::size_t count;
  PyObject* keywords;  ///< A tuple of names, or null.
};

void bind_any(std::span<PyObject*> bound, const std::string_view* names, std::size_t required,
              const Arguments& arguments);

/// The argument for each of `names`, or null for one that is left out. Raises TypeError for a call
/// that does not fit. No keyword matches an empty name.
template <std::size_t Count>
[[gnu::always_inline]] inline std::array<PyObject*, Count> bind(
    const Arguments& arguments, const std::string_view (&names)[Count], std::size_t required) {
  std::array<PyObject*, Count> bound;
  for (std::size_t i = 0; i < Count; ++i) {
    bound[i] = i < arguments.count ? arguments.values[i] : nullptr;
  }
  if (arguments.keywords != nullptr || arguments.count < required || arguments.count > Count) {
    bind_any(bound, names, required, arguments);
  }
  return bound;
}

/// `bind`, for parameters that have no names.
template <std::size_t Count>
std::array<PyObject*, Count> positional(const Arguments& arguments, std::size_t required = Count) {
  static const std::string_view nameless[Count];
  return bind(arguments, nameless, required);
}

/// Whether an optional argument is there, and is not None.
inline bool is_given(PyObject* argument) { return argument != nullptr && argument != Py_None; }

/// A count, such as of places. Raises TypeError for a float, and OverflowError past an int.
inline int int_argument(PyObject* argument) {
  const long value = checked(PyLong_AsLong(argument));
  if (!std::in_range<int>(value)) fail(PyExc_OverflowError, "%ld is too large a count", value);
  return static_cast<int>(value);
}

/// The place in `choices` of a str, or their count if it is none of them.
std::size_t index_among(std::span<const std::string_view> choices, PyObject* string);

}  // namespace decadic::python
