#include <bid_conf.h>
#include <bid_functions.h>
#include <stdio.h>

static _IDEC_flags flags;

static BID_UINT64 parse(char* text, _IDEC_round mode) {
  return bid64_from_string(text, mode, &flags);
}

static void show(BID_UINT64 x) {
  char text[64];
  bid64_to_string(text, x, &flags);
  puts(text);
}

static void power(char* base, char* exponent) {
  const _IDEC_round mode = BID_ROUNDING_TO_NEAREST;
  show(bid64_pow(parse(base, mode), parse(exponent, mode), mode, &flags));
}

int main(void) {
  show(parse("1.1111111111123450", BID_ROUNDING_UP));
  power("1.00000001", "1E+8");
  power("10", "-385");
  show(parse("1E-399", BID_ROUNDING_UP));
}
