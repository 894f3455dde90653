#include "column_object.hpp"

#include "decadic/format.hpp"
#include "definitions.hpp"
#include "engine/columns/arrow/functions.hpp"

namespace decadic::python {
namespace {

struct ColumnObject {
  PyObject head;
  arrow::Result result;
};

PyTypeObject column_type =
    blank_type("decadic.columns.Column", sizeof(ColumnObject), Py_TPFLAGS_DISALLOW_INSTANTIATION);

arrow::Result& result_in(PyObject* self) { return reinterpret_cast<ColumnObject*>(self)->result; }

void free_column(PyObject* self) {
  std::destroy_at(&result_in(self));
  PyObject_Free(self);
}

Py_ssize_t column_length(PyObject* self) {
  return static_cast<Py_ssize_t>(result_in(self)->rows());
}

/// Its length would otherwise make `if equal(a, b)` hold whatever the rows.
int refuse_truth(PyObject* /*self*/) {
  PyErr_SetString(PyExc_TypeError,
                  "a column is neither true nor false; use len, or pyarrow.compute.any or all");
  return -1;
}

/// It releases the structure, unless a consumer has taken that.
template <class Struct>
Ref capsule_of(Struct exported) {
  using Owned = arrow::Owned<Struct>;
  static_assert(std::is_standard_layout_v<Owned>, "a consumer takes its address for the struct's");
  Owned owned{exported};
  auto boxed = std::make_unique<Owned>(std::move(owned));
  Ref capsule{PyCapsule_New(boxed.get(), capsule_name<Struct>, [](PyObject* self) {
    delete static_cast<Owned*>(PyCapsule_GetPointer(self, capsule_name<Struct>));
  })};
  std::ignore = boxed.release();
  return capsule;
}

PyObject* schema_capsule(PyObject* self) {
  return capsule_of(export_schema(result_in(self))).release();
}

/// Needs a column of decimals.
columns::Column column_of(const arrow::Array& array) {
  const columns::Validity validity{array.nulls != 0 ? array.validity().data() : nullptr};
  return {array.format().type, {{array.values<char>().data(), array.rows(), validity}}};
}

/// A request for another decimal type is met exactly, or raises ValueError. The interface lets any
/// other be passed over.
arrow::Result as_requested(PyObject* self, const Arguments& arguments) {
  static constexpr std::string_view names[]{"requested_schema"};
  const auto [request] = bind(arguments, names, 0);
  const arrow::Result& result = result_in(self);
  if (!is_given(request) || result->format().kind != arrow::Kind::number) return result;
  const auto& schema =
      *static_cast<ArrowSchema*>(checked(PyCapsule_GetPointer(request, capsule_name<ArrowSchema>)));
  if (schema.release == nullptr || schema.format == nullptr || schema.format[0] != 'd')
    return result;
  const columns::Type type = arrow::read_format(schema, arrow::Kind::number).type;
  if (type == result->format().type) return result;
  return unlocked([&] { return arrow::cast_to(column_of(*result), type, {}); });
}

PyObject* array_capsules(PyObject* self, const Arguments& arguments) {
  const arrow::Result result = as_requested(self, arguments);
  return new_tuple(capsule_of(export_schema(result)), capsule_of(export_array(result))).release();
}

PyObject* stream_capsule(PyObject* self, const Arguments& arguments) {
  return capsule_of(export_stream(as_requested(self, arguments))).release();
}

bool bit_at(std::span<const std::uint8_t> bits, std::size_t row) {
  return (bits[row / 8] >> row % 8 & 1) != 0;
}

template <class Offset>
std::string quoted_row(const arrow::Array& array, std::size_t row) {
  const std::span offsets = array.values<Offset>();
  const char* const text = array.characters().data();
  return '\'' + std::string(text + offsets[row], text + offsets[row + 1]) + '\'';
}

std::string shown_row(const arrow::Array& array, std::size_t row) {
  const arrow::Format& format = array.format();
  if (array.nulls != 0 && !bit_at(array.validity(), row)) return "null";
  if (format.kind == arrow::Kind::boolean) {
    return bit_at(array.values<std::uint8_t>(), row) ? "true" : "false";
  }
  if (format.kind == arrow::Kind::float64) {
    const Ref value{PyFloat_FromDouble(array.values<double>()[row])};
    return std::string(utf8_of(Ref{PyObject_Repr(value.get())}.get()));
  }
  if (format.kind == arrow::Kind::text) {
    return format.layout == columns::TextLayout::offsets32 ? quoted_row<std::int32_t>(array, row)
                                                           : quoted_row<std::int64_t>(array, row);
  }
  return decadic::format(*value_at(column_of(array), row), "f");
}

PyObject* column_repr(PyObject* self) {
  constexpr std::size_t most_shown = 10;
  const arrow::Array& array = *result_in(self);
  std::string rows;
  for (std::size_t row = 0; row < std::min(array.rows(), most_shown); ++row) {
    rows.append(row == 0 ? "" : ", ").append(shown_row(array, row));
  }
  if (array.rows() > most_shown) rows += ", ...";
  return PyUnicode_FromFormat("<%s, %zu row%s: [%s]>", name_of(array.format()).c_str(),
                              array.rows(), array.rows() == 1 ? "" : "s", rows.c_str());
}

void prepare_column_class() {
  auto* const methods = new Methods{"$self"};  // Python refers to it until its very end.
  methods->add<schema_capsule>("__arrow_c_schema__", "Return the type, as an Arrow capsule.");
  methods->add<array_capsules>("__arrow_c_array__", "/, requested_schema=None",
                               "Return the type and the rows, as two Arrow capsules.");
  methods->add<stream_capsule>("__arrow_c_stream__", "/, requested_schema=None",
                               "Return a stream of one chunk, as an Arrow capsule.");
  static PyMappingMethods length{column_length, nullptr, nullptr};
  static PyNumberMethods truth;
  truth.nb_bool = refuse_truth;
  column_type.tp_as_number = &truth;
  column_type.tp_doc =
      "The result of a column function. Pass it to another, to pyarrow.array or to polars.Series.";
  column_type.tp_dealloc = free_column;
  column_type.tp_repr = guarded<column_repr>;
  column_type.tp_as_mapping = &length;
  column_type.tp_methods = methods->table();
}

}  // namespace

void add_column_class(PyObject* module) {
  if (column_type.tp_methods == nullptr) prepare_column_class();
  checked(PyModule_AddType(module, &column_type));
}

PyObject* new_column(arrow::Result result) {
  PyObject* const self = checked(PyObject_New(PyObject, &column_type));
  std::construct_at(&result_in(self), std::move(result));
  return self;
}

}  // namespace decadic::python
