#include <sys/wait.h>
#include <unistd.h>

#include <boost/decimal.hpp>

#include <cstring>
#include <iostream>

namespace bd = boost::decimal;

template <class Decimal = bd::decimal64_t>
Decimal number(const char* text) {
  Decimal x;
  bd::from_chars(text, text + std::strlen(text), x);
  return x;
}

/// In a process of its own, since some of these crash.
template <class Function>
void show(Function function, bd::rounding_mode mode = bd::rounding_mode::fe_dec_to_nearest) {
  if (fork() == 0) {
    bd::fesetround(mode);
    const auto result = function();
    char text[64] = {};
    bd::to_chars(text, text + sizeof text - 1, result);
    std::cout << text << std::endl;
    _exit(0);
  }
  int status = 0;
  wait(&status);
  if (WIFSIGNALED(status)) std::cout << "a crash" << std::endl;
}

int main() {
  using enum bd::rounding_mode;
  using Wide = bd::decimal128_t;
  show([] { return bd::quantize(number("-194.3123"), number("0.01")); });
  show([] { return number<Wide>("7000000000") * number<Wide>("50000000000000000000000000000"); },
       fe_dec_upward);
  show([] { return number("1") - number("1E-22"); }, fe_dec_toward_zero);
  show([] { return bd::pow(number("-10"), number("1")); });
  show([] { return bd::logb(number("1")); });
  show([] { return bd::fmod(number<Wide>("1"), number<Wide>("1E+20")); });
  show([] { return bd::nearbyint(number("1E+15")); });
  show([] { return bd::sqrt(number("16")); });
  show([] { return bd::fma(number("1E+384"), number("10"), number("-1E+384")); });
  show([] { return number("9E+384") * number("9"); }, fe_dec_toward_zero);
}
