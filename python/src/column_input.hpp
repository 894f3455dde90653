#pragma once

// Python's objects as the operands of column functions, through Arrow's PyCapsule interface.

#include "capi.hpp"

#include <unistd.h>

#include "engine/columns/arrow/import.hpp"

namespace decadic::python {

namespace arrow = columns::arrow;

template <class Struct>
inline constexpr const char* capsule_name =
    std::is_same_v<Struct, ArrowSchema>  ? "arrow_schema"
    : std::is_same_v<Struct, ArrowArray> ? "arrow_array"
                                         : "arrow_array_stream";

/// Calls a function of the API that may take the lock. Before 3.14, Python ends a daemon thread
/// that does so during exit by unwinding it, which would abort the process. Here it sleeps instead.
template <class Function, class... Values>
auto call_or_park(Function function, Values... values) noexcept {
  try {
    return function(values...);
  } catch (...) {
    for (;;) pause();
  }
}

/// Gives what `work` does, which runs without the interpreter's lock.
template <class Work>
auto unlocked(Work work) {
  struct Unlock {
    PyThreadState* thread = PyEval_SaveThread();
    ~Unlock() { call_or_park(PyEval_RestoreThread, thread); }
  } const unlock;
  return work();
}

/// Reads the operands of one call, and keeps what they refer to until it ends.
class ColumnInputs {
 public:
  ColumnInputs() = default;
  ColumnInputs(const ColumnInputs&) = delete;
  ~ColumnInputs();

  columns::Column column(PyObject* object);
  std::vector<columns::Chunk> doubles(PyObject* object);
  std::vector<columns::TextChunk> text(PyObject* object);
  /// Up to two, each a column, a Decimal, an int or a str.
  columns::Operand operand(PyObject* object);

 private:
  arrow::Held held_;
  std::optional<columns::Column> first_, second_;
};

}  // namespace decadic::python
