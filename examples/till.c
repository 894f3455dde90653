/* Adding up prices and their tax, in C. */

#include <decadic/decadic.h>
#include <stdio.h>
#include <stdlib.h>

static void check(decadic_status status) {
  if (status == DECADIC_OK) return;
  fprintf(stderr, "till: %s\n", decadic_status_text(status));
  exit(EXIT_FAILURE);
}

int main(void) {
  const char* prices[] = {"19.90", "4.81", "1249.00"};
  decadic_decimal total = DECADIC_ZERO, x = DECADIC_ZERO;
  decadic_context* context = NULL;
  check(decadic_context_new(&context, NULL));

  for (size_t i = 0; i < sizeof prices / sizeof *prices; ++i) {
    check(decadic_from_string(&x, prices[i]));
    check(decadic_add(&total, &total, &x, context));
  }
  check(decadic_from_string(&x, "1.0825"));
  check(decadic_multiply_to_places(&total, &total, &x, 2, DECADIC_HALF_UP, context));

  char text[64];
  check(decadic_format(text, sizeof text, NULL, &total, ",f", DECADIC_HALF_UP));
  printf("Total with tax: %s\n", text);

  decadic_clear(&total);
  decadic_clear(&x);
  decadic_context_free(context);
  return 0;
}
