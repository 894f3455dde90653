#include "engine/columns/arrow/functions.hpp"

namespace decadic::columns::arrow {
namespace {

/// The length of a result, and whether it needs a bitmap.
struct Extent {
  std::size_t rows = 0;
  bool nullable = false;
};

template <class Chunks>
Extent extent_of(const Chunks& chunks, Errors errors = Errors::raise) {
  Extent extent{.nullable = errors == Errors::null};
  for (const auto& chunk : chunks) {
    extent.rows += chunk.rows;
    extent.nullable |= chunk.validity.bits != nullptr;
  }
  return extent;
}

Extent extent_of(const Operand& a, const Operand& b, Errors errors) {
  const auto is_nullable = [&](const Operand& x) {
    return x.column() != nullptr && extent_of(x.column()->chunks, errors).nullable;
  };
  return {rows_of(a, b), is_nullable(a) || is_nullable(b)};
}

/// `fill` gives the count of nulls.
template <class Fill>
Result filled(const Format& format, Extent extent, Fill fill, std::size_t characters = 0) {
  auto array = std::make_shared<Array>(format, extent.rows, extent.nullable, characters);
  array->nulls = fill(*array);
  return array;
}

template <class Fill>
Result decimals(Type type, Extent extent, Fill fill) {
  validate(type);
  return filled({Kind::number, type}, extent, [&](const Array& array) {
    return fill(Output{type, array.values<std::byte>(), array.validity()});
  });
}

/// The same for a function whose caller chooses neither the type nor what a row that fails gives.
template <class Fill>
Result decimals_as_needed(Type type, Extent extent, Fill fill) try {
  return decimals(type, extent, fill);
} catch (const RowError& error) {
  const bool can_widen = type.precision < digits_of(Storage::decimal256);
  throw RowError(error.problem(), can_widen ? "first cast the column to a greater precision" : "",
                 error.row(), error.fault());
}

template <class Offset>
Result strings(const Column& a, TextLayout layout, std::size_t capacity) {
  const auto fill = [&](const Array& array) {
    const TextOutput<Offset> out{array.characters(), array.values<Offset>(), array.validity()};
    return columns::to_string(out, a);
  };
  return filled({Kind::text, {}, layout}, extent_of(a.chunks), fill, capacity);
}

}  // namespace

Result Arithmetic::operator()(const Operand& a, const Operand& b, Wanted wanted,
                              Options options) const {
  const Extent extent = extent_of(a, b, options.errors);
  return decimals(type(a, b, wanted), extent,
                  [&](const Output& out) { return compute(out, a, b, options); });
}

Result compare(Comparison* comparison, const Operand& a, const Operand& b) {
  return filled({Kind::boolean}, extent_of(a, b, Errors::raise), [&](const Array& array) {
    return comparison({array.values<std::uint8_t>(), array.validity()}, a, b);
  });
}

Result negate(const Column& a) {
  return decimals_as_needed(rescaled_type(a), extent_of(a.chunks),
                            [&](const Output& out) { return columns::negate(out, a); });
}

Result abs(const Column& a) {
  return decimals_as_needed(rescaled_type(a), extent_of(a.chunks),
                            [&](const Output& out) { return columns::abs(out, a); });
}

Result round(const Column& a, int places, Rounding mode) {
  return decimals_as_needed(rounded_type(a, places), extent_of(a.chunks), [&](const Output& out) {
    return columns::round(out, a, places, {mode});
  });
}

Result cumulative_sum(const Column& a) {
  return decimals_as_needed(total_type(a), extent_of(a.chunks),
                            [&](const Output& out) { return columns::cumulative_sum(out, a); });
}

Result sum_by(const Column& a, const Column& groups, std::size_t count) {
  return decimals_as_needed(total_type(a), {count, true}, [&](const Output& out) {
    return columns::sum_by(out, a, groups, count);
  });
}

Result cast_to(const Column& a, Type type, Options options) {
  return decimals(type, extent_of(a.chunks, options.errors),
                  [&](const Output& out) { return columns::cast(out, a, options); });
}

Result cast(const Column& a, int precision, int scale, Options options) {
  return cast_to(a, rescaled_type(a, {precision, scale}), options);
}

Result parse(std::span<const TextChunk> text, int precision, int scale, Options options,
             const std::optional<AmountStyle>& style) {
  return decimals({precision, scale}, extent_of(text, options.errors),
                  [&](const Output& out) { return columns::parse(out, text, options, style); });
}

Result from_float64(std::span<const Chunk> doubles, int precision, int scale, Options options) {
  return decimals({precision, scale}, extent_of(doubles, options.errors),
                  [&](const Output& out) { return columns::from_float64(out, doubles, options); });
}

Result to_string(const Column& a) {
  const std::size_t capacity = text_capacity(a);
  return capacity <= INT32_MAX ? strings<std::int32_t>(a, TextLayout::offsets32, capacity)
                               : strings<std::int64_t>(a, TextLayout::offsets64, capacity);
}

Result to_float64(const Column& a) {
  return filled({Kind::float64}, extent_of(a.chunks), [&](const Array& array) {
    return columns::to_float64({array.values<double>(), array.validity()}, a);
  });
}

}  // namespace decadic::columns::arrow
