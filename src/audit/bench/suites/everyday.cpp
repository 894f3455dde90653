// Money and full-width operands in decimal64 and decimal128, which fixed-width libraries can run.

#include "audit/bench/suite.hpp"

namespace decadic::audit::bench {
namespace everyday {
namespace {

using Operand = std::string (*)(const Draw&);

std::string money(const Draw& draw) {
  const std::int64_t length = draw.random.between(3, 7);
  return draw.either_sign(length, -draw.random.between(2, 4));
}

/// Has at least three places, so that rounding to cents drops digits.
std::string full_width(const Draw& draw) {
  return draw.either_sign(draw.digits, -draw.random.between(3, draw.digits - 1));
}

template <Operand Make>
Fixture one(const Draw& draw) {
  return {{Make(draw)}};
}

template <Operand Make>
Fixture two(const Draw& draw) {
  return {{Make(draw), Make(draw)}};
}

template <Operand Make>
Fixture to_cents(const Draw& draw) {
  return {{Make(draw), "0.01"}};
}

Fixture one_to_two_places(const Draw& draw) { return {{money(draw), "2"}}; }
Fixture two_to_two_places(const Draw& draw) { return {{money(draw), money(draw), "2"}}; }

Context context(std::int64_t precision) {
  const Context narrow = context_of(Encoding::decimal64);
  return precision == narrow.precision ? narrow : context_of(Encoding::decimal128);
}

std::vector<Series> series() {
  using O = Operation;
  return {{O::add, "money", two<money>},
          {O::add, "full width", two<full_width>},
          {O::multiply, "money", two<money>},
          {O::multiply, "full width", two<full_width>},
          {O::divide, "money", two<money>},
          {O::divide, "full width", two<full_width>},
          {O::quantize, "money", to_cents<money>},
          {O::quantize, "full width", to_cents<full_width>},
          {O::less, "money", two<money>},
          {O::less, "full width", two<full_width>},
          {O::apply, "money", one<money>},
          {O::apply, "full width", one<full_width>},
          {O::to_sci, "money", one<money>},
          {O::to_sci, "full width", one<full_width>},
          {O::round_to_places, "money", one_to_two_places},
          {O::multiply_to_places, "money", two_to_two_places},
          {O::divide_to_places, "money", two_to_two_places}};
}

}  // namespace
}  // namespace everyday

const Suite& everyday_suite() {
  static const Suite suite{.name = "everyday",
                           .series = everyday::series(),
                           .sizes = {16, 34},
                           .context = everyday::context,
                           .only_own_sizes = true};
  return suite;
}

}  // namespace decadic::audit::bench
