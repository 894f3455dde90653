// The functions of decadic.columns, which that module asks for when it is imported.

#include "column_object.hpp"
#include "decadic/runtime.hpp"
#include "definitions.hpp"
#include "engine/columns/arrow/functions.hpp"
#include "modes.hpp"
#include "number.hpp"

namespace decadic::python {
namespace {

/// `bind`, where those after the first `Positional` must be named.
template <std::size_t Positional, std::size_t Count>
std::array<PyObject*, Count> bind_options(const Arguments& arguments,
                                          const std::string_view (&names)[Count]) {
  if (arguments.count > Positional) {
    fail(PyExc_TypeError, "function takes %zu positional arguments (%zu given); name the others",
         Positional, arguments.count);
  }
  return bind(arguments, names, Positional);
}

std::optional<int> optional_int(PyObject* argument) {
  return is_given(argument) ? std::optional{int_argument(argument)} : std::nullopt;
}

int required_scale(PyObject* argument) {
  if (!is_given(argument)) fail(PyExc_TypeError, "the result needs a scale, such as scale=2");
  return int_argument(argument);
}

Rounding mode_or_even(PyObject* rounding) {
  return is_given(rounding) ? mode_named(rounding) : Rounding::half_even;
}

columns::Options column_options(PyObject* rounding, PyObject* errors) {
  static constexpr std::string_view choices[]{"raise", "null"};
  const std::size_t choice = errors != nullptr ? index_among(choices, errors) : 0;
  if (choice == std::size(choices)) {
    fail(PyExc_ValueError, "errors must be 'raise' or 'null', not %.60R", errors);
  }
  return {is_given(rounding) ? std::optional{mode_named(rounding)} : std::nullopt,
          static_cast<columns::Errors>(choice)};
}

/// What `compute` gives, without the lock: a column, or a total.
template <class Compute>
PyObject* column_answer(Compute compute) {
  auto answer = unlocked(compute);
  if constexpr (std::is_same_v<decltype(answer), arrow::Result>) {
    return new_column(std::move(answer));
  } else {
    return answer ? new_number(std::move(*answer)).release() : Py_NewRef(Py_None);
  }
}

template <class Compute>
PyObject* of_column(PyObject* object, Compute compute) {
  ColumnInputs inputs;
  const columns::Column a = inputs.column(object);
  return column_answer([&] { return compute(a); });
}

template <class Compute>
PyObject* of_operands(PyObject* left, PyObject* right, Compute compute) {
  ColumnInputs inputs;
  const columns::Operand a = inputs.operand(left);
  const columns::Operand b = inputs.operand(right);
  if (a.column() == nullptr && b.column() == nullptr) {
    throw arrow::WrongType("one operand must be a column");
  }
  return column_answer([&] { return compute(a, b); });
}

template <const arrow::Arithmetic& Operation>
PyObject* column_arithmetic(const Arguments& arguments) {
  static constexpr std::string_view names[]{"a", "b", "precision", "scale", "rounding", "errors"};
  const auto [left, right, precision, scale, rounding, errors] = bind_options<2>(arguments, names);
  const columns::Wanted wanted{optional_int(precision), &Operation == &arrow::divide
                                                            ? required_scale(scale)
                                                            : optional_int(scale)};
  const columns::Options options = column_options(rounding, errors);
  return of_operands(
      left, right, [&](const auto& a, const auto& b) { return Operation(a, b, wanted, options); });
}

template <arrow::Comparison* Relation>
arrow::Result related(const columns::Operand& a, const columns::Operand& b) {
  return arrow::compare(Relation, a, b);
}

template <auto Function>
PyObject* column_binary(const Arguments& arguments) {
  static constexpr std::string_view names[]{"a", "b"};
  const auto [a, b] = bind(arguments, names, 2);
  return of_operands(a, b, Function);
}

template <auto Function>
PyObject* column_unary(const Arguments& arguments) {
  static constexpr std::string_view names[]{"a"};
  return of_column(bind(arguments, names, 1)[0], Function);
}

PyObject* column_round(const Arguments& arguments) {
  static constexpr std::string_view names[]{"a", "places", "rounding"};
  const auto [object, count, rounding] = bind_options<2>(arguments, names);
  const int places = int_argument(count);
  const Rounding mode = mode_or_even(rounding);
  return of_column(object, [&](const auto& a) { return arrow::round(a, places, mode); });
}

PyObject* column_mean(const Arguments& arguments) {
  static constexpr std::string_view names[]{"a", "scale", "rounding"};
  const auto [object, places, rounding] = bind_options<1>(arguments, names);
  const int scale = required_scale(places);
  const Rounding mode = mode_or_even(rounding);
  return of_column(object, [&](const auto& a) { return mean(a, scale, mode); });
}

PyObject* column_sum_by(const Arguments& arguments) {
  static constexpr std::string_view names[]{"a", "groups", "count"};
  const auto [values, numbers, size] = bind(arguments, names, 3);
  const Py_ssize_t count = checked(PyNumber_AsSsize_t(size, PyExc_OverflowError));
  if (count < 0) fail(PyExc_ValueError, "the count of groups is negative: %zd", count);
  ColumnInputs inputs;
  const columns::Column a = inputs.column(values);
  const columns::Column groups = inputs.column(numbers);
  return column_answer([&] { return arrow::sum_by(a, groups, static_cast<std::size_t>(count)); });
}

/// `bound` starts with the column, the precision, the scale, the rounding and the errors.
template <class Read, class Convert, class... Others>
PyObject* converted_column(std::span<PyObject* const> bound, Read read, Convert convert,
                           const Others&... others) {
  const int precision = int_argument(bound[1]);
  const int scale = int_argument(bound[2]);
  const columns::Options options = column_options(bound[3], bound[4]);
  ColumnInputs inputs;
  const auto source = (inputs.*read)(bound[0]);
  return column_answer([&] { return convert(source, precision, scale, options, others...); });
}

PyObject* column_cast(const Arguments& arguments) {
  static constexpr std::string_view names[]{"a", "precision", "scale", "rounding", "errors"};
  return converted_column(bind_options<3>(arguments, names), &ColumnInputs::column, arrow::cast);
}

PyObject* column_from_float64(const Arguments& arguments) {
  static constexpr std::string_view names[]{"x", "precision", "scale", "rounding", "errors"};
  return converted_column(bind_options<3>(arguments, names), &ColumnInputs::doubles,
                          arrow::from_float64);
}

/// Nothing unless the point, the group or the currency is given.
std::optional<AmountStyle> style_given(std::span<PyObject* const, 3> marks) {
  constexpr std::string_view AmountStyle::*members[]{&AmountStyle::point, &AmountStyle::group,
                                                     &AmountStyle::currency};
  std::optional<AmountStyle> style;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (!is_given(marks[i])) continue;
    if (!PyUnicode_Check(marks[i])) {
      fail(PyExc_TypeError, "expected a str, not %s", Py_TYPE(marks[i])->tp_name);
    }
    if (!style) style.emplace();
    (*style).*members[i] = utf8_of(marks[i]);
  }
  return style;
}

PyObject* column_parse(const Arguments& arguments) {
  static constexpr std::string_view names[]{"strings", "precision", "scale", "rounding",
                                            "errors",  "point",     "group", "currency"};
  const auto bound = bind_options<3>(arguments, names);
  return converted_column(bound, &ColumnInputs::text, arrow::parse,
                          style_given(std::span{bound}.last<3>()));
}

PyObject* release_column_memory(PyObject* /*module*/) {
  release_cached_memory();
  Py_RETURN_NONE;
}

[[noreturn]] void raise_row_error(PyObject* module, const columns::RowError& error) {
  const char* const name = error.fault() == columns::Fault::overflow           ? "RowOverflow"
                           : error.fault() == columns::Fault::division_by_zero ? "RowDivisionByZero"
                                                                               : "RowError";
  const Ref raised{PyObject_CallMethod(module, name, "s", error.what())};
  checked(PyObject_SetAttrString(raised.get(), "row", Ref{PyLong_FromSize_t(error.row())}.get()));
  PyErr_SetObject(reinterpret_cast<PyObject*>(Py_TYPE(raised.get())), raised.get());
  throw PythonError{};
}

template <PyObject* (*Function)(const Arguments&)>
PyObject* with_column_errors(PyObject* module, const Arguments& arguments) {
  try {
    return Function(arguments);
  } catch (const columns::RowError& error) {
    raise_row_error(module, error);
  } catch (const arrow::WrongType& error) {
    fail(PyExc_TypeError, "%s", error.what());
  } catch (const std::logic_error& error) {
    fail(PyExc_ValueError, "%s", error.what());
  } catch (const std::runtime_error& error) {
    fail(PyExc_RuntimeError, "%s", error.what());
  }
}

class ColumnFunctions : public Methods {
 public:
  ColumnFunctions() : Methods("$module") {
    define_arithmetic();
    define_relations();
    define_totals();
    define_casts();
    add<release_column_memory>("release_cached_memory",
                               "Free the memory, at most 512 MiB, that is kept for results.");
  }

 private:
  template <PyObject* (*Function)(const Arguments&)>
  void define(const char* name, const std::string& parameters, std::string_view doc) {
    add<with_column_errors<Function>>(name, "/, " + parameters, doc);
  }

  void define_arithmetic() {
    const std::string two = "a, b, *, precision=None, scale=None, rounding=None, errors='raise'";
    define<column_arithmetic<arrow::add>>("add", two, "Return a + b, exact unless scale is given.");
    define<column_arithmetic<arrow::subtract>>("subtract", two,
                                               "Return a - b, exact unless scale is given.");
    define<column_arithmetic<arrow::multiply>>("multiply", two,
                                               "Return a * b, exact unless scale is given.");
    define<column_arithmetic<arrow::remainder>>(
        "remainder", two, "Return a % b, with the sign of a, exact unless scale is given.");
    define<column_arithmetic<arrow::divide>>(
        "divide", "a, b, *, scale, precision=None, rounding=None, errors='raise'",
        "Return a / b, rounded once to that scale.");
    define<column_unary<arrow::negate>>("negate", "a", "Return -a.");
    define<column_unary<arrow::abs>>("abs", "a", "Return a without its sign.");
    define<column_round>("round", "a, places, *, rounding=None",
                         "Return a, rounded to that many places; -2 rounds to hundreds.");
  }

  template <arrow::Comparison* Relation>
  void define_relation(const char* name, const std::string& sign) {
    define<column_binary<related<Relation>>>(
        name, "a, b", "Return a " + sign + " b, exactly, as a column of booleans.");
  }

  void define_relations() {
    define_relation<columns::less>("less", "<");
    define_relation<columns::less_equal>("less_equal", "<=");
    define_relation<columns::greater>("greater", ">");
    define_relation<columns::greater_equal>("greater_equal", ">=");
    define_relation<columns::equal>("equal", "==");
    define_relation<columns::not_equal>("not_equal", "!=");
  }

  void define_totals() {
    define<column_unary<columns::sum>>("sum", "a", "Return the exact sum, or None for no values.");
    define<column_unary<columns::min>>("min", "a", "Return the least value, or None for none.");
    define<column_unary<columns::max>>("max", "a", "Return the greatest value, or None for none.");
    define<column_binary<columns::dot>>(
        "dot", "a, b", "Return the exact sum of the products, or None for no values.");
    define<column_mean>("mean", "a, *, scale, rounding=None",
                        "Return the mean, rounded once to that scale, or None for no values.");
    define<column_unary<arrow::cumulative_sum>>(
        "cumulative_sum", "a", "Return the running total. A null stays null, and adds nothing.");
    define<column_sum_by>("sum_by", "a, groups, count",
                          "Return the sum of each group, or a null where it has no values.\n\n"
                          "groups holds an integer from 0 to count - 1 for each row.");
  }

  void define_casts() {
    const std::string type = ", precision, scale, *, rounding=None, errors='raise'";
    const std::string drops = "\n\nDropping a digit is an error unless rounding is given.";
    define<column_cast>("cast", "a" + type, "Return a as DECIMAL(precision, scale)." + drops);
    define<column_parse>("parse", "strings" + type + ", point=None, group=None, currency=None",
                         "Return the numbers that the strings spell." + drops +
                             " Given a point, a group or a currency, read amounts as "
                             "decadic.parse_amount does.");
    define<column_from_float64>("from_float64", "x" + type,
                                "Return each double as it prints, so that 0.1 is 0.1." + drops);
    define<column_unary<arrow::to_string>>(
        "to_string", "a", "Return strings in plain notation, with every digit of the scale.");
    define<column_unary<arrow::to_float64>>("to_float64", "a", "Return the nearest doubles.");
  }
};

PyObject* fill_columns(PyObject* /*core*/, PyObject* module) {
  static auto* const functions = new ColumnFunctions;  // Python refers to it until its very end.
  if (!PyModule_Check(module)) fail(PyExc_TypeError, "expected a module");
  checked(PyModule_AddFunctions(module, functions->table()));
  add_column_class(module);
  Py_RETURN_NONE;
}

}  // namespace

void define_columns(Definitions& definitions) {
  definitions.module.add<fill_columns>("fill_columns", "module, /",
                                       "Give decadic.columns its functions and its class.");
}

}  // namespace decadic::python
