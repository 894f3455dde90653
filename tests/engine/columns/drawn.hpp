#pragma once

// Seeded columns, stored as awkwardly as Arrow allows.

#include <algorithm>
#include <cstring>
#include <decadic/columns.hpp>
#include <decadic/decadic.hpp>

#include "audit/generate/random.hpp"

namespace decadic::columns::test {

using audit::Random;
using Rows = std::vector<std::optional<Decimal>>;

inline Context wide_context() { return Context{{.precision = 10'000}}; }

inline int draw_between(Random& random, int low, int high) {
  return static_cast<int>(random.between(low, high));
}

inline int draw_scale(Random& random) {
  if (random.one_in(40)) return draw_between(random, -max_scale, max_scale) / 2;
  return random.one_in(4) ? draw_between(random, -6, 45) : random.pick({0, 2, 2, 4, 6, 9, 18});
}

inline Type draw_type(Random& random, bool may_be_integer = true) {
  if (may_be_integer && random.one_in(8)) {
    return integer_type(static_cast<Storage>(random.between(4, 11)));
  }
  const auto storage = static_cast<Storage>(random.pick({0, 1, 2, 2, 2, 2, 3, 3}));
  const int most = digits_of(storage);
  return {random.one_in(2) ? most : draw_between(random, 1, most), draw_scale(random), storage};
}

inline std::size_t draw_rows(Random& random) {
  return random.one_in(12) ? random.between(900, 2200) : random.between(0, 70);
}

/// An integer of up to `digits` digits, often a tie or all nines, or at the edge of a binary width.
inline Decimal draw_integer(Random& random, int digits) {
  Context context = wide_context();
  std::string text = random.digits(random.one_in(2) ? digits : random.between(1, digits));
  if (random.one_in(3)) {
    const std::size_t start = random.below(random.one_in(2) ? text.size() : (text.size() + 3) / 4);
    std::fill(text.begin() + start, text.end(), random.pick({'0', '0', '9'}));
    if (random.one_in(2)) text[start] = random.pick({'5', '5', '2', '1'});
  }
  Decimal x{text};
  if (random.one_in(10)) {
    const int bits = random.pick({31, 32, 50, 51, 52, 53, 62, 63, 64, 126, 127, 128, 192, 255});
    const Decimal edge = add(power(2, bits, context), random.between(-1, 1), context);
    if (edge.digits() <= digits) x = edge;
  }
  return random.one_in(2) ? minus(x, context) : x;
}

/// Owns the memory of chunks. Each has a block of exactly its size, so a sanitizer sees any excess.
class Arena {
 public:
  /// `size` bytes of noise, at any alignment.
  std::byte* noise(Random& random, std::size_t size) {
    const std::size_t lead = random.below(16);
    auto& bytes = blocks_.emplace_back(lead + size);
    const bool is_plain = random.one_in(3);
    for (std::byte& byte : bytes) byte = static_cast<std::byte>(is_plain ? 0 : random.next());
    return bytes.data() + lead;
  }

  template <class Row>
  Validity validity(Random& random, std::span<const std::optional<Row>> rows) {
    const auto has_value = [](const auto& row) { return row.has_value(); };
    if (std::ranges::all_of(rows, has_value) && random.one_in(2)) return {};
    const std::size_t offset = random.below(20);
    auto* bits = reinterpret_cast<std::uint8_t*>(noise(random, (offset + rows.size() + 7) / 8));
    for (std::size_t i = offset; i < offset + rows.size(); ++i) {
      bits[i / 8] = (bits[i / 8] & ~(1U << i % 8)) | unsigned{has_value(rows[i - offset])} << i % 8;
    }
    return {bits, offset};
  }

  /// Cuts the rows at random, and gives make(part) for each part; some are empty.
  template <class Row, class Make>
  static auto cut(Random& random, const std::vector<Row>& all, Make make) {
    std::span<const Row> rows = all;
    std::vector<decltype(make(rows))> chunks;
    const std::size_t longest = random.pick({5, 100, 700, 100'000, 100'000});
    while (!rows.empty() || random.one_in(4)) {
      const std::size_t count = std::min(rows.size(), random.below(longest));
      chunks.push_back(make(rows.first(count)));
      rows = rows.subspan(count);
    }
    return chunks;
  }

  /// Chunks of `size` bytes a row, which write(to, value) fills.
  template <class Row, class Write>
  std::vector<Chunk> chunks(Random& random, const std::vector<std::optional<Row>>& rows,
                            std::size_t size, Write write) {
    return cut(random, rows, [&](std::span<const std::optional<Row>> part) {
      std::byte* const values = noise(random, part.size() * size);
      for (std::size_t i = 0; i < part.size(); ++i) {
        if (part[i]) write(values + i * size, *part[i]);
      }
      return Chunk{values, part.size(), validity(random, part)};
    });
  }

 private:
  std::vector<std::vector<std::byte>> blocks_;
};

/// Writes x in the type's storage, if that holds it, whatever the precision.
inline bool encode(std::byte* to, Type type, const Decimal& x) {
  const std::size_t size = bytes_of(type.storage);
  const bool is_unsigned = type.storage >= Storage::uint8;
  std::array<std::byte, 33> bytes;
  if (!to_scaled_bytes(bytes.data(), size + is_unsigned, x, type.scale, std::endian::little))
    return false;
  if (is_unsigned && bytes[size] != std::byte{}) return false;
  std::memcpy(to, bytes.data(), size);
  return true;
}

/// Most rows have about one length. A few may be far longer, even past the precision.
inline Rows draw_values(Random& random, Type type, std::size_t count) {
  const int usual = std::min(type.precision,
                             random.pick({1, 3, 5, 7, 9, 12, 15, 16, 18, 19, 26, 37, 38, 50, 76}));
  const int null_odds = random.pick({0, 0, 10, 2});
  const int long_odds = random.pick({0, 0, 0, 300, 20});
  Rows rows(count);
  std::array<std::byte, 32> bytes;
  for (auto& row : rows) {
    if (null_odds != 0 && random.one_in(null_odds)) continue;
    do {
      const bool is_long = long_odds != 0 && random.one_in(long_odds);
      const Decimal x = draw_integer(random, is_long ? digits_of(type.storage) + 1 : usual);
      row = from_parts({is_signed(x), to_parts(x)->digits, -type.scale});
    } while (!encode(bytes.data(), type, *row));
  }
  return rows;
}

/// A column and the numbers in it.
struct Drawn {
  Arena arena;
  Rows rows;
  Column column;

  Drawn(Random& random, Type type, Rows values)
      : rows(std::move(values)),
        column(type,
               arena.chunks(random, rows, bytes_of(type.storage),
                            [type](std::byte* to, const Decimal& x) { encode(to, type, x); })) {}
  Drawn(Random& random, Type type, std::size_t count)
      : Drawn(random, type, draw_values(random, type, count)) {}
};

/// Two operands, of which one may be a constant.
struct Pair {
  Drawn left;
  Drawn right;
  Operand a{left.column};
  Operand b{right.column};

  explicit Pair(Random& random) : Pair{random, draw_type(random), draw_rows(random)} {}

 private:
  Pair(Random& random, Type type, std::size_t rows)
      : left(random, type, rows), right(random, random.one_in(3) ? type : draw_type(random), rows) {
    if (!random.one_in(4)) return;
    const bool is_first = random.one_in(2);
    const Decimal digits = draw_integer(random, random.pick({1, 4, 20, 76}));
    const Decimal constant =
        from_parts({is_signed(digits), to_parts(digits)->digits, -draw_scale(random)});
    (is_first ? a : b) = constant;
    std::ranges::fill((is_first ? left : right).rows, constant);
  }
};

/// Buffers of exactly a result's size, holding noise.
struct Result {
  Type type;
  std::vector<std::byte> values;
  std::vector<std::uint8_t> validity;

  Result(Type value_type, std::size_t rows)
      : type(value_type),
        values(rows * bytes_of(type.storage), std::byte{0xa5}),
        validity((rows + 7) / 8, 0x5a) {}

  Output output() { return {type, values, validity}; }
};

inline bool bit(std::span<const std::uint8_t> bits, std::size_t i) {
  return (bits[i / 8] >> i % 8 & 1) != 0;
}

}  // namespace decadic::columns::test
