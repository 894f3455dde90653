#include "decadic/columns.h"

#include <cstdio>

#include "engine/c/bridge.hpp"
#include "engine/c/style.hpp"
#include "engine/columns/arrow/functions.hpp"
#include "engine/columns/arrow/import.hpp"

namespace decadic::c {
namespace {

namespace arrow = columns::arrow;

arrow::Source source_of(const decadic_operand& operand) {
  if (operand.constant != nullptr) throw arrow::WrongType("expected a column, not a constant");
  return {operand.schema, operand.array, operand.stream};
}

/// Reads the operands of one call, and keeps what they refer to until it ends.
class Inputs {
 public:
  columns::Column column(const decadic_operand& a) { return import_numbers(source_of(a), held_); }
  auto doubles(const decadic_operand& a) { return import_doubles(source_of(a), held_); }
  auto text(const decadic_operand& a) { return import_text(source_of(a), held_); }

  /// Up to two, each a column or a constant.
  columns::Operand operand(const decadic_operand& a) {
    if (a.constant != nullptr) return value_of(a.constant);
    return (first_ ? second_ : first_).emplace(column(a));
  }

 private:
  arrow::Held held_;
  std::optional<columns::Column> first_, second_;
};

void deliver(decadic_column* destination, const arrow::Result& result) {
  ArrowSchema made = export_schema(result);
  arrow::Owned schema{made};
  destination->array = export_array(result);
  destination->schema = std::exchange(*schema, {});
}

void deliver(decadic_decimal* destination, std::optional<Decimal> total) {
  value_of(destination) = total ? std::move(*total) : Decimal{"NaN"};
}

decadic_status status_of(columns::Fault fault) {
  if (fault == columns::Fault::overflow) return DECADIC_OUT_OF_RANGE;
  return fault == columns::Fault::not_a_number ? DECADIC_INVALID : DECADIC_TRAPPED;
}

void describe(decadic_column_error* error, std::int64_t row, const char* message) {
  if (error == nullptr) return;
  error->row = row;
  std::snprintf(error->message, sizeof error->message, "%s", message);
}

/// Delivers `compute(inputs)`.
template <class Destination, class Compute>
decadic_status call(Destination* destination, decadic_column_error* error,
                    Compute compute) noexcept {
  try {
    Inputs inputs;
    deliver(destination, compute(inputs));
    return DECADIC_OK;
  } catch (const columns::RowError& failed) {
    describe(error, static_cast<std::int64_t>(failed.row()), failed.what());
    return status_of(failed.fault());
  } catch (const std::exception& failed) {
    const decadic_status status = failure();
    describe(error, -1, status == DECADIC_NO_MEMORY ? decadic_status_text(status) : failed.what());
    return status;
  }
}

std::optional<int> unless_default(int value) {
  return value == DECADIC_DEFAULT ? std::nullopt : std::optional{value};
}

columns::Options options_of(int rounding, const decadic_errors& errors = DECADIC_ERRORS_FAIL) {
  if (!is_listed(errors, DECADIC_ERRORS_NULL)) {
    throw std::invalid_argument("errors must be DECADIC_ERRORS_FAIL or DECADIC_ERRORS_NULL");
  }
  columns::Options options{.errors = static_cast<columns::Errors>(errors)};
  if (rounding == DECADIC_DEFAULT) return options;
  if (rounding < 0 || rounding > DECADIC_ZERO_FIVE_UP) {
    throw std::invalid_argument("rounding must be a decadic_rounding or DECADIC_DEFAULT");
  }
  options.rounding = static_cast<Rounding>(rounding);
  return options;
}

Rounding mode_of(int rounding) {
  return options_of(rounding).rounding.value_or(Rounding::half_even);
}

}  // namespace
}  // namespace decadic::c

namespace columns = decadic::columns;
namespace arrow = columns::arrow;
using decadic::c::call;
using decadic::c::Inputs;
using decadic::c::mode_of;
using decadic::c::options_of;
using decadic::c::unless_default;

decadic_operand decadic_array_operand(const ArrowSchema* schema, const ArrowArray* array) {
  return {schema, array, nullptr, nullptr};
}

decadic_operand decadic_stream_operand(ArrowArrayStream* stream) {
  return {nullptr, nullptr, stream, nullptr};
}

decadic_operand decadic_constant_operand(const decadic_decimal* constant) {
  return {nullptr, nullptr, nullptr, constant};
}

decadic_operand decadic_column_operand(const decadic_column* column) {
  return decadic_array_operand(&column->schema, &column->array);
}

void decadic_column_release(decadic_column* column) {
  const arrow::Owned schema{column->schema};
  const arrow::Owned array{column->array};
}

#define DECADIC_ARITHMETIC(name)                                                                   \
  decadic_status decadic_columns_##name(decadic_column* result, decadic_operand a,                 \
                                        decadic_operand b, int precision, int scale, int rounding, \
                                        decadic_errors errors, decadic_column_error* error) {      \
    return call(result, error, [&](Inputs& in) {                                                   \
      return arrow::name(in.operand(a), in.operand(b),                                             \
                         {unless_default(precision), unless_default(scale)},                       \
                         options_of(rounding, errors));                                            \
    });                                                                                            \
  }
DECADIC_ARITHMETIC(add)
DECADIC_ARITHMETIC(subtract)
DECADIC_ARITHMETIC(multiply)
DECADIC_ARITHMETIC(divide)
DECADIC_ARITHMETIC(remainder)

#define DECADIC_COMPARISON(name)                                                          \
  decadic_status decadic_columns_##name(decadic_column* result, decadic_operand a,        \
                                        decadic_operand b, decadic_column_error* error) { \
    return call(result, error, [&](Inputs& in) {                                          \
      return arrow::compare(columns::name, in.operand(a), in.operand(b));                 \
    });                                                                                   \
  }
DECADIC_COMPARISON(less)
DECADIC_COMPARISON(less_equal)
DECADIC_COMPARISON(greater)
DECADIC_COMPARISON(greater_equal)
DECADIC_COMPARISON(equal)
DECADIC_COMPARISON(not_equal)

#define DECADIC_OF_COLUMN(Destination, space, name)                                                \
  decadic_status decadic_columns_##name(std::add_pointer_t<Destination> result, decadic_operand a, \
                                        decadic_column_error* error) {                             \
    return call(result, error, [&](Inputs& in) { return space::name(in.column(a)); });             \
  }
DECADIC_OF_COLUMN(decadic_column, arrow, negate)
DECADIC_OF_COLUMN(decadic_column, arrow, abs)
DECADIC_OF_COLUMN(decadic_column, arrow, cumulative_sum)
DECADIC_OF_COLUMN(decadic_column, arrow, to_string)
DECADIC_OF_COLUMN(decadic_column, arrow, to_float64)
DECADIC_OF_COLUMN(decadic_decimal, columns, sum)
DECADIC_OF_COLUMN(decadic_decimal, columns, min)
DECADIC_OF_COLUMN(decadic_decimal, columns, max)

decadic_status decadic_columns_round(decadic_column* result, decadic_operand a, int places,
                                     int rounding, decadic_column_error* error) {
  return call(result, error,
              [&](Inputs& in) { return arrow::round(in.column(a), places, mode_of(rounding)); });
}

decadic_status decadic_columns_sum_by(decadic_column* result, decadic_operand a,
                                      decadic_operand groups, size_t count,
                                      decadic_column_error* error) {
  return call(result, error,
              [&](Inputs& in) { return arrow::sum_by(in.column(a), in.column(groups), count); });
}

decadic_status decadic_columns_cast(decadic_column* result, decadic_operand a, int precision,
                                    int scale, int rounding, decadic_errors errors,
                                    decadic_column_error* error) {
  return call(result, error, [&](Inputs& in) {
    return arrow::cast(in.column(a), precision, scale, options_of(rounding, errors));
  });
}

decadic_status decadic_columns_from_float64(decadic_column* result, decadic_operand a,
                                            int precision, int scale, int rounding,
                                            decadic_errors errors, decadic_column_error* error) {
  return call(result, error, [&](Inputs& in) {
    return arrow::from_float64(in.doubles(a), precision, scale, options_of(rounding, errors));
  });
}

decadic_status decadic_columns_parse(decadic_column* result, decadic_operand text, int precision,
                                     int scale, int rounding, decadic_errors errors,
                                     const decadic_amount_style* style,
                                     decadic_column_error* error) {
  return call(result, error, [&](Inputs& in) {
    return arrow::parse(in.text(text), precision, scale, options_of(rounding, errors),
                        decadic::c::style_of(style));
  });
}

decadic_status decadic_columns_dot(decadic_decimal* result, decadic_operand a, decadic_operand b,
                                   decadic_column_error* error) {
  return call(result, error, [&](Inputs& in) { return dot(in.operand(a), in.operand(b)); });
}

decadic_status decadic_columns_mean(decadic_decimal* result, decadic_operand a, int scale,
                                    int rounding, decadic_column_error* error) {
  return call(result, error,
              [&](Inputs& in) { return mean(in.column(a), scale, mode_of(rounding)); });
}
