#include "audit/check/complexity.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "audit/model/number.hpp"

namespace decadic::audit::check {

Complexity complexity_of(const Case& question) {
  const Context& context = question.context;
  const auto limit_cost = [](std::int64_t limit) {
    const std::int64_t reach = std::abs(limit);
    if (reach == Context{}.emax) return std::int64_t{0};
    // Nearly as plain is the widest range of a library that has a narrower one.
    const bool wide =
        reach >= 9999 && std::to_string(reach).find_first_not_of('9') == std::string::npos;
    return wide ? 1 : 2 + reach;
  };
  Complexity sum{.digits = context.precision,
                 .exponents = limit_cost(context.emin) + limit_cost(context.emax),
                 .oddities = context.clamp + (context.rounding != Context{}.rounding)};
  // A range narrower than the precision is valid, but makes a poor example.
  if (std::min(context.emax, -context.emin) < std::max<std::int64_t>(context.precision, 9))
    sum.digits += 8;
  for (const std::string& text : question.used_operands()) {
    sum.oddities += std::ssize(text);
    const std::optional<Number> number = parse_number(text);
    if (!number) {
      sum.digits += std::ssize(text);
      continue;
    }
    sum.digits += std::max<std::int64_t>(number->length(), 1);
    sum.exponents += std::abs(number->exponent);
    sum.digit_sum += number->is_finite() ? 0 : 10;
    for (const char digit : number->digits) sum.digit_sum += digit - '0';
  }
  return sum;
}

bool is_simpler(const Case& a, const Case& b) {
  const auto key = [](const Case& each) {
    const Context& context = each.context;
    return std::tuple(complexity_of(each), each.operands, context.precision, context.rounding,
                      context.emin, context.emax);
  };
  return key(a) < key(b);
}

}  // namespace decadic::audit::check
