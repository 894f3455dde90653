// str, repr and the specification's two strings.

#include "decadic/text.hpp"

#include <algorithm>
#include <cstring>

#include "current.hpp"
#include "definitions.hpp"
#include "operand.hpp"

namespace decadic::python {
namespace {

/// Gives the exponent in the text of x, if there is one, the case that the context asks for. The
/// current context is fetched only then.
[[gnu::always_inline]] inline void set_case(char* first, char* last, const Decimal& x,
                                            PyObject* context) {
  if (x.exponent() <= 0 && x.exponent() >= -6) return;
  char* const mark =
      std::find(last - std::min<std::ptrdiff_t>(last - first, max_text_overhead), last, 'E');
  if (mark != last && !given_or_current(context).capitals) *mark = 'e';
}

char* characters_of(PyObject* ascii) { return static_cast<char*>(PyUnicode_DATA(ascii)); }

PyObject* new_ascii(const char* text, Py_ssize_t size) {
  PyObject* const string = checked(PyUnicode_New(size, 127));
  std::memcpy(reinterpret_cast<PyASCIIObject*>(string) + 1, text, size);
  return string;
}

/// The scientific string of x, between `before` and `after`.
[[gnu::always_inline]] inline PyObject* scientific(const Decimal& x, PyObject* context,
                                                   std::string_view before = {},
                                                   std::string_view after = {}) {
  const Py_ssize_t overhead = max_text_overhead + std::ssize(before) + std::ssize(after);
  const auto write = [&](char* room, Py_ssize_t size) {
    char* const first = std::ranges::copy(before, room).out;
    char* const last = to_chars(first, room + size, x).ptr;
    set_case(first, last, x, context);
    return std::ranges::copy(after, last).out - room;
  };
  if (!fields_of(x).is_long()) [[likely]] {
    std::array<char, 96> room;
    return new_ascii(room.data(), write(room.data(), room.size()));
  }
  // Long text is written in place, and the string is then cut to it.
  Ref roomy{PyUnicode_New(x.digits() + overhead, 127)};
  const Py_ssize_t size = write(characters_of(roomy.get()), x.digits() + overhead);
  PyObject* string = roomy.release();
  if (PyUnicode_Resize(&string, size) < 0) Py_CLEAR(string);
  return string;
}

PyObject* number_str(PyObject* self) { return scientific(value_of(self), nullptr); }
PyObject* number_repr(PyObject* self) {
  return scientific(value_of(self), nullptr, "Decimal('", "')");
}
PyObject* context_scientific(PyObject* context, PyObject* x) {
  return scientific(*Operand{x}, context);
}

PyObject* engineering(PyObject* context, PyObject* number) {
  const Operand x{number};
  std::string text = to_engineering_string(*x);
  set_case(text.data(), text.data() + text.size(), *x, context);
  return new_ascii(text.data(), std::ssize(text));
}

PyObject* engineering_method(PyObject* self, const Arguments& arguments) {
  static constexpr std::string_view names[]{"context"};
  const auto [context] = bind(arguments, names, 0);
  return engineering(is_given(context) ? required_context(context) : nullptr, self);
}

}  // namespace

void define_text(Definitions& definitions) {
  decimal_type.tp_str = guarded<number_str>;
  decimal_type.tp_repr = guarded<number_repr>;
  constexpr const char* doc = "Return the number as text, with any exponent a multiple of three.";
  definitions.decimal.add<engineering_method>("to_eng_string", "/, context=None", doc);
  definitions.context.add<engineering>("to_eng_string", "x, /", doc);
  definitions.context.add<context_scientific>("to_sci_string", "x, /",
                                              "Return x as text, as str does.");
}

}  // namespace decadic::python
