#ifndef DECADIC_DECADIC_H
#define DECADIC_DECADIC_H

/* The C interface. Each function does what the C++ one of that name does, and lets no exception
 * out. No pointer may be null unless its comment says so. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Makes the compiler warn when a status is ignored. */
#ifdef __GNUC__
#define DECADIC_CHECKED __attribute__((warn_unused_result))
#else
#define DECADIC_CHECKED
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A function that fails leaves its destination unchanged. */
typedef enum decadic_status {
  DECADIC_OK,
  DECADIC_TRAPPED, /* A condition that the context traps was raised; its flags say which. */
  DECADIC_NO_MEMORY,
  DECADIC_INVALID,     /* Malformed text, or a setting or option that does not exist. */
  DECADIC_OUT_OF_RANGE /* The value does not fit the destination, or passes a limit. */
} decadic_status;

const char* decadic_status_text(decadic_status status);
const char* decadic_version(void);
void decadic_release_cached_memory(void);

/* Contexts. */

typedef enum decadic_rounding {
  DECADIC_HALF_EVEN,
  DECADIC_HALF_UP,
  DECADIC_HALF_DOWN,
  DECADIC_DOWN,
  DECADIC_UP,
  DECADIC_CEILING,
  DECADIC_FLOOR,
  DECADIC_ZERO_FIVE_UP
} decadic_rounding;

/* The bits of flags and traps. */
enum decadic_condition {
  DECADIC_ROUNDED = 1 << 0,
  DECADIC_INEXACT = 1 << 1,
  DECADIC_CLAMPED = 1 << 2,
  DECADIC_SUBNORMAL = 1 << 3,
  DECADIC_UNDERFLOW = 1 << 4,
  DECADIC_OVERFLOW = 1 << 5,
  DECADIC_DIVISION_BY_ZERO = 1 << 6,
  DECADIC_INVALID_OPERATION = 1 << 7,
  DECADIC_CONVERSION_SYNTAX = 1 << 8,
  DECADIC_DIVISION_IMPOSSIBLE = 1 << 9,
  DECADIC_DIVISION_UNDEFINED = 1 << 10,
  DECADIC_INVALID_CONTEXT = 1 << 11,
  DECADIC_INSUFFICIENT_STORAGE = 1 << 12,
  DECADIC_LOST_DIGITS = 1 << 13
};

typedef struct decadic_settings {
  int64_t precision;
  decadic_rounding rounding;
  int64_t emin;
  int64_t emax;
  bool clamp;
  bool extended;
  uint32_t traps;
  bool legacy_limits;
} decadic_settings;

/* Start from one of these, and change its fields. */
decadic_settings decadic_default_settings(void);
decadic_settings decadic_exact_settings(void);
decadic_settings decadic_decimal32_settings(void);
decadic_settings decadic_decimal64_settings(void);
decadic_settings decadic_decimal128_settings(void);

/* Operations write a context's flags, so threads must not share one. */
typedef struct decadic_context decadic_context;

/* Null settings stand for the default ones. Settings that look half filled in, as {.precision = 38}
 * does, are invalid: emin and emax may not both be 0, nor either without `extended`. */
DECADIC_CHECKED decadic_status decadic_context_new(decadic_context** context,
                                                   const decadic_settings* settings);
/* The context may be null. */
void decadic_context_free(decadic_context* context);
decadic_settings decadic_context_settings(const decadic_context* context);
uint32_t decadic_flags(const decadic_context* context);
void decadic_clear_flags(decadic_context* context);

/* Values. */

/* Zero bytes are the number 0, so `= DECADIC_ZERO` or calloc prepares a value. One of over 38
 * digits holds memory: end each value with decadic_clear, and copy it with decadic_assign. It may
 * be moved as bytes, as qsort and realloc do. */
typedef struct decadic_decimal {
  uint64_t opaque[4];
} decadic_decimal;

/* clang-format off */
#define DECADIC_ZERO {{0, 0, 0, 0}}
/* clang-format on */

/* Releases what x holds, and leaves 0. */
void decadic_clear(decadic_decimal* x);
void decadic_assign(decadic_decimal* result, const decadic_decimal* x);

typedef bool decadic_predicate(const decadic_decimal* x);
decadic_predicate decadic_is_finite, decadic_is_infinite, decadic_is_nan, decadic_is_qnan,
    decadic_is_snan, decadic_is_signed, decadic_is_zero, decadic_is_canonical;
bool decadic_is_normal(const decadic_decimal* x, const decadic_context* context);
bool decadic_is_subnormal(const decadic_decimal* x, const decadic_context* context);
const char* decadic_number_class(const decadic_decimal* x, const decadic_context* context);
bool decadic_same_quantum(const decadic_decimal* a, const decadic_decimal* b);

int64_t decadic_exponent(const decadic_decimal* x);
int64_t decadic_digits(const decadic_decimal* x);
void decadic_coefficient(decadic_decimal* result, const decadic_decimal* x);

enum decadic_order { DECADIC_LESS = -1, DECADIC_EQUAL, DECADIC_GREATER, DECADIC_UNORDERED };

/* A decadic_order, by numeric value: unordered if either is a NaN. */
int decadic_order_of(const decadic_decimal* a, const decadic_decimal* b);
size_t decadic_hash(const decadic_decimal* x);

/* The specification's operations. The result may be an operand. */

typedef decadic_status decadic_unary(decadic_decimal* result, const decadic_decimal* x,
                                     decadic_context* context);
typedef decadic_status decadic_binary(decadic_decimal* result, const decadic_decimal* a,
                                      const decadic_decimal* b, decadic_context* context);
typedef decadic_status decadic_ternary(decadic_decimal* result, const decadic_decimal* a,
                                       const decadic_decimal* b, const decadic_decimal* c,
                                       decadic_context* context);

DECADIC_CHECKED decadic_unary decadic_abs, decadic_plus, decadic_minus, decadic_sqrt, decadic_exp,
    decadic_ln, decadic_log10, decadic_to_integral_exact, decadic_to_integral, decadic_reduce,
    decadic_trim, decadic_logb, decadic_next_minus, decadic_next_plus, decadic_invert,
    decadic_canonical, decadic_copy, decadic_copy_abs, decadic_copy_negate;
DECADIC_CHECKED decadic_binary decadic_add, decadic_subtract, decadic_multiply, decadic_divide,
    decadic_divide_integer, decadic_remainder, decadic_remainder_near, decadic_power,
    decadic_quantize, decadic_rescale, decadic_scaleb, decadic_compare, decadic_compare_signal,
    decadic_compare_total, decadic_compare_total_magnitude, decadic_max, decadic_max_magnitude,
    decadic_min, decadic_min_magnitude, decadic_next_toward, decadic_logical_and,
    decadic_logical_or, decadic_logical_xor, decadic_shift, decadic_rotate, decadic_copy_sign;
DECADIC_CHECKED decadic_ternary decadic_fma, decadic_power_mod;

/* Places and integers. */

DECADIC_CHECKED decadic_status decadic_round_to_places(decadic_decimal* result,
                                                       const decadic_decimal* x, int places,
                                                       decadic_rounding mode,
                                                       decadic_context* context);
DECADIC_CHECKED decadic_status decadic_multiply_to_places(decadic_decimal* result,
                                                          const decadic_decimal* a,
                                                          const decadic_decimal* b, int places,
                                                          decadic_rounding mode,
                                                          decadic_context* context);
DECADIC_CHECKED decadic_status decadic_divide_to_places(decadic_decimal* result,
                                                        const decadic_decimal* a,
                                                        const decadic_decimal* b, int places,
                                                        decadic_rounding mode,
                                                        decadic_context* context);
DECADIC_CHECKED decadic_status decadic_divmod(decadic_decimal* quotient, decadic_decimal* remainder,
                                              const decadic_decimal* a, const decadic_decimal* b,
                                              decadic_context* context);
DECADIC_CHECKED decadic_status decadic_floor(decadic_decimal* result, const decadic_decimal* x);
DECADIC_CHECKED decadic_status decadic_ceil(decadic_decimal* result, const decadic_decimal* x);
DECADIC_CHECKED decadic_status decadic_trunc(decadic_decimal* result, const decadic_decimal* x);

/* Money. */

DECADIC_CHECKED decadic_status decadic_round_to_multiple(decadic_decimal* result,
                                                         const decadic_decimal* x,
                                                         const decadic_decimal* step,
                                                         decadic_rounding mode,
                                                         decadic_context* context);
/* `parts` and `weights` each have `count` values, and may be one array. */
DECADIC_CHECKED decadic_status decadic_allocate(decadic_decimal* parts,
                                                const decadic_decimal* total,
                                                const decadic_decimal* weights, size_t count,
                                                int places);

/* A null member stands for its default: ".", "," and no name. */
typedef struct decadic_amount_style {
  const char* point;
  const char* group;
  const char* currency;
} decadic_amount_style;

/* `style` may be null. Unless `cause` is null it gets null, or a lasting text that says why the
 * amount is invalid. */
DECADIC_CHECKED decadic_status decadic_parse_amount(decadic_decimal* result, const char* text,
                                                    size_t length,
                                                    const decadic_amount_style* style,
                                                    const char** cause);

/* From text. Null text is invalid. */

/* Exact. */
DECADIC_CHECKED decadic_status decadic_from_string(decadic_decimal* result, const char* text);
/* Exact; all of the `length` characters must belong to the number. */
DECADIC_CHECKED decadic_status decadic_from_chars(decadic_decimal* result, const char* text,
                                                  size_t length);
/* Rounds to the context. */
DECADIC_CHECKED decadic_status decadic_parse(decadic_decimal* result, const char* text,
                                             size_t length, decadic_context* context);

/* To text, with a null character at the end. Unless `length` is null it gets the text's length,
 * even when `size` is too small; the buffer may be null if `size` is 0. */

/* A buffer of decadic_digits(x) plus this always holds decadic_to_string's text. */
#define DECADIC_TEXT_OVERHEAD 24

DECADIC_CHECKED decadic_status decadic_to_string(char* buffer, size_t size, size_t* length,
                                                 const decadic_decimal* x);
/* Never with an exponent. */
DECADIC_CHECKED decadic_status decadic_to_plain_string(char* buffer, size_t size, size_t* length,
                                                       const decadic_decimal* x);
DECADIC_CHECKED decadic_status decadic_to_engineering_string(char* buffer, size_t size,
                                                             size_t* length,
                                                             const decadic_decimal* x);
/* `spec` is a format specification such as ">10,.2f"; digits are dropped in `mode`. */
DECADIC_CHECKED decadic_status decadic_format(char* buffer, size_t size, size_t* length,
                                              const decadic_decimal* x, const char* spec,
                                              decadic_rounding mode);

/* Integers and doubles. */

void decadic_from_int64(decadic_decimal* result, int64_t value);
void decadic_from_uint64(decadic_decimal* result, uint64_t value);
DECADIC_CHECKED decadic_status decadic_to_int64(int64_t* result, const decadic_decimal* x);
DECADIC_CHECKED decadic_status decadic_to_uint64(uint64_t* result, const decadic_decimal* x);

/* unscaled * 10^-scale. */
void decadic_from_scaled_int64(decadic_decimal* result, int64_t unscaled, int scale);

/* high * 2^64 + low: the layout of Arrow's decimal128. */
typedef struct decadic_int128 {
  uint64_t low;
  int64_t high;
} decadic_int128;

DECADIC_CHECKED decadic_status decadic_from_scaled_integer(decadic_decimal* result,
                                                           decadic_int128 unscaled, int scale);
DECADIC_CHECKED decadic_status decadic_to_scaled_integer(decadic_int128* result,
                                                         const decadic_decimal* x, int scale,
                                                         int precision);

DECADIC_CHECKED decadic_status decadic_from_double_exact(decadic_decimal* result, double value);
void decadic_from_double_shortest(decadic_decimal* result, double value);
void decadic_from_float_shortest(decadic_decimal* result, float value);
DECADIC_CHECKED decadic_status decadic_to_double(double* result, const decadic_decimal* x);
DECADIC_CHECKED decadic_status decadic_to_float(float* result, const decadic_decimal* x);

/* decimal32, decimal64 and decimal128: 4, 8 and 16 bytes. */

typedef enum decadic_encoding {
  DECADIC_BID32,
  DECADIC_BID64,
  DECADIC_BID128,
  DECADIC_DPD32,
  DECADIC_DPD64,
  DECADIC_DPD128
} decadic_encoding;

typedef enum decadic_endian { DECADIC_LITTLE_ENDIAN, DECADIC_BIG_ENDIAN } decadic_endian;

DECADIC_CHECKED decadic_status decadic_to_bytes(void* bytes, const decadic_decimal* x,
                                                decadic_encoding encoding, decadic_endian order,
                                                decadic_context* context);
DECADIC_CHECKED decadic_status decadic_from_bytes(decadic_decimal* result, const void* bytes,
                                                  decadic_encoding encoding, decadic_endian order);

/* Scaled integers as `size` two's-complement bytes. */

DECADIC_CHECKED decadic_status decadic_to_scaled_bytes(void* bytes, size_t size,
                                                       const decadic_decimal* x, int scale,
                                                       decadic_endian order, int precision);
DECADIC_CHECKED decadic_status decadic_from_scaled_bytes(decadic_decimal* result, const void* bytes,
                                                         size_t size, int scale,
                                                         decadic_endian order);

/* PostgreSQL's binary NUMERIC. `length` gets its size, even when `size` is too small; the bytes may
 * be null if `size` is 0. */

DECADIC_CHECKED decadic_status decadic_to_postgres_numeric(void* bytes, size_t size, size_t* length,
                                                           const decadic_decimal* x);
DECADIC_CHECKED decadic_status decadic_from_postgres_numeric(decadic_decimal* result,
                                                             const void* bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
