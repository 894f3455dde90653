#include <mpdecimal.h>
#include <stdio.h>

static void power(const char* base, const char* exponent, int digits, int rounding) {
  mpd_context_t context;
  mpd_maxcontext(&context);
  mpd_t* x = mpd_new(&context);
  mpd_t* y = mpd_new(&context);
  mpd_set_string(x, base, &context);
  mpd_set_string(y, exponent, &context);
  context.prec = digits;
  context.round = rounding;
  mpd_pow(x, x, y, &context);
  puts(mpd_to_sci(x, 1));
}

int main(void) {
  power("1.000001", "1E-101", 7, MPD_ROUND_CEILING);

  mpd_context_t context;
  mpd_maxcontext(&context);
  mpd_t* x = mpd_new(&context);
  mpd_set_string(x, "-0.00001", &context);
  context.prec = 1;
  context.emin = 0;
  mpd_exp(x, x, &context);
  printf("%s%s\n", mpd_to_sci(x, 1),
         context.status & MPD_Underflow ? ", Underflow" : ", no Underflow");
}
