#define DECNUMDIGITS 50
#include <decNumber.h>
#include <stdio.h>

typedef decNumber* Binary(decNumber*, const decNumber*, const decNumber*, decContext*);

static decNumber* logb_of(decNumber* result, const decNumber* x, const decNumber* unused,
                          decContext* context) {
  (void)unused;
  return decNumberLogB(result, x, context);
}

static decNumber* power_of(decNumber* result, const decNumber* x, const decNumber* y,
                           decContext* context) {
  context->emax = DEC_MAX_MATH;
  context->emin = -DEC_MAX_MATH;
  return decNumberPower(result, x, y, context);
}

static void show(Binary* operation, const char* a, const char* b, int digits) {
  decContext context;
  decContextDefault(&context, DEC_INIT_BASE);
  context.traps = 0;
  context.round = DEC_ROUND_HALF_EVEN;
  context.digits = DECNUMDIGITS;
  decNumber x, y, result;
  decNumberFromString(&x, a, &context);
  decNumberFromString(&y, b, &context);
  context.digits = digits;
  char text[DECNUMDIGITS + 14];
  puts(decNumberToString(operation(&result, &x, &y, &context), text));
}

int main(void) {
  show(decNumberAdd, "99949.9", "0.200000", 3);
  show(power_of, "-1", "1E+9", 16);
  show(decNumberRotate, "10099", "1", 4);
  show(decNumberScaleB, "11", "0", 1);
  show(decNumberScaleB, "1E-999999999", "-1200000000", 10);
  show(logb_of, "1E+999", "0", 2);
}
