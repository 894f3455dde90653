// Beyond the standard module: rounding amounts of money.

#include "current.hpp"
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
}

}  // namespace decadic::python
