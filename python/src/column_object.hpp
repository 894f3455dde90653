#pragma once

// The class of the column functions' results.

#include "column_input.hpp"
#include "engine/columns/arrow/array.hpp"

namespace decadic::python {

void add_column_class(PyObject* module);
PyObject* new_column(arrow::Result result);

}  // namespace decadic::python
