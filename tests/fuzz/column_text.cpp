// The first three bytes choose a type and a rounding, and each line of the rest is a row.

#include <decadic/columns.hpp>
#include <decadic/decadic.hpp>

#include "fuzz.hpp"

namespace {

using namespace decadic;
namespace dc = decadic::columns;

/// What the scalar functions make of a row.
std::optional<Decimal> expected(std::string_view text, dc::Type type,
                                std::optional<Rounding> mode) {
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
  Decimal x;
  const auto [end, error] = from_chars(text.begin(), text.end(), x);
  if (error != std::errc{} || end != text.end() || !is_finite(x)) return std::nullopt;
  Context context{Settings{.precision = type.precision, .traps = {}}};
  const Decimal rounded = round_to_places(x, type.scale, mode.value_or(Rounding::down), context);
  if (is_nan(rounded) || (!mode && rounded != x)) return std::nullopt;
  return rounded;
}

/// The rows of a column, with their storage.
struct Parsed {
  std::vector<std::byte> values;
  std::vector<std::uint8_t> validity;
  dc::Column column;

  Parsed(const dc::TextChunk& text, dc::Type type, std::optional<Rounding> mode)
      : values(text.rows * bytes_of(type.storage)),
        validity((text.rows + 7) / 8),
        column(type, {{values.data(), text.rows, {validity.data()}}}) {
    dc::parse({type, values, validity}, {&text, 1}, {mode, dc::Errors::null});
  }
};

}  // namespace

void fuzz(std::string_view input) {
  if (input.size() < 3) return;
  const auto byte = [&](int i) { return static_cast<std::uint8_t>(input[i]); };
  const auto storage = static_cast<dc::Storage>(byte(0) % 4);
  const dc::Type type{1 + byte(1) % digits_of(storage), byte(2) % 100 - 10, storage};
  std::optional<Rounding> mode;
  if (byte(0) / 4 % 9 != 8) mode = static_cast<Rounding>(byte(0) / 4 % 9);

  // Each row has an allocation of its own, so that a read past either end is seen.
  std::vector<std::vector<char>> lines(1);
  for (const char c : input.substr(3)) {
    c == '\n' ? void(lines.emplace_back()) : lines.back().push_back(c);
  }
  std::vector<std::string_view> rows;
  for (std::vector<char>& line : lines) {
    line.shrink_to_fit();
    rows.emplace_back(line.data(), line.size());
  }
  const Parsed parsed({.index = rows.data(), .rows = rows.size()}, type, mode);

  std::vector<char> characters(text_capacity(parsed.column));
  std::vector<std::int32_t> offsets(rows.size() + 1);
  std::vector<std::uint8_t> validity(parsed.validity.size());
  to_string(dc::TextOutput<std::int32_t>{characters, offsets, validity}, parsed.column);
  const std::string_view printed{characters.data(), static_cast<std::size_t>(offsets.back())};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::optional<Decimal> value = value_at(parsed.column, i);
    require(value == expected(rows[i], type, mode), "a row is read as one number is");
    require(printed.substr(offsets[i], offsets[i + 1] - offsets[i]) ==
                (value ? format(*value, "f") : ""),
            "a row is printed as one number is");
  }
  const Parsed again({dc::TextLayout::offsets32, offsets.data(), rows.size(), {}, {printed}}, type,
                     std::nullopt);
  require(again.values == parsed.values && again.validity == parsed.validity,
          "the text reads back exactly");
}
