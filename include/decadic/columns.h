#ifndef DECADIC_COLUMNS_H
#define DECADIC_COLUMNS_H

/* The column functions on Arrow's C data interface. Each does what the C++ one of that name does,
 * into an array that it allocates. No pointer may be null unless its comment says so. */

#include <limits.h>

#include "decadic/arrow_abi.h"
#include "decadic/decadic.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Operands. They are only borrowed: the caller releases them, whether a call fails or not. */

/* Make one with a function below. */
typedef struct decadic_operand {
  const struct ArrowSchema* schema;
  const struct ArrowArray* array;
  struct ArrowArrayStream* stream;
  const decadic_decimal* constant;
} decadic_operand;

decadic_operand decadic_array_operand(const struct ArrowSchema* schema,
                                      const struct ArrowArray* array);
/* A call reads the stream to its end. */
decadic_operand decadic_stream_operand(struct ArrowArrayStream* stream);
/* One number for every row, as either operand of a function that has two. */
decadic_operand decadic_constant_operand(const decadic_decimal* constant);

/* Results. A function that fails leaves its destination unchanged. One that succeeds overwrites it,
 * and does not release what it held. */

/* Hand the members to any consumer of Arrow, or end them with decadic_column_release. Either may
 * happen on any thread. */
typedef struct decadic_column {
  struct ArrowSchema schema;
  struct ArrowArray array;
} decadic_column;

decadic_operand decadic_column_operand(const decadic_column* column);
/* Passes over a member that is released already, or zeroed. */
void decadic_column_release(decadic_column* column);

/* Why a call failed. A row that does not fit gives DECADIC_OUT_OF_RANGE; one that divides by zero
 * or would drop a digit, DECADIC_TRAPPED; text that is no number, or a bad argument,
 * DECADIC_INVALID. The `error` of every function may be null. */
typedef struct decadic_column_error {
  int64_t row; /* The first that failed, or -1 if the cause is not a row's value. */
  char message[504];
} decadic_column_error;

/* What becomes of a row that fails. */
typedef enum decadic_errors { DECADIC_ERRORS_FAIL, DECADIC_ERRORS_NULL } decadic_errors;

/* For a precision, what the types need; for a scale, the exact one. For a rounding, which is
 * otherwise a decadic_rounding, half to even in arithmetic, and in a conversion none at all. */
#define DECADIC_DEFAULT INT_MIN

typedef decadic_status decadic_columns_arithmetic(decadic_column* result, decadic_operand a,
                                                  decadic_operand b, int precision, int scale,
                                                  int rounding, decadic_errors errors,
                                                  decadic_column_error* error);
/* A quotient needs a scale. */
DECADIC_CHECKED decadic_columns_arithmetic decadic_columns_add, decadic_columns_subtract,
    decadic_columns_multiply, decadic_columns_divide, decadic_columns_remainder;

typedef decadic_status decadic_columns_comparison(decadic_column* result, decadic_operand a,
                                                  decadic_operand b, decadic_column_error* error);
DECADIC_CHECKED decadic_columns_comparison decadic_columns_less, decadic_columns_less_equal,
    decadic_columns_greater, decadic_columns_greater_equal, decadic_columns_equal,
    decadic_columns_not_equal;

typedef decadic_status decadic_columns_unary(decadic_column* result, decadic_operand a,
                                             decadic_column_error* error);
DECADIC_CHECKED decadic_columns_unary decadic_columns_negate, decadic_columns_abs,
    decadic_columns_cumulative_sum, decadic_columns_to_string, decadic_columns_to_float64;

DECADIC_CHECKED decadic_status decadic_columns_round(decadic_column* result, decadic_operand a,
                                                     int places, int rounding,
                                                     decadic_column_error* error);
DECADIC_CHECKED decadic_status decadic_columns_sum_by(decadic_column* result, decadic_operand a,
                                                      decadic_operand groups, size_t count,
                                                      decadic_column_error* error);

/* Conversions. They need a precision and a scale. */

typedef decadic_status decadic_columns_conversion(decadic_column* result, decadic_operand a,
                                                  int precision, int scale, int rounding,
                                                  decadic_errors errors,
                                                  decadic_column_error* error);
DECADIC_CHECKED decadic_columns_conversion decadic_columns_cast, decadic_columns_from_float64;

/* Reads numeric strings if `style` is null, and otherwise amounts. */
DECADIC_CHECKED decadic_status decadic_columns_parse(decadic_column* result, decadic_operand text,
                                                     int precision, int scale, int rounding,
                                                     decadic_errors errors,
                                                     const decadic_amount_style* style,
                                                     decadic_column_error* error);

/* Totals. They skip nulls, and give a NaN if there is no value. */

typedef decadic_status decadic_columns_total(decadic_decimal* result, decadic_operand a,
                                             decadic_column_error* error);
DECADIC_CHECKED decadic_columns_total decadic_columns_sum, decadic_columns_min, decadic_columns_max;

DECADIC_CHECKED decadic_status decadic_columns_dot(decadic_decimal* result, decadic_operand a,
                                                   decadic_operand b, decadic_column_error* error);
DECADIC_CHECKED decadic_status decadic_columns_mean(decadic_decimal* result, decadic_operand a,
                                                    int scale, int rounding,
                                                    decadic_column_error* error);

#ifdef __cplusplus
}
#endif

#endif
