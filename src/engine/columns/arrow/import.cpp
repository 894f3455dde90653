#include "engine/columns/arrow/import.hpp"

#include <system_error>

#include "engine/columns/arrow/format.hpp"
#include "engine/columns/arrow/unaligned.hpp"

namespace decadic::columns::arrow {
namespace {

/// More than any memory holds, and few enough that a count of bytes does not overflow.
constexpr std::int64_t max_rows = std::int64_t{1} << 48;

void require(bool holds, const char* otherwise) {
  if (!holds) refuse_malformed(otherwise);
}

template <class Struct>
Struct& unreleased(Struct* value, const char* name) {
  if (value == nullptr) throw std::invalid_argument(std::string("the ") + name + " is null");
  if (value->release == nullptr) {
    throw std::invalid_argument(std::string("the ") + name + " has been released");
  }
  return *value;
}

void check_stream(ArrowArrayStream& stream, int code) {
  if (code == 0) return;
  const char* const cause =
      stream.get_last_error != nullptr ? stream.get_last_error(&stream) : nullptr;
  throw std::runtime_error("the Arrow stream failed: " +
                           (cause != nullptr ? cause : std::generic_category().message(code)));
}

/// Some rows of an array.
struct Slice {
  const ArrowArray& array;
  std::size_t first;  ///< Counted from the start of the buffers.
  std::size_t rows;

  bool may_have_nulls() const { return array.null_count != 0 && array.buffers[0] != nullptr; }

  Validity validity() const {
    if (!may_have_nulls()) return {};
    return {static_cast<const std::uint8_t*>(array.buffers[0]), first};
  }

  /// The first row's place in the buffer that has an element for each.
  const void* elements(std::size_t bytes_each) const {
    require(array.buffers[1] != nullptr, "it has rows but no values");
    return static_cast<const char*>(array.buffers[1]) + first * bytes_each;
  }
};

Slice all_of(const ArrowArray* given) {
  const ArrowArray& array = unreleased(given, "Arrow array");
  require(array.length >= 0 && array.length <= max_rows, "its length is out of range");
  require(array.offset >= 0 && array.offset <= max_rows, "its offset is out of range");
  require(array.null_count >= -1 && array.null_count <= array.length,
          "its count of nulls is out of range");
  require(array.n_buffers > 0 && array.buffers != nullptr, "it has no buffers");
  require(array.null_count <= 0 || array.buffers[0] != nullptr, "it has nulls but no bitmap");
  require(array.dictionary == nullptr, "it has a dictionary that its schema lacks");
  return {array, static_cast<std::size_t>(array.offset), static_cast<std::size_t>(array.length)};
}

/// What a schema says of its arrays.
class Shape {
 public:
  Shape(const ArrowSchema* given, Kind kind) {
    const ArrowSchema* schema = &unreleased(given, "Arrow schema");
    is_table_ = schema->format != nullptr && std::string_view(schema->format) == "+s";
    if (is_table_) {
      if (schema->n_children != 1) {
        throw WrongType("expected a column, but got a table of " +
                        std::to_string(schema->n_children) + " columns; select one");
      }
      require(schema->children != nullptr, "its table has no column");
      schema = &unreleased(schema->children[0], "Arrow schema");
    }
    format_ = read_format(*schema, kind);
  }

  const Format& format() const { return format_; }

  Slice slice_of(const ArrowArray* array) const {
    const Slice whole = all_of(array);
    require(array->n_children == (is_table_ ? 1 : 0), "its children do not match its schema");
    if (!is_table_) return whole;
    require(array->children != nullptr, "its table has no column");
    if (whole.may_have_nulls()) throw WrongType("expected a column, but got structs with nulls");
    const Slice column = all_of(array->children[0]);
    require(whole.first + whole.rows <= column.rows, "its column is shorter than its table");
    return {column.array, column.first + whole.first, whole.rows};
  }

 private:
  bool is_table_;
  Format format_;
};

Chunk fixed_chunk(const Slice& slice, const Format& format) {
  require(slice.array.n_buffers == 2, "numbers need two buffers");
  const std::size_t bytes =
      format.kind == Kind::float64 ? sizeof(double) : bytes_of(format.type.storage);
  return {slice.elements(bytes), slice.rows, slice.validity()};
}

std::string_view text_buffer(const void* start, std::int64_t size) {
  require(size == 0 || (size > 0 && start != nullptr), "a buffer of text is missing");
  return {static_cast<const char*>(start), static_cast<std::size_t>(size)};
}

template <class Offset>
TextChunk offset_chunk(const Slice& slice, TextLayout layout) {
  require(slice.array.n_buffers == 3, "strings need three buffers");
  const void* const offsets = slice.elements(sizeof(Offset));
  const auto text = text_buffer(slice.array.buffers[2], element<Offset>(offsets, slice.rows));
  return {layout, offsets, slice.rows, slice.validity(), {text}};
}

/// After the views come the buffers of text, and last their sizes.
TextChunk view_chunk(const Slice& slice) {
  const ArrowArray& array = slice.array;
  require(array.n_buffers >= 3 && array.n_buffers <= INT32_MAX,
          "string views need three buffers or more");
  TextChunk chunk{TextLayout::views, slice.elements(16), slice.rows, slice.validity()};
  const void* const sizes = array.buffers[array.n_buffers - 1];
  for (std::int64_t i = 0; i < array.n_buffers - 3; ++i) {
    require(sizes != nullptr, "the sizes of its buffers are missing");
    chunk.buffers.push_back(text_buffer(array.buffers[i + 2], element<std::int64_t>(sizes, i)));
  }
  return chunk;
}

TextChunk text_chunk(const Slice& slice, const Format& format) {
  if (format.layout == TextLayout::views) return view_chunk(slice);
  return format.layout == TextLayout::offsets32 ? offset_chunk<std::int32_t>(slice, format.layout)
                                                : offset_chunk<std::int64_t>(slice, format.layout);
}

template <class Part>
std::pair<Format, std::vector<Part>> read_chunks(const Source& source, Held& held, Kind kind,
                                                 Part (*chunk_of)(const Slice&, const Format&)) {
  std::vector<Part> chunks;
  const auto append = [&](const Shape& shape, const ArrowArray* array) {
    const Slice slice = shape.slice_of(array);
    if (slice.rows != 0) chunks.push_back(chunk_of(slice, shape.format()));
  };
  if (source.stream == nullptr) {
    const Shape shape{source.schema, kind};
    append(shape, source.array);
    return {shape.format(), std::move(chunks)};
  }
  ArrowArrayStream& stream = unreleased(source.stream, "Arrow stream");
  require(stream.get_schema != nullptr && stream.get_next != nullptr,
          "its stream lacks a callback");
  // What a failed callback leaves in its argument is not ours to release.
  ArrowSchema given_schema{};
  check_stream(stream, stream.get_schema(&stream, &given_schema));
  Owned schema{given_schema};
  const Shape shape{schema.get(), kind};
  for (;;) {
    ArrowArray next{};
    check_stream(stream, stream.get_next(&stream, &next));
    if (next.release == nullptr) return {shape.format(), std::move(chunks)};
    held.push_back(Owned{next});
    append(shape, held.back().get());
  }
}

}  // namespace

Column import_numbers(const Source& source, Held& held) {
  auto [format, chunks] = read_chunks(source, held, Kind::number, fixed_chunk);
  return {format.type, std::move(chunks)};
}

std::vector<Chunk> import_doubles(const Source& source, Held& held) {
  return read_chunks(source, held, Kind::float64, fixed_chunk).second;
}

std::vector<TextChunk> import_text(const Source& source, Held& held) {
  return read_chunks(source, held, Kind::text, text_chunk).second;
}

}  // namespace decadic::columns::arrow
