// The types of operands and of results.

#include "decadic/text.hpp"
#include "engine/columns/executor/reader.hpp"
#include "engine/convert/quoted.hpp"

namespace decadic::columns {
namespace {

constexpr int most_digits = digits_of(Storage::decimal256);

void require_range(const std::string& name, int value, int least, int greatest) {
  if (value >= least && value <= greatest) return;
  throw std::invalid_argument(name + " must be from " + std::to_string(least) + " to " +
                              std::to_string(greatest) + ", not " + std::to_string(value));
}

void validate_scale(int scale, const char* name = "the scale") {
  if (scale < -max_scale || scale > max_scale) require_range(name, scale, -max_scale, max_scale);
}

Storage narrowest_for(int precision) {
  auto storage = Storage::decimal32;
  while (precision > digits_of(storage))
    storage = static_cast<Storage>(static_cast<int>(storage) + 1);
  return storage;
}

/// Whole numbers get the scale 0 where they can, since few engines take a negative one.
Type constant_type(const Decimal& x) {
  const std::int64_t zeros = is_zero(x) ? 0 : x.exponent();
  const bool is_whole = x.exponent() >= 0 && x.digits() + zeros <= most_digits;
  const std::int64_t digits = x.digits() + (is_whole ? zeros : 0);
  const std::int64_t scale = is_whole ? 0 : -x.exponent();
  if (!is_finite(x) || digits > most_digits || std::abs(scale) > max_scale) {
    throw std::invalid_argument(
        "a constant must be finite, with at most 76 digits and 1000 places"
        ", and " +
        detail::quoted(decadic::to_string(x)) + " is not");
  }
  const auto precision = static_cast<int>(digits);
  return {precision, static_cast<int>(scale), narrowest_for(precision)};
}

int whole_digits(const Operand& x) { return x.type().precision - x.type().scale; }

/// For a result with up to `whole` digits before the point, and exact at `scale`.
Type result_type(const Operand& a, const Operand& b, int whole, int scale, Wanted wanted) {
  std::optional<Storage> widest;
  for (const Operand* x : {&a, &b}) {
    const Storage storage = x->type().storage;
    if (x->column() != nullptr && is_decimal(storage))
      widest = std::max<std::optional<Storage>>(widest, storage);
  }
  const Storage storage = widest.value_or(Storage::decimal128);
  const int places = wanted.scale.value_or(scale);
  validate_scale(places, wanted.scale ? "the scale" : "the exact result's scale");
  // Rounding may carry into one more digit.
  const int needed = std::max({whole + places + (places < scale), places, 1});
  // Other engines misread a scale that is past the precision, so a long one widens the result.
  const bool is_wide = places > digits_of(Storage::decimal128) ||
                       a.type().storage == Storage::decimal256 ||
                       b.type().storage == Storage::decimal256;
  const int cap = digits_of(is_wide ? Storage::decimal256 : Storage::decimal128);
  const int precision = wanted.precision.value_or(std::min(needed, cap));
  if (wanted.precision) require_range("the precision", precision, 1, most_digits);
  return {precision, places, std::max(storage, narrowest_for(precision))};
}

int finer_scale(const Operand& a, const Operand& b) {
  return std::max(a.type().scale, b.type().scale);
}

}  // namespace

void validate(Type type) {
  if (type.storage > Storage::uint64) throw std::invalid_argument("the storage is unknown");
  validate_scale(type.scale);
  if (type.precision < 1 || type.precision > digits_of(type.storage)) {
    require_range("the precision of " + to_string(type), type.precision, 1,
                  digits_of(type.storage));
  }
}

void validate(Type type, std::size_t bytes) {
  validate(type);
  if (bytes != bytes_of(type.storage)) {
    throw std::invalid_argument("values of " + std::to_string(bytes) +
                                " bytes do not have the size of " + to_string(type));
  }
}

std::string to_string(Type type) {
  const std::string bits = std::to_string(8 * bytes_of(type.storage));
  if (!is_decimal(type.storage)) return (type.storage < Storage::uint8 ? "int" : "uint") + bits;
  return "decimal" + bits + "(" + std::to_string(type.precision) + ", " +
         std::to_string(type.scale) + ")";
}

std::size_t Column::rows() const { return internal::total_rows<Chunk>(chunks); }

Operand::Operand(const Column& column) : column_(&column), type_(column.type) { validate(type_); }
Operand::Operand(const Decimal& constant) : constant_(constant), type_(constant_type(constant)) {}

Type sum_type(const Operand& a, const Operand& b, Wanted wanted) {
  const int whole = std::max(whole_digits(a), whole_digits(b)) + 1;
  return result_type(a, b, whole, finer_scale(a, b), wanted);
}

Type product_type(const Operand& a, const Operand& b, Wanted wanted) {
  const int scale = a.type().scale + b.type().scale;
  return result_type(a, b, whole_digits(a) + whole_digits(b), scale, wanted);
}

// The largest quotient is by one unit of b, and so is exact.
Type quotient_type(const Operand& a, const Operand& b, Wanted wanted) {
  if (!wanted.scale) throw std::invalid_argument("a quotient needs a scale");
  const int scale = b.type().scale;
  return result_type(a, b, whole_digits(a) + scale, a.type().scale - scale, wanted);
}

Type remainder_type(const Operand& a, const Operand& b, Wanted wanted) {
  return result_type(a, b, std::min(whole_digits(a), whole_digits(b)), finer_scale(a, b), wanted);
}

Type rescaled_type(const Column& a, Wanted wanted) {
  return result_type(a, a, whole_digits(a), a.type.scale, wanted);
}

Type rounded_type(const Column& a, int places) {
  validate_scale(places, "the places");
  const int whole =
      places < a.type.scale ? std::max(whole_digits(a), -places) + 1 : whole_digits(a);
  return result_type(a, a, whole, std::max(places, 0), {});
}

Type total_type(const Column& a) {
  return result_type(a, a, most_digits + max_scale, a.type.scale, {});
}

std::size_t rows_of(const Operand& a, const Operand& b) {
  if (a.column() == nullptr && b.column() == nullptr) {
    throw std::invalid_argument("one operand at least must be a column");
  }
  const std::size_t rows = (a.column() != nullptr ? a : b).column()->rows();
  if (b.column() != nullptr && b.column()->rows() != rows) {
    throw std::invalid_argument("the columns differ in length: " + std::to_string(rows) + " and " +
                                std::to_string(b.column()->rows()) + " rows");
  }
  return rows;
}

std::optional<Decimal> value_at(const Column& a, std::size_t row) {
  for (const auto& [values, rows, validity] : a.chunks) {
    if (row >= rows) {
      row -= rows;
      continue;
    }
    const Chunk one{static_cast<const std::byte*>(values) + row * bytes_of(a.type.storage),
                    1,
                    {validity.bits, validity.offset + row}};
    internal::Block block(1);
    internal::Reader reader(a.type, {&one, 1}, block);
    block.next();
    reader.next(block);
    return block.valid[0] != 0 ? std::optional(reader.at(0)) : std::nullopt;
  }
  throw std::out_of_range("the column has only " + std::to_string(a.rows()) + " rows");
}

}  // namespace decadic::columns
