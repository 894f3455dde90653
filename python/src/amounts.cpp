// Beyond the standard module: reading, rounding and splitting amounts of money.

#include "current.hpp"
#include "decadic/money.hpp"
#include "decadic/places.hpp"
#include "definitions.hpp"
#include "modes.hpp"
#include "operand.hpp"

namespace decadic::python {
namespace {

/// The Decimal that `compute(result, mode, engine)` gives. Naming a mode shows that the rounding is
/// meant, so Inexact and Rounded are then flagged and not trapped.
template <class Compute>
PyObject* rounded_amount(PyObject* rounding, PyObject* given_context, Compute compute) {
  ContextState& context = given_or_current(given_context);
  const Rounding mode = is_given(rounding) ? mode_named(rounding) : context.engine.rounding();
  Ref result = new_number();
  compute(value_of(result.get()), mode, context.engine);
  const Conditions raised = context.engine.take_flags();
  const Conditions meant =
      is_given(rounding) ? Condition::inexact | Condition::rounded : Conditions{};
  context.flags |= raised;
  return context.accept(raised - meant) ? result.release() : nullptr;
}

PyObject* round_places(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"x", "places", "rounding", "context"};
  const auto [number, count, rounding, context] = bind(arguments, names, 2);
  const Operand x{number};
  const int places = int_argument(count);
  return rounded_amount(rounding, context, [&](Decimal& result, Rounding mode, Context& engine) {
    round_to_places(result, *x, places, mode, engine);
  });
}

template <void (*Operation)(Decimal&, const Decimal&, const Decimal&, Count, Rounding, Context&)>
PyObject* combine_to_places(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"a", "b", "places", "rounding", "context"};
  const auto [left, right, count, rounding, context] = bind(arguments, names, 3);
  const Operand a{left};
  const Operand b{right};
  const int places = int_argument(count);
  return rounded_amount(rounding, context, [&](Decimal& result, Rounding mode, Context& engine) {
    Operation(result, *a, *b, places, mode, engine);
  });
}

PyObject* round_multiple(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"x", "step", "rounding", "context"};
  const auto [number, unit, rounding, context] = bind(arguments, names, 2);
  const Operand x{number};
  const Operand step{unit};
  return rounded_amount(rounding, context, [&](Decimal& result, Rounding mode, Context& engine) {
    result = round_to_multiple(*x, *step, mode, engine);
  });
}

PyObject* allocated(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"total", "weights", "places"};
  const auto [total, iterable, places] = bind(arguments, names, 3);
  const Ref items{PySequence_Tuple(iterable)};
  const Py_ssize_t count = PyTuple_GET_SIZE(items.get());
  std::vector<Decimal> weights(count);
  for (Py_ssize_t i = 0; i < count; ++i) weights[i] = *Operand{PyTuple_GET_ITEM(items.get(), i)};
  std::vector<Decimal> parts = allocate(*Operand{total}, weights, int_argument(places));
  Ref list{PyList_New(count)};
  for (Py_ssize_t i = 0; i < count; ++i) {
    PyList_SET_ITEM(list.get(), i, new_number(std::move(parts[i])).release());
  }
  return list.release();
}

std::string_view text_argument(PyObject* argument, std::string_view otherwise = {}) {
  if (argument == nullptr) return otherwise;
  if (!PyUnicode_Check(argument))
    fail(PyExc_TypeError, "expected a str, not %s", Py_TYPE(argument)->tp_name);
  return utf8_of(argument);
}

PyObject* parsed_amount(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"text", "point", "group", "currency"};
  const auto [text, point, group, currency] = bind(arguments, names, 1);
  constexpr AmountStyle usual;
  const AmountStyle style{text_argument(point, usual.point), text_argument(group, usual.group),
                          text_argument(currency)};
  Ref result = new_number();
  const char* const cause = try_parse_amount(value_of(result.get()), text_argument(text), style);
  if (cause == nullptr) return result.release();
  return PyErr_Format(PyExc_ValueError, "%.60R is not an amount: %s", text, cause);
}

}  // namespace

void define_amounts(Definitions& definitions) {
  Methods& module = definitions.module;
  module.add<round_places>("round_to_places", "/, x, places, rounding=None, context=None",
                           "Return x, rounded or padded to that many places after the point.");
  constexpr const char* two = "/, a, b, places, rounding=None, context=None";
  module.add<combine_to_places<multiply_to_places>>(
      "multiply_to_places", two, "Return the exact a * b, rounded once to that many places.");
  module.add<combine_to_places<divide_to_places>>(
      "divide_to_places", two, "Return the exact a / b, rounded once to that many places.");
  module.add<round_multiple>(
      "round_to_multiple", "/, x, step, rounding=None, context=None",
      "Return the multiple of step that x rounds to, with the exponent of step.");
  module.add<allocated>(
      "allocate", "/, total, weights, places",
      "Return a list of parts, in proportion to the weights, that add up to total exactly.\n\n"
      "The units left over go to the largest remainders, and on a tie to the earlier part.");
  module.add<parsed_amount>(
      "parse_amount", "/, text, point='.', group=',', currency=''",
      "Return an amount such as '$1,234.50' or '(12.00)' exactly, or raise ValueError with the "
      "cause.\n\n"
      "currency is a name, such as 'CHF', to accept as well as the currency signs.");
}

}  // namespace decadic::python
