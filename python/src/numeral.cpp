#include "numeral.hpp"

#include "arguments.hpp"
#include "integers.hpp"

namespace decadic::python {
namespace {

std::string ascii_between(PyObject* string, Py_ssize_t first, Py_ssize_t last) {
  std::string text(last - first, '?');
  for (char& out : text) {
    const Py_UCS4 code = PyUnicode_READ_CHAR(string, first++);
    if (code < 0x80) {
      out = static_cast<char>(code);
    } else if (const int digit = Py_UNICODE_TODECIMAL(code); digit >= 0) {
      out = static_cast<char>('0' + digit);
    }
  }
  return text;
}

/// An int from 0 to `greatest`.
long small_part(PyObject* part, long greatest, const char* complaint) {
  const long value = PyLong_Check(part) ? checked(PyLong_AsLong(part)) : -1;
  if (value < 0 || value > greatest) fail(PyExc_ValueError, complaint);
  return value;
}

}  // namespace

std::string ascii_numeral(PyObject* string) {
  return ascii_between(string, 0, checked(PyUnicode_GetLength(string)));
}

std::string relaxed_numeral(PyObject* string) {
  Py_ssize_t first = 0;
  Py_ssize_t last = checked(PyUnicode_GetLength(string));
  const auto is_blank = [&](Py_ssize_t at) {
    return Py_UNICODE_ISSPACE(PyUnicode_READ_CHAR(string, at));
  };
  while (first < last && is_blank(first)) ++first;
  while (first < last && is_blank(last - 1)) --last;
  std::string text = ascii_between(string, first, last);
  std::erase(text, '_');
  return text;
}

std::string numeral_of_parts(PyObject* parts) {
  const Ref triple{PySequence_Tuple(parts)};
  if (PyTuple_GET_SIZE(triple.get()) != 3) {
    fail(PyExc_ValueError, "the parts of a Decimal are (sign, digits, exponent)");
  }
  const auto part = [&](int index) { return PyTuple_GET_ITEM(triple.get(), index); };
  std::string text = small_part(part(0), 1, "the sign must be the int 0 or 1") == 1 ? "-" : "";

  static constexpr std::string_view marks[]{"F", "n", "N"};
  static constexpr std::string_view specials[]{"Inf", "NaN", "sNaN", ""};
  const std::size_t kind = index_among(marks, part(2));
  const bool finite = kind == std::size(marks);
  if (finite && !PyLong_Check(part(2))) {
    fail(PyExc_ValueError, "the exponent must be an int, 'F', 'n' or 'N'");
  }
  const Py_ssize_t exponent = finite ? checked(PyLong_AsSsize_t(part(2))) : 0;
  text += specials[kind];

  constexpr const char* bad_digits = "the digits must be a tuple of ints from 0 to 9";
  if (!PyTuple_Check(part(1)) && !PyList_Check(part(1))) fail(PyExc_ValueError, bad_digits);
  const Ref digits{PySequence_Tuple(part(1))};
  const Py_ssize_t count = PyTuple_GET_SIZE(digits.get());
  for (Py_ssize_t i = 0; i < count; ++i) {
    const long digit = small_part(PyTuple_GET_ITEM(digits.get(), i), 9, bad_digits);
    if (kind != 0) text += static_cast<char>('0' + digit);
  }
  if (finite) text.append(count == 0 ? "0E" : "E").append(std::to_string(exponent));
  return text;
}

std::optional<detail::Fields> short_parts(PyObject* parts) {
  if (!PyTuple_CheckExact(parts) || PyTuple_GET_SIZE(parts) != 3) return std::nullopt;
  const auto sign = small_int(PyTuple_GET_ITEM(parts, 0));
  PyObject* const digits = PyTuple_GET_ITEM(parts, 1);
  const auto exponent = small_int(PyTuple_GET_ITEM(parts, 2));
  if ((sign != 0 && sign != 1) || !exponent || !PyTuple_CheckExact(digits) ||
      PyTuple_GET_SIZE(digits) > detail::inline_digits) {
    return std::nullopt;
  }
  detail::U128 value = 0;
  for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(digits); ++i) {
    const auto digit =
        static_cast<std::size_t>(small_int(PyTuple_GET_ITEM(digits, i)).value_or(-1));
    if (digit > 9) return std::nullopt;
    value = value * 10 + digit;
  }
  return detail::Fields::finite(sign == 1, value, *exponent);
}

}  // namespace decadic::python
