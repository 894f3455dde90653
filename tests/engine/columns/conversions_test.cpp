#include <charconv>
#include <cmath>

#include "engine/columns/judge.hpp"

namespace decadic::columns::test {
namespace {

using Texts = std::vector<std::optional<std::string>>;

/// Plain notation, by moving the point in the digits.
std::string plain(const Decimal& x) {
  auto [negative, digits, exponent] = to_parts(x).value();
  if (exponent >= 0) {
    digits.append(is_zero(x) ? 0 : exponent, '0');
  } else {
    digits.insert(0, std::max<std::int64_t>(1 - exponent - std::ssize(digits), 0), '0');
    digits.insert(digits.size() + exponent, ".");
  }
  return (negative ? "-" : "") + digits;
}

/// Runs `work` as the processor starts, for the standard library's conversions.
template <class Work>
auto to_nearest(Work work) {
  const int mode = std::fegetround();
  std::fesetround(FE_TONEAREST);
  const auto result = work();
  std::fesetround(mode);
  return result;
}

double nearest_double(const Decimal& x) {
  return to_nearest([&] { return std::strtod(decadic::to_string(x).c_str(), nullptr); });
}

template <class Offset>
void expect_text(const Drawn& a) {
  std::vector<char> characters(text_capacity(a.column));
  std::vector<Offset> offsets(a.rows.size() + 1, -1);
  std::vector<std::uint8_t> validity((a.rows.size() + 7) / 8);
  EXPECT_EQ(to_string(TextOutput<Offset>{characters, offsets, validity}, a.column),
            std::count(a.rows.begin(), a.rows.end(), std::nullopt));
  ASSERT_EQ(offsets[0], 0);
  for (std::size_t i = 0; i < a.rows.size(); ++i) {
    ASSERT_EQ(bit(validity, i), a.rows[i].has_value());
    ASSERT_EQ(std::string(&characters[offsets[i]], &characters[offsets[i + 1]]),
              a.rows[i] ? plain(*a.rows[i]) : "");
  }
}

TEST(ColumnConversions, ToString) {
  const Reaching reaching{if_fused(Tier::numerals), Tier::lanes, Tier::two_words, Tier::four_words,
                          Tier::general};
  for_each_seed(300, [](Random& random) {
    Type type = draw_type(random);
    if (is_decimal(type.storage) && random.one_in(8)) type.scale = draw_between(random, 50, 95);
    const Drawn a(random, type, draw_rows(random));
    random.one_in(2) ? expect_text<std::int32_t>(a) : expect_text<std::int64_t>(a);
  });
}

template <class Offset>
void lay_out_offsets(TextChunk& chunk, Arena& arena, Random& random, std::string_view buffer,
                     const std::vector<std::string_view>& texts) {
  std::vector<Offset> offsets;
  offsets.reserve(texts.size() + 1);
  for (const auto text : texts) offsets.push_back(text.data() - buffer.data());
  offsets.push_back(buffer.size());
  chunk.index = std::memcpy(arena.noise(random, offsets.size() * sizeof(Offset)), offsets.data(),
                            offsets.size() * sizeof(Offset));
}

/// The texts in chunks of every layout, with noise under the nulls.
std::vector<TextChunk> lay_out(Random& random, Arena& arena, const Texts& rows) {
  return Arena::cut(random, rows, [&](std::span<const std::optional<std::string>> part) {
    std::string all = random.one_in(2) ? "" : "-12.5";
    std::vector<std::size_t> starts;
    for (const auto& row : part) {
      starts.push_back(all.size());
      all += row.value_or(random.one_in(2) ? "" : "9x9");
    }
    starts.push_back(all.size());
    auto* const characters = reinterpret_cast<char*>(arena.noise(random, all.size()));
    const std::string_view buffer(characters, all.copy(characters, all.size()));
    std::vector<std::string_view> texts;
    for (std::size_t i = 0; i < part.size(); ++i) {
      texts.push_back(buffer.substr(starts[i], starts[i + 1] - starts[i]));
    }
    TextChunk chunk{static_cast<TextLayout>(random.below(4)),
                    nullptr,
                    part.size(),
                    arena.validity(random, part),
                    {buffer}};
    if (chunk.layout == TextLayout::offsets32) {
      lay_out_offsets<std::int32_t>(chunk, arena, random, buffer, texts);
    } else if (chunk.layout == TextLayout::offsets64) {
      lay_out_offsets<std::int64_t>(chunk, arena, random, buffer, texts);
    } else if (chunk.layout == TextLayout::views) {
      chunk.buffers = {"other", buffer};
      std::byte* const views = arena.noise(random, 16 * part.size());
      for (std::size_t i = 0; i < part.size(); ++i) {
        std::uint32_t view[]{static_cast<std::uint32_t>(texts[i].size()), 0, 1,
                             static_cast<std::uint32_t>(starts[i])};
        texts[i].copy(reinterpret_cast<char*>(view + 1), view[0] <= 12 ? 12 : 4);
        if (part[i]) std::memcpy(views + 16 * i, view, 16);
      }
      chunk.index = views;
    } else {
      std::size_t room = 16 * part.size() + 8;
      void* views = arena.noise(random, room);
      chunk.index = std::align(8, 16 * part.size(), views, room);
      std::uninitialized_copy(texts.begin(), texts.end(), static_cast<std::string_view*>(views));
    }
    return chunk;
  });
}

/// Some way of writing x, or now and then of spoiling it; and what it then means.
std::pair<std::string, Decimal> draw_numeral(Random& random, const Decimal& x, int oddness) {
  std::string text = plain(x);
  if (!random.one_in(oddness)) return {text, x};
  const std::size_t at = random.below(text.size() + 1);
  const bool has_point = text.find('.') != text.npos;
  switch (random.below(9)) {
    case 0: return {decadic::to_string(x), x};
    case 1: return {(is_signed(x) ? "" : "+00") + text, x};
    case 2: return {" \t" + text + "\r\n", x};
    case 3: return {text + (has_point ? "000" : "."), x};
    case 4: return {text + "e-2", exactly(Operation::multiply, x, unit(2))};
    case 5: return {text.starts_with("0.") ? text.substr(1) : "\ufeff" + text, x};
    case 6:
      return {text.insert(at, random.pick({"/", ":", ",", "..", "--", "\xb5"})), Decimal::nan()};
    case 7: return {std::string(1, '\0') + text, Decimal::nan()};
    default:
      return {random.pick({"", " ", ".", "-", "-.", "1e", "NaN", "-Inf", "1 2"}), Decimal::nan()};
  }
}

TEST(ColumnConversions, Parse) {
  const auto in_vectors = [](Tier tier) {
    return vector_target() == "scalar" ? Tier::general : tier;
  };
  const Reaching reaching{in_vectors(Tier::numerals), in_vectors(Tier::lanes), Tier::general};
  for_each_seed(301, [](Random& random) {
    const Type source = draw_type(random);
    const Rows values = draw_values(random, source, draw_rows(random));
    const Type type = draw_result(random, source.scale + random.pick({0, 0, 0, 1, 3, 20, -1, -4}));
    const auto mode = random.one_in(2) ? std::optional(draw_mode(random)) : std::nullopt;
    const int oddness = random.pick({2, 50, 100'000});
    const bool trims = random.one_in(4);
    Context context = wide_context();
    Texts texts(values.size());
    std::vector<Expected> expected(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!values[i]) continue;
      const auto [text, x] =
          draw_numeral(random, trims ? reduce(*values[i], context) : *values[i], oddness);
      texts[i] = text;
      expected[i] = fitted(x, type, mode);
    }
    Arena arena;
    const auto chunks = lay_out(random, arena, texts);
    expect_rows(type, expected, [&](const Output& out, Errors errors) {
      return parse(out, chunks, {mode, errors});
    });
  });
}

TEST(ColumnConversions, ParseAmountsAndFarExponents) {
  const auto expect = [](const std::vector<std::string_view>& texts,
                         const std::vector<Expected>& expected, std::optional<AmountStyle> style) {
    expect_rows({15, 2}, expected, [&](const Output& out, Errors errors) {
      return parse(out, texts, {.errors = errors}, style);
    });
  };
  expect({"1.234,50 \u20ac", "(7,1)", "12.50", "0,125", "1.000"},
         {Decimal{"1234.5"}, Decimal{"-7.1"}, Fault::not_a_number, Fault::inexact, Decimal{1000}},
         AmountStyle{",", "."});
  expect({"0E+999999999", "1E+999999999", "1E-999999999", "1E99999999999999999999999"},
         {Decimal{0}, Fault::overflow, Fault::inexact, Fault::not_a_number}, {});
}

TEST(ColumnConversions, ToFloat64) {
  Context context = wide_context();
  for_each_seed(302, [&](Random& random) {
    const Type type = draw_type(random);
    Rows rows = draw_values(random, type, draw_rows(random));
    std::array<std::byte, 32> bytes;
    for (auto& row : rows) {
      if (!row || std::abs(type.scale) > 100 || !random.one_in(3)) continue;
      // As near as the scale allows to halfway between two doubles.
      const double below = nearest_double(*row);
      const Decimal twice = add(from_double_exact(below),
                                from_double_exact(std::nextafter(below, INFINITY)), context);
      const Decimal tie = plus(divide_to_places(twice, 2, type.scale, context), context);
      if (encode(bytes.data(), type, tie)) row = tie;
    }
    const Drawn a(random, type, rows);
    std::vector<double> doubles(rows.size(), 7);
    std::vector<std::uint8_t> validity((rows.size() + 7) / 8);
    to_float64({doubles, validity}, a.column);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      ASSERT_EQ(bit(validity, i), rows[i].has_value());
      ASSERT_EQ(std::bit_cast<std::uint64_t>(doubles[i]),
                std::bit_cast<std::uint64_t>(nearest_double(rows[i].value_or(0))))
          << rows[i].value_or(0);
    }
  });
}

TEST(ColumnConversions, FromFloat64) {
  for_each_seed(303, [](Random& random) {
    const Type source = draw_type(random);
    const Type type = draw_result(random, source.scale + random.pick({0, 0, 2, -1, -1, -3}));
    const auto mode = random.one_in(3) ? std::nullopt : std::optional(draw_mode(random));
    std::vector<std::optional<double>> doubles;
    std::vector<Expected> expected;
    for (const auto& row : draw_values(random, source, draw_rows(random))) {
      doubles.emplace_back();
      expected.emplace_back();
      if (!row) continue;
      double x = nearest_double(*row);
      if (random.one_in(4)) x = std::nextafter(x, random.pick({INFINITY, -INFINITY}));
      if (random.one_in(99)) x = random.pick<double>({NAN, INFINITY, -0.0, 5e-324, 1e308});
      std::array<char, 40> text;
      const char* const end =
          std::to_chars(text.begin(), text.end(), x, std::chars_format::scientific).ptr;
      doubles.back() = x;
      expected.back() = fitted(Decimal{std::string_view(text.data(), end)}, type, mode);
    }
    Arena arena;
    const auto chunks =
        arena.chunks(random, doubles, 8, [](std::byte* to, double x) { std::memcpy(to, &x, 8); });
    expect_rows(type, expected, [&](const Output& out, Errors errors) {
      return from_float64(out, chunks, {mode, errors});
    });
  });
}

}  // namespace
}  // namespace decadic::columns::test
