#include "definitions.hpp"

namespace decadic::python {

void Methods::append(const char* name, PyCFunction function, int flags, std::string_view parameters,
                     std::string_view doc) {
  // The form from which `inspect` reads a signature.
  std::string& text = docs_.emplace_back(name);
  text.append("(").append((flags & METH_CLASS) != 0 ? "$type" : self_).append(", ");
  text.append(parameters).append(")\n--\n\n").append(doc);
  table_.insert(table_.end() - 1, {name, function, flags, text.c_str()});
}

}  // namespace decadic::python
