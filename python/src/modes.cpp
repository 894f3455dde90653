#include "modes.hpp"

#include <algorithm>

namespace decadic::python {
namespace {

/// In the order of `Rounding`.
constexpr std::array<std::string_view, 8> mode_names{
    "ROUND_HALF_EVEN", "ROUND_HALF_UP", "ROUND_HALF_DOWN", "ROUND_DOWN",
    "ROUND_UP",        "ROUND_CEILING", "ROUND_FLOOR",     "ROUND_05UP"};

std::array<PyObject*, mode_names.size()> mode_constants;

}  // namespace

void add_modes(PyObject* module) {
  for (std::size_t i = 0; i < mode_names.size(); ++i) {
    mode_constants[i] = checked(PyUnicode_InternFromString(mode_names[i].data()));
    checked(PyObject_SetAttr(module, mode_constants[i], mode_constants[i]));
  }
}

Rounding mode_named(PyObject* name) {
  std::size_t index = std::ranges::find(mode_constants, name) - mode_constants.begin();
  if (index == mode_names.size()) index = index_among(mode_names, name);
  if (index == mode_names.size()) {
    fail(PyExc_TypeError, "rounding must be one of the ROUND_ constants, such as ROUND_HALF_UP");
  }
  return static_cast<Rounding>(index);
}

PyObject* name_of(Rounding mode) { return mode_constants[static_cast<std::size_t>(mode)]; }

}  // namespace decadic::python
