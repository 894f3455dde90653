#pragma once

// Arithmetic on columns of scaled integers, as SQL's DECIMAL and Arrow store them.
//
// Each result is exact, or rounded once to the scale of the caller's buffer; what does not fit its
// precision is an error. A row is null if an operand's is, whatever lies under it. A function that
// fills a buffer returns its count of nulls. It throws RowError for a row that fails, and
// std::invalid_argument for a bad type, unequal lengths, or a buffer that is short or overlaps an
// operand. The buffer's contents are then unspecified.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "decadic/convert.hpp"
#include "decadic/decimal.hpp"
#include "decadic/money.hpp"
#include "decadic/rounding.hpp"

namespace decadic::columns {

// Types

/// How a value is stored: little-endian, at any alignment, and in two's complement if signed.
enum class Storage : std::uint8_t {
  decimal32,
  decimal64,
  decimal128,
  decimal256,
  int8,
  int16,
  int32,
  int64,
  uint8,
  uint16,
  uint32,
  uint64,
};

constexpr bool is_decimal(Storage storage) { return storage <= Storage::decimal256; }

constexpr std::size_t bytes_of(Storage storage) {
  return std::size_t{is_decimal(storage) ? 4U : 1U} << static_cast<unsigned>(storage) % 4;
}

/// The greatest precision of a decimal storage, and the digits that an integer one may need.
constexpr int digits_of(Storage storage) {
  constexpr int digits[] = {9, 18, 38, 76, 3, 5, 10, 19, 3, 5, 10, 20};
  return digits[static_cast<unsigned>(storage)];
}

/// A scale is from -max_scale to max_scale.
inline constexpr int max_scale = 1000;

/// DECIMAL(precision, scale): a stored integer n stands for n * 10^-scale.
struct Type {
  int precision = 38;
  int scale = 0;
  Storage storage = precision > 38 ? Storage::decimal256 : Storage::decimal128;

  friend bool operator==(const Type&, const Type&) = default;
};

constexpr Type integer_type(Storage storage) { return {digits_of(storage), 0, storage}; }

/// Throws std::invalid_argument if the precision or the scale is out of range.
void validate(Type type);
/// The same, and if a value of the type does not have this size.
void validate(Type type, std::size_t bytes);
/// As in "decimal128(15, 2)" or "int32".
[[nodiscard]] std::string to_string(Type type);

// Operands. They refer to the caller's memory, and copy no values.

/// Row i has a value if bit offset + i is set, counting from the low bit of each byte. With no
/// bits, all rows have.
struct Validity {
  const std::uint8_t* bits = nullptr;
  std::size_t offset = 0;
};

struct Chunk {
  const void* values = nullptr;
  std::size_t rows = 0;
  Validity validity{};
};

/// The rows of its chunks, in order.
struct Column {
  Type type;
  std::vector<Chunk> chunks;

  Column(Type value_type, std::vector<Chunk> parts) : type(value_type), chunks(std::move(parts)) {}
  /// One chunk. Throws std::invalid_argument unless an element has the size of the type's storage.
  template <std::ranges::contiguous_range Values>
  Column(Type value_type, const Values& values, Validity validity = {})
      : type(value_type), chunks{{std::ranges::data(values), std::ranges::size(values), validity}} {
    validate(type, sizeof(std::ranges::range_value_t<Values>));
  }

  [[nodiscard]] std::size_t rows() const;
};

/// A column, or one finite number of up to 76 digits for every row.
class Operand {
 public:
  Operand(const Column& column);
  Operand(const Decimal& constant);
  template <detail::AnyInteger Integer>
  Operand(Integer constant) : Operand(Decimal{constant}) {}

  /// Null for a constant.
  const Column* column() const { return column_; }
  const Decimal& constant() const { return constant_; }
  Type type() const { return type_; }

 private:
  const Column* column_ = nullptr;
  Decimal constant_;
  Type type_;
};

/// What `index` points to in a chunk of text. The first three are Arrow's.
enum class TextLayout : std::uint8_t {
  offsets32,  ///< rows + 1 offsets into the one buffer.
  offsets64,
  views,         ///< 16 bytes for each row, which hold a short text or its place in a buffer.
  string_views,  ///< A std::string_view for each row.
};

struct TextChunk {
  TextLayout layout = TextLayout::string_views;
  const void* index = nullptr;
  std::size_t rows = 0;
  Validity validity{};
  std::vector<std::string_view> buffers{};  ///< A row that lies outside them is refused.
};

// Results. `validity` takes (rows + 7) / 8 bytes, and may be empty if no row will be null.

template <class Value>
struct Buffer {
  std::span<Value> values;
  std::span<std::uint8_t> validity{};
};

/// The answers of a comparison, a bit for each row.
using Bits = Buffer<std::uint8_t>;

struct Output {
  Type type;
  Buffer<std::byte> buffer;

  /// Throws std::invalid_argument unless an element is a byte or has the size of the type's
  /// storage.
  template <std::ranges::contiguous_range Values>
  Output(Type value_type, Values&& values, std::span<std::uint8_t> validity = {})
      : type(value_type), buffer{std::as_writable_bytes(std::span{values}), validity} {
    constexpr std::size_t size = sizeof(std::ranges::range_value_t<Values>);
    if constexpr (size != 1) validate(type, size);
  }
};

/// Row i is the characters from offsets[i] to offsets[i + 1].
template <class Offset>
struct TextOutput {
  std::span<char> characters;  ///< At least `text_capacity` of them.
  std::span<Offset> offsets;
  std::span<std::uint8_t> validity{};
};

enum class Errors : std::uint8_t { raise, null };

struct Options {
  /// If not given, arithmetic rounds half to even, and a conversion may drop only zeros.
  std::optional<Rounding> rounding{};
  Errors errors = Errors::raise;
};

enum class Fault : std::uint8_t { overflow, division_by_zero, inexact, not_a_number };

/// The first row that failed. The message gives its operands and what to change.
class RowError : public std::runtime_error {
 public:
  RowError(const std::string& problem, const std::string& advice, std::size_t row, Fault fault)
      : std::runtime_error(advice.empty() ? problem : problem + "; " + advice),
        problem_size_(problem.size()),
        row_(row),
        fault_(fault) {}

  /// The message without what to change.
  std::string problem() const { return {what(), problem_size_}; }
  std::size_t row() const { return row_; }
  Fault fault() const { return fault_; }

 private:
  std::size_t problem_size_;
  std::size_t row_;
  Fault fault_;
};

// The types that results need. By default the scale is the exact one, and the precision is enough
// for any operands of those types, capped at 38, or at 76 if one is a decimal256 or the scale is
// past 38. The storage is the widest decimal column's, or wider if the precision needs it.

struct Wanted {
  std::optional<int> precision{};
  std::optional<int> scale{};
};

/// For `add` and `subtract`.
[[nodiscard]] Type sum_type(const Operand& a, const Operand& b, Wanted wanted = {});
[[nodiscard]] Type product_type(const Operand& a, const Operand& b, Wanted wanted = {});
/// Needs a scale.
[[nodiscard]] Type quotient_type(const Operand& a, const Operand& b, Wanted wanted);
[[nodiscard]] Type remainder_type(const Operand& a, const Operand& b, Wanted wanted = {});
/// For `negate`, `abs` and `cast`.
[[nodiscard]] Type rescaled_type(const Column& a, Wanted wanted = {});
/// For `round`. Its scale is `places`, or zero if that is negative.
[[nodiscard]] Type rounded_type(const Column& a, int places);
/// For `cumulative_sum` and `sum_by`.
[[nodiscard]] Type total_type(const Column& a);

/// The rows of the result. Throws std::invalid_argument if two columns differ, or there is none.
[[nodiscard]] std::size_t rows_of(const Operand& a, const Operand& b);

// Arithmetic

std::size_t add(const Output& out, const Operand& a, const Operand& b, Options options = {});
std::size_t subtract(const Output& out, const Operand& a, const Operand& b, Options options = {});
std::size_t multiply(const Output& out, const Operand& a, const Operand& b, Options options = {});
std::size_t divide(const Output& out, const Operand& a, const Operand& b, Options options = {});
/// What is left of a after the quotient rounded toward zero, so it has the sign of a.
std::size_t remainder(const Output& out, const Operand& a, const Operand& b, Options options = {});
std::size_t negate(const Output& out, const Column& a, Options options = {});
std::size_t abs(const Output& out, const Column& a, Options options = {});
/// Rounds to `places`, which may be negative, and may not exceed the result's scale.
std::size_t round(const Output& out, const Column& a, int places, Options options = {});

// Comparisons, which are exact across scales and storages

std::size_t less(Bits out, const Operand& a, const Operand& b);
std::size_t less_equal(Bits out, const Operand& a, const Operand& b);
std::size_t greater(Bits out, const Operand& a, const Operand& b);
std::size_t greater_equal(Bits out, const Operand& a, const Operand& b);
std::size_t equal(Bits out, const Operand& a, const Operand& b);
std::size_t not_equal(Bits out, const Operand& a, const Operand& b);

// Totals. They skip nulls, and give nothing, or a null, where there is no value.

[[nodiscard]] std::optional<Decimal> sum(const Column& a);
[[nodiscard]] std::optional<Decimal> min(const Column& a);
[[nodiscard]] std::optional<Decimal> max(const Column& a);
/// The exact sum of the products.
[[nodiscard]] std::optional<Decimal> dot(const Operand& a, const Operand& b);
[[nodiscard]] std::optional<Decimal> mean(const Column& a, int scale,
                                          Rounding mode = Rounding::half_even);

// These two need a result with the scale of a.

/// A null row stays null, and the total goes on past it.
std::size_t cumulative_sum(const Output& out, const Column& a, Errors errors = Errors::raise);
/// Row g of `count` is the sum of the rows whose group is g. Throws std::invalid_argument, with the
/// row, if a value's group is null or not from 0 to count - 1.
std::size_t sum_by(const Output& out, const Column& a, const Column& groups, std::size_t count,
                   Errors errors = Errors::raise);

// Conversions

std::size_t cast(const Output& out, const Column& a, Options options = {});

/// Reads finite numeric strings, with blanks around them or not; or given a style, amounts as
/// `parse_amount` does.
std::size_t parse(const Output& out, std::span<const TextChunk> text, Options options = {},
                  const std::optional<AmountStyle>& style = {});
inline std::size_t parse(const Output& out, std::span<const std::string_view> text,
                         Options options = {}, const std::optional<AmountStyle>& style = {}) {
  const TextChunk chunk{.index = text.data(), .rows = text.size()};
  return parse(out, {&chunk, 1}, options, style);
}

/// The room that `to_string` needs, most of which it may not touch.
[[nodiscard]] std::size_t text_capacity(const Column& a);
/// Plain notation, with every digit of the scale. A null row is empty.
std::size_t to_string(TextOutput<std::int32_t> out, const Column& a);
std::size_t to_string(TextOutput<std::int64_t> out, const Column& a);

/// The nearest double, the even one on a tie.
std::size_t to_float64(Buffer<double> out, const Column& a);
/// Takes chunks of doubles, each as it prints: 0.1 is 0.1.
std::size_t from_float64(const Output& out, std::span<const Chunk> doubles, Options options = {});
inline std::size_t from_float64(const Output& out, std::span<const double> doubles,
                                Options options = {}) {
  const Chunk chunk{doubles.data(), doubles.size()};
  return from_float64(out, {&chunk, 1}, options);
}

/// The value of a row, or nothing if it is null. Throws std::out_of_range past the last.
[[nodiscard]] std::optional<Decimal> value_at(const Column& a, std::size_t row);

}  // namespace decadic::columns
