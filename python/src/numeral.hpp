#pragma once

// Python's ways of writing a number, brought to the ASCII that the engine reads.

#include "capi.hpp"

#include <optional>
#include <string>

#include "decadic/detail/fields.hpp"

namespace decadic::python {

/// A str with the digits of every script as 0 to 9. Any other character that is not ASCII becomes
/// one that no numeral has.
std::string ascii_numeral(PyObject* string);
/// The same, without the blanks around it or any underscore.
std::string relaxed_numeral(PyObject* string);

/// The text of a tuple or list (sign, digits, exponent). Raises ValueError for any other shape.
std::string numeral_of_parts(PyObject* parts);
/// Their value without the text, if they are tuples of small ints with at most 38 digits.
std::optional<detail::Fields> short_parts(PyObject* parts);

}  // namespace decadic::python
