#include <decadic/decadic.hpp>

#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace decadic;
  Context context;
  for (int i = 0; i < 6; ++i) {
    const auto encoding = static_cast<Encoding>(i);
    const auto sibling = static_cast<Encoding>((i + 3) % 6);
    if (input.size() < size_in_bytes(encoding)) continue;
    const Decimal x = from_bytes(input.data(), encoding, std::endian::big);
    for (const Encoding target : {encoding, sibling}) {
      const Bits bits = encode(x, target, context);
      require(is_canonical(bits, target), "encode gives a canonical pattern");
      require(is_zero(compare_total(decode(bits, target), x, context)), "the value survives");
    }
  }
  require((context.flags() - Condition::subnormal).empty(), "a decoded value fits its format");
}
