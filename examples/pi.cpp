// Pi by the Gauss-Legendre iteration, which doubles the correct digits at each step.

#include <decadic/decadic.hpp>
#include <iostream>

using decadic::Decimal;
using namespace decadic::literals;

Decimal pi(int places) {
  const decadic::LocalContext guarded{decadic::Changes{.precision = places + 20}};
  Decimal a = 1;
  Decimal b = sqrt(0.5_d);
  Decimal t = 0.25_d;
  for (int weight = 1; weight <= places; weight *= 2) {
    const Decimal mean = (a + b) / 2;
    b = sqrt(a * b);
    t -= weight * (a - mean) * (a - mean);
    a = mean;
  }
  return divide_to_places((a + b) * (a + b), 4 * t, places);
}

int main() { std::cout << pi(70) << '\n'; }
