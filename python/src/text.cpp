// str, repr and the specification's two strings.

#include "decadic/text.hpp"

#include <algorithm>

#include "current.hpp"
#include "definitions.hpp"
#include "operand.hpp"

namespace decadic::python {
namespace {

/// Gives the exponent in the text of x, if there is one, the case that the context asks for. The
/// current context is fetched only then.
[[gnu::always_inline]] inline void set_case(char* first, char* last, const Decimal& x,
                                            PyObject* context) {
  // A text with room for a digit, the point and every place is in plain notation.
  if (x.exponent() == 0 || (x.exponent() < 0 && last - first >= 2 - x.exponent())) return;
  char* const mark =
      std::find(last - std::min<std::ptrdiff_t>(last - first, max_text_overhead), last, 'E');
  if (mark != last && !given_or_current(context).capitals) *mark = 'e';
}

/// The scientific string of x, between `before` and `after`.
[[gnu::always_inline]] inline PyObject* scientific(const Decimal& x, PyObject* context,
                                                   std::string_view before = {},
                                                   std::string_view after = {}) {
  const std::size_t size = text_size(x);
  Ref string = new_ascii(before.size() + size + after.size());
  char* const first = std::ranges::copy(before, ascii_of(string.get())).out;
  to_chars(first, first + size, x);
  set_case(first, first + size, x, context);
  std::ranges::copy(after, first + size);
  return string.release();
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
  return new_string(text);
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
