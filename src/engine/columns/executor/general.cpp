#include "engine/columns/executor/general.hpp"

#include "decadic/places.hpp"
#include "decadic/scaled_bytes.hpp"
#include "decadic/text.hpp"
#include "engine/core/term.hpp"

namespace decadic::columns::internal {

Fit::Fit(Type type, std::optional<Rounding> rounding)
    : precision(type.precision),
      scale(type.scale),
      bytes(bytes_of(type.storage)),
      mode(rounding.value_or(Rounding::half_even)),
      may_round(rounding.has_value()) {
  require_setting("rounding", static_cast<I64>(mode), 0, 7);
}

Context roomy_context() { return Context{{.precision = 10 * max_scale, .traps = {}}}; }

std::string shown(const Decimal& x) {
  std::array<char, 160> text;
  const auto [end, error] =
      to_chars(text.data(), text.data() + text.size(), x, std::chars_format::fixed);
  return error == std::errc{} ? std::string(text.data(), end) : decadic::to_string(x);
}

std::optional<Fault> General::write(std::size_t row, const Decimal& x, int places) {
  count_use(Tier::general);
  if (!is_finite(x)) return Fault::not_a_number;
  if (!is_zero(x) && adjusted(x) >= std::max(fit_.precision - fit_.scale, -places))
    return Fault::overflow;
  Context context = roomy_context();
  const Decimal rounded = round_to_places(x, places, fit_.mode, context);
  if (!fit_.may_round && context.flags().has(Condition::inexact)) return Fault::inexact;
  if (!to_scaled_bytes(block_.out + row * fit_.bytes, fit_.bytes, rounded, fit_.scale,
                       std::endian::little, fit_.precision)) {
    return Fault::overflow;
  }
  return std::nullopt;
}

void General::raise(std::size_t row, Fault fault, const std::string& what,
                    const std::string& why) const {
  const auto [cause, advice] = [&]() -> std::pair<std::string, std::string> {
    switch (fault) {
      case Fault::overflow:
        return {" does not fit " + to_string(type_),
                type_.precision < digits_of(Storage::decimal256)
                    ? "give a greater precision or a smaller scale"
                    : "give a smaller scale"};
      case Fault::inexact:
        return {" has more places than " + to_string(type_),
                "give a rounding mode or a greater scale"};
      case Fault::division_by_zero: return {" divides by zero", "leave that row out"};
      default: return {" is not a finite number" + why, "mend that row"};
    }
  }();
  row += block_.first;
  throw RowError("row " + std::to_string(row) + ": " + what + cause,
                 advice + ", or set errors to null", row, fault);
}

}  // namespace decadic::columns::internal
