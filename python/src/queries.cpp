// Questions about a number, which signal nothing.

#include "current.hpp"
#include "decadic/operations.hpp"
#include "definitions.hpp"
#include "operand.hpp"

namespace decadic::python {
namespace {

using Test = bool(const Decimal&);
using ContextQuery = PyObject*(const Decimal&, const Context&);

template <Test* Holds>
PyObject* test_self(PyObject* self) {
  return new_bool(Holds(value_of(self)));
}

template <Test* Holds>
PyObject* test_argument(PyObject* /*context*/, PyObject* x) {
  return new_bool(Holds(*Operand{x}));
}

template <Test* Holds>
void define_test(Definitions& definitions, const char* name, const std::string& what) {
  definitions.decimal.add<test_self<Holds>>(name, "Return whether this number is " + what);
  definitions.context.add<test_argument<Holds>>(name, "x, /", "Return whether x is " + what);
}

template <ContextQuery* Answer>
PyObject* query_self(PyObject* self, const Arguments& arguments) {
  static constexpr std::string_view names[]{"context"};
  const auto [context] = bind(arguments, names, 0);
  return Answer(value_of(self), given_or_current(context).engine);
}

template <ContextQuery* Answer>
PyObject* query_argument(PyObject* context, PyObject* x) {
  return Answer(*Operand{x}, state_of(context).engine);
}

template <ContextQuery* Answer>
void define_query(Definitions& definitions, const char* name, std::string_view doc) {
  definitions.decimal.add<query_self<Answer>>(name, "/, context=None", doc);
  definitions.context.add<query_argument<Answer>>(name, "x, /", doc);
}

PyObject* ask_normal(const Decimal& x, const Context& context) {
  return new_bool(is_normal(x, context));
}

PyObject* ask_subnormal(const Decimal& x, const Context& context) {
  return new_bool(is_subnormal(x, context));
}

PyObject* ask_class(const Decimal& x, const Context& context) {
  return new_string(number_class(x, context));
}

PyObject* same_quantum_method(PyObject* self, const Arguments& arguments) {
  static constexpr std::string_view names[]{"other", "context"};
  const auto [other, context] = bind(arguments, names, 1);
  if (is_given(context)) required_context(context);
  return new_bool(same_quantum(value_of(self), *Operand{other}));
}

PyObject* context_same_quantum(PyObject* /*context*/, const Arguments& arguments) {
  const auto [x, y] = positional<2>(arguments);
  return new_bool(same_quantum(*Operand{x}, *Operand{y}));
}

PyObject* context_canonical(PyObject* /*context*/, PyObject* x) {
  if (PyLong_Check(x) || !Operand{x}) fail(PyExc_TypeError, "argument must be a Decimal");
  return Py_NewRef(x);
}

PyObject* context_is_canonical(PyObject* context, PyObject* x) {
  const Ref same{context_canonical(context, x)};
  Py_RETURN_TRUE;
}

PyObject* adjusted_exponent(PyObject* self) {
  const Decimal& x = value_of(self);
  return PyLong_FromLongLong(is_finite(x) ? x.exponent() + x.digits() - 1 : 0);
}

PyObject* radix(PyObject* /*self*/) { return new_number(10).release(); }

}  // namespace

void define_queries(Definitions& definitions) {
  define_test<is_finite>(definitions, "is_finite", "neither an infinity nor a NaN.");
  define_test<is_infinite>(definitions, "is_infinite", "an infinity.");
  define_test<is_nan>(definitions, "is_nan", "a NaN of either kind.");
  define_test<is_qnan>(definitions, "is_qnan", "a quiet NaN.");
  define_test<is_snan>(definitions, "is_snan", "a signaling NaN.");
  define_test<is_signed>(definitions, "is_signed", "written with a minus, as -0 and -NaN are too.");
  define_test<is_zero>(definitions, "is_zero", "a zero of either sign.");
  define_query<ask_normal>(definitions, "is_normal",
                           "Return whether the number is finite, and at least 10 ** Emin in size.");
  define_query<ask_subnormal>(
      definitions, "is_subnormal",
      "Return whether the number is below 10 ** Emin in size, and not zero.");
  define_query<ask_class>(
      definitions, "number_class",
      "Return 'sNaN', 'NaN', or a sign and one of 'Infinity', 'Normal', 'Subnormal' and 'Zero'.");

  Methods& decimal = definitions.decimal;
  Methods& context = definitions.context;
  constexpr const char* same = "Return whether both have one exponent, are infinite, or are NaNs.";
  decimal.add<same_quantum_method>("same_quantum", "/, other, context=None", same);
  context.add<context_same_quantum>("same_quantum", "x, y, /", same);
  constexpr const char* always = "Return True: every Decimal is canonical.";
  decimal.add<test_self<is_canonical>>("is_canonical", always);
  context.add<context_is_canonical>("is_canonical", "x, /", always);
  context.add<context_canonical>("canonical", "x, /", "Return x itself.");
  decimal.add<adjusted_exponent>("adjusted",
                                 "Return the exponent of the leading digit; 0 if not finite.");
  for (Methods* methods : {&decimal, &context}) methods->add<radix>("radix", "Return Decimal(10).");
}

}  // namespace decadic::python
