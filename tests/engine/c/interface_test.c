/* The C interface as a C compiler sees it. binding_test.py checks the operations' results. */

#include "check.h"

static void test_settings(void) {
  decadic_context* context = NULL;
  decadic_settings settings = decadic_decimal64_settings();
  CHECK(decadic_context_new(&context, &settings) == DECADIC_OK);
  CHECK(decadic_context_settings(context).emax == 384 && decadic_context_settings(context).clamp);
  decadic_context_free(context);
  settings.precision = 0;
  CHECK(decadic_context_new(&context, &settings) == DECADIC_INVALID);
  settings = decadic_default_settings();
  settings.rounding = 256;
  CHECK(decadic_context_new(&context, &settings) == DECADIC_INVALID);
  settings = (decadic_settings){.precision = 38};
  CHECK(decadic_context_new(&context, &settings) == DECADIC_INVALID);
  CHECK(decadic_default_settings().precision == 38);
  CHECK((decadic_exact_settings().traps & DECADIC_INEXACT) != 0);
  CHECK(strcmp(decadic_status_text(DECADIC_NO_MEMORY), "out of memory") == 0);
}

static void test_traps(decadic_context* context) {
  decadic_decimal x = DECADIC_ZERO, zero = DECADIC_ZERO;
  decadic_from_int64(&x, -7);
  CHECK(decadic_divide(&x, &x, &zero, context) == DECADIC_TRAPPED && reads(&x, "-7"));
  CHECK(decadic_flags(context) == DECADIC_DIVISION_BY_ZERO);
  decadic_clear_flags(context);
  CHECK(decadic_parse(&x, "1..", 3, context) == DECADIC_TRAPPED);
  CHECK(decadic_flags(context) == (DECADIC_CONVERSION_SYNTAX | DECADIC_INVALID_OPERATION));
  CHECK(decadic_from_string(&x, NULL) == DECADIC_INVALID);
  CHECK(decadic_from_chars(&x, NULL, 3) == DECADIC_INVALID);
  CHECK(decadic_parse(&x, NULL, 3, context) == DECADIC_INVALID);
  CHECK(decadic_format(NULL, 0, NULL, &x, NULL, DECADIC_UP) == DECADIC_INVALID);
  CHECK(decadic_from_string(&x, "1 ") == DECADIC_INVALID);
  CHECK(decadic_from_string(&x, "1E99999999999999999999") == DECADIC_OUT_OF_RANGE &&
        reads(&x, "-7"));
}

static void test_long_values(void) {
  const char* digits = "123456789012345678901234567890123456789012345678901234567890";
  decadic_decimal values[2] = {DECADIC_ZERO, DECADIC_ZERO};
  CHECK(decadic_from_string(&values[0], digits) == DECADIC_OK);
  decadic_assign(&values[1], &values[0]);
  CHECK(decadic_hash(&values[0]) == decadic_hash(&values[1]));
  decadic_clear(&values[0]);
  CHECK(reads(&values[0], "0") && reads(&values[1], digits));
  CHECK(decadic_order_of(&values[0], &values[1]) == DECADIC_LESS);
  decadic_clear(&values[1]);
}

static void test_buffers(void) {
  decadic_decimal x = DECADIC_ZERO;
  char text[7];
  size_t length = 0;
  decadic_from_scaled_int64(&x, -1995, 2);
  CHECK(decadic_to_string(NULL, 0, &length, &x) == DECADIC_OUT_OF_RANGE && length == 6);
  CHECK(decadic_to_string(text, 6, NULL, &x) == DECADIC_OUT_OF_RANGE);
  CHECK(decadic_to_string(text, 7, &length, &x) == DECADIC_OK && length == 6);
  decadic_from_scaled_int64(&x, 12345, -96);
  CHECK(decadic_to_string(text, 7, NULL, &x) == DECADIC_OUT_OF_RANGE &&
        strcmp(text, "-19.95") == 0);
  decadic_from_scaled_int64(&x, -1995, 2);
  CHECK(decadic_format(text, 7, NULL, &x, ".1f", DECADIC_DOWN) == DECADIC_OK);
  CHECK(strcmp(text, "-19.9") == 0);
  CHECK(decadic_format(text, 7, NULL, &x, "q", DECADIC_DOWN) == DECADIC_INVALID);
  CHECK(decadic_format(text, 7, NULL, &x, ".99999999f", DECADIC_DOWN) == DECADIC_OUT_OF_RANGE);
}

static void test_places(decadic_context* context) {
  decadic_decimal a = DECADIC_ZERO, b = DECADIC_ZERO, x = DECADIC_ZERO;
  decadic_from_double_shortest(&a, -7.25);
  decadic_from_uint64(&b, 3);
  CHECK(!decadic_round_to_places(&x, &a, 1, DECADIC_HALF_UP, context) && reads(&x, "-7.3"));
  CHECK(!decadic_multiply_to_places(&x, &a, &b, 1, DECADIC_DOWN, context) && reads(&x, "-21.7"));
  CHECK(!decadic_divide_to_places(&x, &a, &b, 2, DECADIC_FLOOR, context) && reads(&x, "-2.42"));
  CHECK(decadic_round_to_places(&x, &a, 1, 8, context) == DECADIC_INVALID);
  CHECK(!decadic_floor(&x, &a) && reads(&x, "-8"));
  CHECK(!decadic_ceil(&x, &a) && reads(&x, "-7"));
  CHECK(!decadic_trunc(&x, &a) && reads(&x, "-7"));
  CHECK(!decadic_divmod(&a, &b, &a, &b, context) && reads(&a, "-2") && reads(&b, "-1.25"));
}

static void test_conversions(decadic_context* context) {
  decadic_decimal x = DECADIC_ZERO;
  decadic_int128 wide;
  int64_t integer = 0;
  uint64_t natural = 0;
  double binary = 0;
  unsigned char bytes[8];
  CHECK(!decadic_from_double_exact(&x, -2.0) && !decadic_to_double(&binary, &x) && binary == -2.0);
  CHECK(!decadic_to_int64(&integer, &x) && integer == -2);
  CHECK(decadic_to_uint64(&natural, &x) == DECADIC_OUT_OF_RANGE);
  CHECK(!decadic_to_scaled_integer(&wide, &x, 1, 38) && wide.high == -1 && wide.low == -20ULL);
  CHECK(!decadic_from_scaled_integer(&x, wide, 2) && reads(&x, "-0.20"));
  CHECK(!decadic_to_bytes(bytes, &x, DECADIC_DPD64, DECADIC_BIG_ENDIAN, context) &&
        bytes[7] == 0x20);
  CHECK(decadic_from_bytes(&x, bytes, 6, DECADIC_BIG_ENDIAN) == DECADIC_INVALID);
  CHECK(!decadic_from_bytes(&x, bytes, DECADIC_DPD64, DECADIC_BIG_ENDIAN) && reads(&x, "-0.20"));
  CHECK(decadic_exponent(&x) == -2 && decadic_digits(&x) == 2);
  decadic_coefficient(&x, &x);
  CHECK(reads(&x, "20"));
}

static void test_money(decadic_context* context) {
  const decadic_amount_style german = {",", ".", NULL};
  decadic_decimal x = DECADIC_ZERO, parts[2] = {DECADIC_ZERO, DECADIC_ZERO};
  const char* cause = NULL;
  CHECK(decadic_parse_amount(&x, "12.50", 5, &german, &cause) == DECADIC_INVALID &&
        strstr(cause, "grouping") != NULL);
  CHECK(decadic_parse_amount(&x, NULL, 5, NULL, NULL) == DECADIC_INVALID);
  CHECK(!decadic_parse_amount(&x, "1.000,03-", 9, &german, &cause) && cause == NULL);
  CHECK(!decadic_parse_amount(&parts[0], "$0.05", 5, NULL, NULL));
  CHECK(!decadic_round_to_multiple(&x, &x, &parts[0], DECADIC_UP, context) &&
        reads(&x, "-1000.05"));
  decadic_assign(&parts[1], &parts[0]);
  CHECK(decadic_allocate(parts, &x, parts, 2, 1) == DECADIC_INVALID && reads(&parts[0], "0.05"));
  CHECK(!decadic_allocate(parts, &x, parts, 2, 2) && reads(&parts[0], "-500.03") &&
        reads(&parts[1], "-500.02"));
}

static void test_storage(void) {
  decadic_decimal x = DECADIC_ZERO;
  unsigned char bytes[32];
  char text[20];
  size_t length = 0;
  float binary = 0;
  decadic_from_float_shortest(&x, -19.99F);
  CHECK(reads(&x, "-19.99") && !decadic_to_float(&binary, &x) && binary == -19.99F);
  CHECK(decadic_to_scaled_bytes(bytes, 1, &x, 2, DECADIC_BIG_ENDIAN, 76) == DECADIC_OUT_OF_RANGE);
  CHECK(!decadic_to_scaled_bytes(bytes, 32, &x, 2, DECADIC_BIG_ENDIAN, 76) && bytes[0] == 0xff);
  CHECK(!decadic_from_scaled_bytes(&x, bytes, 32, 12, DECADIC_BIG_ENDIAN));
  CHECK(!decadic_to_plain_string(text, sizeof text, NULL, &x) &&
        strcmp(text, "-0.000000001999") == 0);
  CHECK(!decadic_to_plain_string(text, 16, &length, &x) && length == 15);
  CHECK(decadic_to_plain_string(text, 15, &length, &x) == DECADIC_OUT_OF_RANGE && length == 15);
  CHECK(decadic_to_postgres_numeric(NULL, 0, &length, &x) == DECADIC_OUT_OF_RANGE && length == 10);
  CHECK(!decadic_to_postgres_numeric(bytes, sizeof bytes, &length, &x));
  CHECK(decadic_from_postgres_numeric(&x, bytes, 9) == DECADIC_INVALID);
  CHECK(!decadic_from_postgres_numeric(&x, bytes, length) && reads(&x, "-1.999E-9"));
}

int main(void) {
  decadic_context* context = NULL;
  if (decadic_context_new(&context, NULL) != DECADIC_OK) return 1;
  test_settings();
  test_traps(context);
  test_long_values();
  test_buffers();
  test_places(context);
  test_conversions(context);
  test_money(context);
  test_storage();
  decadic_context_free(context);
  return failures != 0;
}
