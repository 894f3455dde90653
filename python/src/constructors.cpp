// Making a Decimal: exactly by the class, and rounded by a context.

#include <algorithm>
#include <cmath>

#include "current.hpp"
#include "decadic/convert.hpp"
#include "decadic/operations.hpp"
#include "decadic/text.hpp"
#include "definitions.hpp"
#include "numeral.hpp"
#include "operand.hpp"

namespace decadic::python {
namespace {

constexpr Conditions bad_syntax{Condition::invalid_operation, Condition::conversion_syntax};

bool is_parts(PyObject* value) { return PyTuple_Check(value) || PyList_Check(value); }

/// Needs a float. A NaN loses its sign, as it does in a float's repr.
Decimal from_float(PyObject* value) {
  const double binary = PyFloat_AS_DOUBLE(value);
  return std::isnan(binary) ? Decimal::nan() : from_double_exact(binary);
}

Decimal from_float_or_int(PyObject* value) {
  if (PyLong_Check(value)) return from_int(value);
  if (!PyFloat_Check(value)) fail(PyExc_TypeError, "argument must be int or float");
  return from_float(value);
}

/// A number that no context could hold is an invalid operation.
[[gnu::noinline]] Conditions read_near_limits(Decimal& result, std::string_view text) {
  unlimited.clear_flags();
  parse(result, text, unlimited);
  const Conditions raised = unlimited.flags() - Condition::subnormal;
  if (raised.empty() || raised == bad_syntax) return raised;
  result = Decimal::nan();
  return Condition::invalid_operation;
}

/// Whether no digits that memory holds could take x past the widest context's exponents.
bool is_far_from_limits(const Decimal& x) { return std::abs(x.exponent()) < max_exponent / 2; }

[[gnu::always_inline]] inline Conditions read_exactly(Decimal& result, std::string_view text) {
  const char* const last = text.data() + text.size();
  const auto [end, error] = from_chars(text.data(), last, result);
  if (end != last || error == std::errc::invalid_argument) [[unlikely]] {
    result = Decimal::nan();
    return bad_syntax;
  }
  if (error == std::errc{} && is_far_from_limits(result)) [[likely]]
    return {};
  return read_near_limits(result, text);
}

[[gnu::always_inline]] inline Conditions read_string(Decimal& result, PyObject* string) {
  if (PyUnicode_IS_COMPACT_ASCII(string)) [[likely]] {
    const std::string_view text = utf8_of(string);
    const Conditions raised = read_exactly(result, text);
    const auto is_filler = [](char c) { return c <= ' ' || c == '_'; };
    if (raised.empty() || std::ranges::none_of(text, is_filler)) return raised;
  }
  return read_exactly(result, relaxed_numeral(string));
}

Conditions read_parts(Decimal& result, PyObject* parts) {
  const std::optional<detail::Fields> fields = short_parts(parts);
  if (!fields) return read_exactly(result, numeral_of_parts(parts));
  assign(result, *fields);
  return {};
}

/// Decimal(value, context); either may be null.
[[gnu::always_inline]] inline PyObject* exact_number(PyObject* value, PyObject* context) {
  if (is_given(context)) required_context(context);
  if (value == nullptr) return new_number().release();
  if (is_plain_number(value)) return Py_NewRef(value);
  Ref number = new_number();
  Decimal& result = value_of(number.get());
  Conditions raised;
  if (PyUnicode_Check(value)) {
    raised = read_string(result, value);
  } else if (PyLong_Check(value)) {
    result = from_int(value);
  } else if (is_parts(value)) {
    raised = read_parts(result, value);
  } else if (PyFloat_Check(value)) {
    result = from_float(value);
    raised = float_operation;
  } else if (const Operand other{value}) {
    result = *other;
  } else {
    Operand::set_conversion_error(value);
    return nullptr;
  }
  return raised.empty() || given_or_current(context).accept(raised) ? number.release() : nullptr;
}

/// Calling Decimal itself; a subclass does not inherit this.
PyObject* call_class(PyObject* /*type*/, PyObject* const* values, std::size_t count,
                     PyObject* keywords) {
  static constexpr std::string_view names[]{"value", "context"};
  const auto positional_count = static_cast<std::size_t>(PyVectorcall_NARGS(count));
  if (positional_count == 1 && keywords == nullptr) [[likely]]
    return exact_number(values[0], nullptr);
  const auto [value, context] = bind({values, positional_count, keywords}, names, 0);
  return exact_number(value, context);
}

PyObject* create_number(PyTypeObject* type, PyObject* arguments, PyObject* keywords) {
  Ref plain{PyVectorcall_Call(reinterpret_cast<PyObject*>(&decimal_type), arguments, keywords)};
  if (type == &decimal_type) return plain.release();
  PyObject* const number = initialized(checked(type->tp_alloc(type, 0)), {});
  value_of(number) = value_of(plain.get());
  return number;
}

/// A subclass gets the number through its own constructor.
PyObject* as_class(PyObject* type, Decimal value) {
  Ref number = new_number(std::move(value));
  if (type == reinterpret_cast<PyObject*>(&decimal_type)) return number.release();
  return PyObject_CallOneArg(type, number.get());
}

PyObject* class_from_float(PyObject* type, PyObject* value) {
  return as_class(type, from_float_or_int(value));
}

#if PY_VERSION_HEX >= 0x030E0000
PyObject* class_from_number(PyObject* type, PyObject* value) {
  if (is_plain_number(value) && type == reinterpret_cast<PyObject*>(&decimal_type)) {
    return Py_NewRef(value);
  }
  return as_class(type, PyFloat_Check(value) ? from_float(value) : *Operand{value});
}
#endif

/// Rounds as `plus` does, but keeps the sign of a zero, and a signaling NaN as it is.
PyObject* rounded_number(ContextState& context, const Decimal& x) {
  return computed(context, [&](Decimal& result, Context& engine) {
    if (is_snan(x)) {
      assign_shared(result, fields_of(x).as(detail::Kind::quiet_nan));
      plus(result, result, engine);
      assign_shared(result, fields_of(result).as(detail::Kind::signaling_nan));
    } else {
      plus(result, x, engine);
      copy_sign(result, result, x, engine);
    }
  });
}

PyObject* rounded_text(ContextState& context, std::string_view text) {
  return computed(context, [&](Decimal& result, Context& engine) { parse(result, text, engine); });
}

PyObject* create_decimal(PyObject* self, const Arguments& arguments) {
  const auto [value] = positional<1>(arguments, 0);
  ContextState& context = state_of(self);
  if (value == nullptr) return rounded_number(context, 0);
  if (PyUnicode_Check(value)) {
    return PyUnicode_IS_COMPACT_ASCII(value) ? rounded_text(context, utf8_of(value))
                                             : rounded_text(context, ascii_numeral(value));
  }
  if (is_parts(value)) return rounded_text(context, numeral_of_parts(value));
  if (PyFloat_Check(value)) {
    return context.accept(float_operation) ? rounded_number(context, from_float(value)) : nullptr;
  }
  const Operand x{value};
  // A payload that is too long is refused, as it is in text.
  return is_nan(*x) ? rounded_text(context, to_string(*x)) : rounded_number(context, *x);
}

PyObject* create_from_float(PyObject* self, PyObject* value) {
  return rounded_number(state_of(self), from_float_or_int(value));
}

PyObject* apply_context(PyObject* self, PyObject* value) {
  return rounded_number(state_of(self), *Operand{value});
}

}  // namespace

void define_constructors(Definitions& definitions) {
  decimal_type.tp_doc =
      "Decimal(value='0', context=None)\n--\n\n"
      "An immutable decimal number of any length, an infinity or a NaN.\n\n"
      "value is a str, int, float, Decimal or (sign, digits, exponent), and is converted exactly.\n"
      "The context decides only whether bad syntax, or a float, raises an exception.";
  decimal_type.tp_vectorcall = guarded<call_class>;
  decimal_type.tp_new = guarded<create_number>;
  definitions.decimal.add<class_from_float>(
      "from_float", "f, /", "Return the very value of a float or int, without FloatOperation.",
      METH_CLASS);
#if PY_VERSION_HEX >= 0x030E0000
  definitions.decimal.add<class_from_number>("from_number", "number, /",
                                             "As from_float, and for a Decimal too.", METH_CLASS);
#endif
  definitions.context.add<create_decimal>(
      "create_decimal", "num='0', /",
      "As Decimal(num), but rounded, and with no blanks or underscores allowed in a str.");
  definitions.context.add<create_from_float>(
      "create_decimal_from_float", "f, /",
      "Return a float or int, rounded, without FloatOperation.");
  definitions.context.add<apply_context>("_apply", "x, /", "Return x, rounded.");
}

}  // namespace decadic::python
