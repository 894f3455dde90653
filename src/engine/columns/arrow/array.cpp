#include "engine/columns/arrow/array.hpp"

#include <cerrno>
#include <new>
#include <utility>

namespace decadic::columns::arrow {
namespace {

std::size_t bytes_of_values(const Format& format, std::size_t rows) {
  if (rows >> 56 != 0) throw std::bad_alloc();
  if (format.kind == Kind::boolean) return (rows + 7) / 8;
  if (format.kind == Kind::float64) return rows * sizeof(double);
  if (format.kind == Kind::number) return rows * bytes_of(format.type.storage);
  return (rows + 1) * (format.layout == TextLayout::offsets32 ? 4 : 8);
}

template <class State, class Struct>
void release_state(Struct* exported) {
  delete static_cast<State*>(exported->private_data);
  exported->release = nullptr;
}

struct ArrayState {
  Result result;
  const void* buffers[3];
};

struct StreamState {
  Result result;
  bool is_read = false;
};

/// A stream's callback, whose one way to fail is for lack of memory.
template <class Struct, Struct (*Make)(StreamState&)>
int supply(ArrowArrayStream* stream, Struct* out) {
  try {
    *out = Make(*static_cast<StreamState*>(stream->private_data));
    return 0;
  } catch (const std::bad_alloc&) {
    return ENOMEM;
  }
}

ArrowSchema stream_schema(StreamState& state) { return export_schema(state.result); }

ArrowArray next_array(StreamState& state) {
  return std::exchange(state.is_read, true) ? ArrowArray{} : export_array(state.result);
}

}  // namespace

Array::Array(const Format& format, std::size_t rows, bool nullable, std::size_t characters)
    : format_(format),
      rows_(rows),
      sizes_{nullable ? (rows + 7) / 8 : 0, bytes_of_values(format, rows), characters},
      memory_(padded(sizes_[0]) + padded(sizes_[1]) + padded(sizes_[2])) {}

ArrowSchema export_schema(const Result& result) {
  auto* const spelling = new std::string(spelling_of(result->format()));
  ArrowSchema schema{};
  schema.format = spelling->c_str();
  schema.name = "";
  schema.flags = ARROW_FLAG_NULLABLE;
  schema.release = release_state<std::string>;
  schema.private_data = spelling;
  return schema;
}

ArrowArray export_array(const Result& result) {
  auto* const state = new ArrayState{result,
                                     {result->nulls != 0 ? result->validity().data() : nullptr,
                                      result->values<char>().data(), result->characters().data()}};
  ArrowArray array{};
  array.length = static_cast<std::int64_t>(result->rows());
  array.null_count = static_cast<std::int64_t>(result->nulls);
  array.n_buffers = result->format().kind == Kind::text ? 3 : 2;
  array.buffers = state->buffers;
  array.release = release_state<ArrayState>;
  array.private_data = state;
  return array;
}

ArrowArrayStream export_stream(const Result& result) {
  return {.get_schema = supply<ArrowSchema, stream_schema>,
          .get_next = supply<ArrowArray, next_array>,
          .get_last_error = [](ArrowArrayStream* /*stream*/) { return "out of memory"; },
          .release = release_state<StreamState>,
          .private_data = new StreamState{result}};
}

}  // namespace decadic::columns::arrow
