/* The column functions as a C compiler sees them. Under a sanitizer, this finds leaks too. */

#include <decadic/columns.h>
#include <errno.h>

#include "check.h"

/* Streams and arrays of int32 that count how many of them are not released. */

static int live = 0;

static void release_schema(struct ArrowSchema* schema) {
  schema->release = NULL;
  --live;
}

static void release_array(struct ArrowArray* array) {
  array->release = NULL;
  --live;
}

static const int32_t numbers[] = {9, 1, 0, -4};
static const uint8_t third_is_null = 0xB;
static const void* buffers[] = {&third_is_null, numbers};

/* 1, null, -4. */
static decadic_column integers(void) {
  decadic_column column = {{.format = "i", .release = release_schema},
                           {3, 1, 1, .n_buffers = 2, .buffers = buffers, .release = release_array}};
  live += 2;
  return column;
}

static int get_schema(struct ArrowArrayStream* stream, struct ArrowSchema* out) {
  (void)stream;
  decadic_column column = integers();
  *out = column.schema;
  release_array(&column.array);
  return 0;
}

/* The stream's data counts down its arrays. One that starts below zero fails at -1. */
static int get_next(struct ArrowArrayStream* stream, struct ArrowArray* out) {
  int* const left = stream->private_data;
  out->release = NULL;
  if (*left == 0 || *left == -1) return *left == 0 ? 0 : EIO;
  *left += *left > 0 ? -1 : 1;
  decadic_column column = integers();
  *out = column.array;
  release_schema(&column.schema);
  return 0;
}

static const char* get_last_error(struct ArrowArrayStream* stream) {
  (void)stream;
  return "the disk is gone";
}

static void release_stream(struct ArrowArrayStream* stream) { stream->release = NULL; }

static bool bit(const void* bits, int64_t row) {
  return (((const uint8_t*)bits)[row / 8] >> row % 8 & 1) != 0;
}

/* Whether the rows, each followed by a blank, are that text. Releases the column. */
static bool holds(decadic_column* column, const char* format, const char* expected) {
  decadic_column strings;
  char text[200] = "";
  bool right = strcmp(column->schema.format, format) == 0 &&
               (uintptr_t)column->array.buffers[1] % 64 == 0 &&
               decadic_columns_to_string(&strings, decadic_column_operand(column), NULL) == 0;
  decadic_column_release(column);
  if (!right) return false;
  const int32_t* const offsets = strings.array.buffers[1];
  for (int64_t row = 0; row < strings.array.length; ++row) {
    const bool is_null = strings.array.null_count != 0 && !bit(strings.array.buffers[0], row);
    const size_t used = strlen(text);
    snprintf(text + used, sizeof text - used, "%.*s%s ", offsets[row + 1] - offsets[row],
             (const char*)strings.array.buffers[2] + offsets[row], is_null ? "null" : "");
  }
  decadic_column_release(&strings);
  return strcmp(text, expected) == 0;
}

enum { any = DECADIC_DEFAULT };
static const decadic_errors fail = DECADIC_ERRORS_FAIL;

static void test_arithmetic(decadic_operand a, decadic_operand rate) {
  const struct {
    decadic_columns_arithmetic* function;
    const char* rows;
  } cases[] = {{decadic_columns_add, "1.8 null -3.3 "},
               {decadic_columns_subtract, "0.3 null -4.8 "},
               {decadic_columns_multiply, "0.8 null -3.0 "},
               {decadic_columns_divide, "1.4 null -5.4 "},
               {decadic_columns_remainder, "0.3 null -0.3 "}};
  decadic_column r;
  for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
    CHECK(!cases[i].function(&r, a, rate, 40, 1, DECADIC_UP, fail, NULL) &&
          holds(&r, "d:40,1,256", cases[i].rows));
  }
  CHECK(!decadic_columns_add(&r, rate, a, any, any, any, fail, NULL) &&
        holds(&r, "d:13,2", "1.75 null -3.25 "));
  CHECK(!decadic_columns_negate(&r, a, NULL) && holds(&r, "d:10,0", "-1 null 4 "));
  CHECK(!decadic_columns_abs(&r, a, NULL) && holds(&r, "d:10,0", "1 null 4 "));
  CHECK(!decadic_columns_round(&r, a, -1, DECADIC_FLOOR, NULL) &&
        holds(&r, "d:11,0", "0 null -10 "));
}

static void test_comparisons(decadic_operand a, decadic_operand rate) {
  decadic_columns_comparison* const functions[] = {
      decadic_columns_less,          decadic_columns_less_equal, decadic_columns_greater,
      decadic_columns_greater_equal, decadic_columns_equal,      decadic_columns_not_equal};
  const char* const if_above_below_equal[] = {"010", "011", "100", "101", "001", "110"};
  for (size_t i = 0; i < 6; ++i) {
    decadic_column r = {0}, same = {0};
    if (!functions[i](&r, a, rate, NULL) && !functions[i](&same, a, a, NULL)) {
      const char seen[] = {'0' + bit(r.array.buffers[1], 0), '0' + bit(r.array.buffers[1], 2),
                           '0' + bit(same.array.buffers[1], 0), 0};
      CHECK(strcmp(seen, if_above_below_equal[i]) == 0);
    }
    CHECK(same.array.null_count == 1 && strcmp(same.schema.format, "b") == 0);
    decadic_column_release(&r);
    decadic_column_release(&same);
  }
}

static void test_totals(decadic_operand a, decadic_operand rate) {
  decadic_decimal x = DECADIC_ZERO;
  decadic_column r, groups = {0};
  CHECK(!decadic_columns_sum(&x, a, NULL) && reads(&x, "-3"));
  CHECK(!decadic_columns_min(&x, a, NULL) && reads(&x, "-4"));
  CHECK(!decadic_columns_max(&x, a, NULL) && reads(&x, "1"));
  CHECK(!decadic_columns_dot(&x, a, rate, NULL) && reads(&x, "-2.25"));
  CHECK(!decadic_columns_mean(&x, a, 0, DECADIC_DOWN, NULL) && reads(&x, "-1"));
  CHECK(!decadic_columns_cumulative_sum(&r, a, NULL) && holds(&r, "d:38,0", "1 null -3 "));
  groups = integers();
  groups.array.length = 2;
  const decadic_operand g = decadic_column_operand(&groups);
  CHECK(!decadic_columns_sum_by(&r, g, g, 2, NULL) && holds(&r, "d:38,0", "null 1 "));
  CHECK(decadic_columns_sum_by(&r, g, g, 1, NULL) == DECADIC_INVALID);
  CHECK(decadic_columns_sum_by(&r, g, g, SIZE_MAX, NULL) == DECADIC_NO_MEMORY);
  groups.array.length = groups.array.null_count = 0;
  CHECK(!decadic_columns_sum(&x, g, NULL) && decadic_is_nan(&x));
  decadic_column_release(&groups);
}

static void test_conversions(decadic_operand a) {
  decadic_column r, text = {0}, doubles = {0};
  const decadic_amount_style style = {NULL, NULL, "kr"};
  CHECK(!decadic_columns_cast(&r, a, 3, 2, any, fail, NULL) &&
        holds(&r, "d:3,2", "1.00 null -4.00 "));
  CHECK(!decadic_columns_to_string(&text, a, NULL) &&
        !decadic_columns_to_float64(&doubles, a, NULL));
  CHECK(!decadic_columns_parse(&r, decadic_column_operand(&text), 2, 1, any, fail, &style, NULL) &&
        holds(&r, "d:2,1", "1.0 null -4.0 "));
  CHECK(
      !decadic_columns_from_float64(&r, decadic_column_operand(&doubles), 2, 1, any, fail, NULL) &&
      holds(&r, "d:2,1", "1.0 null -4.0 "));
  decadic_column_release(&text);
  decadic_column_release(&doubles);
}

static void test_streams(void) {
  int left = 2;
  struct ArrowArrayStream stream = {get_schema, get_next, get_last_error, release_stream, &left};
  const decadic_operand a = decadic_stream_operand(&stream);
  decadic_column r;
  decadic_column_error error;
  CHECK(!decadic_columns_abs(&r, a, NULL) && holds(&r, "d:10,0", "1 null 4 1 null 4 "));
  left = -3;
  CHECK(decadic_columns_abs(&r, a, &error) == DECADIC_INVALID && strstr(error.message, "disk"));
  CHECK(stream.release != NULL);
  release_stream(&stream);
  CHECK(decadic_columns_abs(&r, a, &error) == DECADIC_INVALID && strstr(error.message, "released"));
}

static void test_errors(decadic_operand a, decadic_operand rate) {
  const decadic_decimal nought = DECADIC_ZERO;
  const decadic_operand zero = decadic_constant_operand(&nought);
  decadic_column r = {0};
  decadic_column_error error;
  CHECK(decadic_columns_divide(&r, a, zero, any, 2, any, fail, &error) == DECADIC_TRAPPED);
  CHECK(error.row == 0 && strstr(error.message, "1 / 0"));
  CHECK(decadic_columns_multiply(&r, a, rate, 2, any, any, fail, &error) == DECADIC_OUT_OF_RANGE);
  CHECK(error.row == 2);
  CHECK(decadic_columns_divide(&r, a, a, any, any, any, fail, &error) == DECADIC_INVALID);
  CHECK(error.row == -1 && strstr(error.message, "scale"));
  CHECK(decadic_columns_add(&r, a, a, any, any, 8, fail, NULL) == DECADIC_INVALID);
  CHECK(decadic_columns_add(&r, a, a, any, any, any, 256, NULL) == DECADIC_INVALID);
  CHECK(decadic_columns_add(&r, rate, rate, any, any, any, fail, NULL) == DECADIC_INVALID);
  CHECK(decadic_columns_cast(&r, a, any, any, any, fail, NULL) == DECADIC_INVALID);
  CHECK(decadic_columns_parse(&r, a, 5, 2, any, fail, NULL, NULL) == DECADIC_INVALID);
  CHECK(decadic_columns_abs(&r, rate, NULL) == DECADIC_INVALID);
  CHECK(decadic_columns_abs(&r, decadic_array_operand(NULL, NULL), NULL) == DECADIC_INVALID);
  CHECK(r.schema.release == NULL && r.array.release == NULL);
  CHECK(!decadic_columns_multiply(&r, a, rate, 2, any, any, DECADIC_ERRORS_NULL, NULL) &&
        holds(&r, "d:2,2", "0.75 null null "));
  decadic_column_release(&r);
}

int main(void) {
  decadic_column column = integers();
  decadic_decimal constant = DECADIC_ZERO;
  decadic_from_scaled_int64(&constant, 75, 2);
  const decadic_operand a = decadic_array_operand(&column.schema, &column.array);
  const decadic_operand rate = decadic_constant_operand(&constant);
  test_arithmetic(a, rate);
  test_comparisons(a, rate);
  test_totals(a, rate);
  test_conversions(a);
  test_streams();
  test_errors(a, rate);
  CHECK(live == 2);
  decadic_column_release(&column);
  CHECK(live == 0);
  return failures != 0;
}
