// Times each column function through C++, in nanoseconds a row, beside a loop that only reads the
// operands and writes the result.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstring>
#include <decadic/columns.hpp>
#include <decadic/decadic.hpp>
#include <functional>
#include <regex>

#include "timing.hpp"

namespace {

namespace dc = decadic::columns;
using Bytes = std::vector<std::byte>;

struct Shape {
  dc::Type type;
  int digits;
};

struct Kind {
  const char* name;
  Shape a;
  Shape b;
  int places;  ///< Of a rounded product or quotient.
};

constexpr Kind kinds[]{{"money", {{15, 2}, 9}, {{9, 4}, 7}, 2},
                       {"small", {{38, 2}, 9}, {{38, 4}, 7}, 2},
                       {"wide", {{38, 18}, 26}, {{38, 18}, 21}, 18},
                       {"decimal256", {{50, 20}, 45}, {{24, 10, dc::Storage::decimal256}, 22}, 20}};

/// Random values of either sign, none zero, which repeat too seldom for a processor to learn them.
struct Data {
  Bytes values;
  std::vector<std::uint8_t> validity;
  dc::Column column;

  Data(std::mt19937_64& random, Shape shape, std::size_t rows, bool has_nulls)
      : values(rows * bytes_of(shape.type.storage)),
        validity((rows + 7) / 8),
        column(shape.type, {{values.data(), rows, {has_nulls ? validity.data() : nullptr}}}) {
    constexpr std::size_t period = 100'003;
    const std::size_t size = bytes_of(shape.type.storage);
    for (std::size_t i = 0; i < rows; ++i) {
      validity[i / 8] |= (random() % 10 != 0) << i % 8;
      if (i >= period) {
        std::memcpy(&values[i * size], &values[(i - period) * size], size);
        continue;
      }
      const auto digits = shape.digits - static_cast<int>(random() % 3);
      const auto x =
          decadic::from_parts({random() % 2 == 0, benchmarks::random_digits(random, digits)});
      std::ignore = to_scaled_bytes(&values[i * size], size, x, 0, std::endian::little);
    }
  }
};

/// Reads the inputs and writes the output in step, a line of the cache at a time.
void move_bytes(const std::vector<std::span<const std::byte>>& inputs,
                std::span<std::byte> output) {
  const std::byte* const first = inputs.front().data();
  const std::byte* const last = inputs.back().data();
  const std::size_t lines = inputs.front().size() / 64;
  // Each stream goes at its own pace, in 256ths of a byte.
  const std::size_t last_pace = 256 * (inputs.back().size() - 64) / lines;
  const std::size_t output_pace = output.empty() ? 0 : 256 * (output.size() - 64) / lines;
  std::byte seen{};
  for (std::size_t line = 0; line < lines; ++line) {
    seen ^= first[64 * line] ^ last[line * last_pace / 256];
    for (std::size_t at = line * output_pace >> 14; at < (line + 1) * output_pace >> 14; ++at) {
      std::memset(&output[64 * at], 1, 64);
    }
  }
  asm volatile("" : : "r"(seen) : "memory");
}

void run(const Kind& kind, std::size_t rows, bool has_nulls, const std::regex& wanted) {
  std::mt19937_64 random(rows);
  const Data first(random, kind.a, rows, has_nulls), second(random, kind.b, rows, has_nulls),
      third(random, kind.a, rows, has_nulls);
  const dc::Column &a = first.column, &b = second.column, &c = third.column;
  // Aligned as Arrow aligns its buffers.
  Bytes room(64 * rows + 64);
  const std::span result =
      std::span(room).subspan(-std::bit_cast<std::uintptr_t>(room.data()) % 64);
  std::vector<std::uint8_t> validity((rows + 7) / 8), bits = validity;
  std::vector<std::int32_t> groups(rows), offsets(rows + 1);
  for (auto& group : groups) group = static_cast<std::int32_t>(random() % 100);
  std::vector<char> characters(text_capacity(a));
  std::vector<double> doubles(rows);
  const dc::Column keys(dc::integer_type(dc::Storage::int32), groups);
  const dc::TextOutput<std::int32_t> text{characters, offsets, validity};
  to_string(text, a);
  to_float64({doubles, validity}, a);
  const dc::Validity valid = a.chunks[0].validity;
  const std::span used = std::span(characters).first(offsets[rows]);
  const dc::TextChunk texts{
      dc::TextLayout::offsets32, offsets.data(), rows, valid, {{used.data(), used.size()}}};
  const dc::Chunk reals{doubles.data(), rows, valid};

  const auto time = [&](const char* name, std::vector<std::span<const std::byte>> inputs,
                        std::size_t written, const std::function<void()>& work) {
    if (!std::regex_search(name, wanted)) return;
    const double each = 1e9 / static_cast<double>(rows);
    const double ours = each * benchmarks::seconds_per_call(5, work);
    const double floor = each * benchmarks::seconds_per_call(
                                    5, [&] { move_bytes(inputs, result.first(written * rows)); });
    fmt::print("{:<11}{:>9} {:<6}{:<17}{:>7.2f}{:>7.2f}\n", kind.name, rows,
               has_nulls ? "nulls" : "", name, ours, floor);
  };
  const auto out = [&](dc::Type type) { return dc::Output(type, result, validity); };
  const std::size_t size = bytes_of(a.type.storage);
  const std::span<const std::byte> x = first.values, y = second.values, z = third.values;
  const dc::Wanted rounded{.scale = kind.places};
  const decadic::Decimal rate{"0.0825"};
  const dc::Type product = product_type(a, b, {.scale = std::min(a.type.scale + b.type.scale, 24)});
  time("add", {x, y}, size, [&] { add(out(sum_type(a, b)), a, b); });
  time("add_one_scale", {x, z}, size, [&] { add(out(sum_type(a, c)), a, c); });
  time("multiply", {x, y}, size, [&] { multiply(out(product), a, b); });
  time("multiply_rounded", {x, y}, size, [&] { multiply(out(product_type(a, b, rounded)), a, b); });
  time("multiply_rate", {x}, size, [&] { multiply(out(product_type(a, rate, rounded)), a, rate); });
  time("divide", {x, y}, size, [&] { divide(out(quotient_type(a, b, rounded)), a, b); });
  time("remainder", {x, y}, size, [&] { remainder(out(remainder_type(a, b)), a, b); });
  time("negate", {x}, size, [&] { negate(out(a.type), a); });
  time("abs", {x}, size, [&] { abs(out(a.type), a); });
  time("round", {x}, size, [&] { round(out(rounded_type(a, 1)), a, 1); });
  time("cast", {x}, size, [&] { cast(out(rescaled_type(a, {.scale = a.type.scale + 2})), a); });
  time("less", {x, y}, 0, [&] { less({bits, validity}, a, b); });
  time("less_one_scale", {x, z}, 0, [&] { less({bits, validity}, a, c); });
  time("less_constant", {x}, 0, [&] { less({bits, validity}, a, 100); });
  time("sum", {x}, 0, [&] { std::ignore = sum(a); });
  time("min", {x}, 0, [&] { std::ignore = min(a); });
  time("dot", {x, y}, 0, [&] { std::ignore = dot(a, b); });
  time("cumulative_sum", {x}, size, [&] { cumulative_sum(out(total_type(a)), a); });
  time("sum_by", {x, as_bytes(std::span(groups))}, 0,
       [&] { sum_by(out(total_type(a)), a, keys, 100); });
  time("to_string", {x}, used.size() / rows, [&] { to_string(text, a); });
  time("parse", {as_bytes(used)}, size, [&] { parse(out(a.type), {&texts, 1}); });
  time("to_float64", {x}, 8, [&] { to_float64({doubles, validity}, a); });
  time("from_float64", {as_bytes(std::span(doubles))}, size, [&] {
    from_float64(out(a.type), {&reals, 1}, {decadic::Rounding::half_even});
  });
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::size_t> sizes{10'000, 1'000'000};
  std::string kind_names, function_names;
  std::vector<bool> nulls{false, true};
  CLI::App app("Times the column functions");
  app.add_option("--rows", sizes)->check(CLI::Range(100, 20'000'000))->capture_default_str();
  app.add_option("--kinds", kind_names, "A regular expression");
  app.add_option("--functions", function_names, "A regular expression");
  app.add_option("--nulls", nulls, "0 for none, 1 for a tenth of the rows; both by default");
  CLI11_PARSE(app, argc, argv);
  fmt::print("{:<11}{:>9} {:<23}{:>7}{:>7}\n", "kind", "rows", "", "ns", "memory");
  for (const Kind& kind : kinds) {
    if (!std::regex_search(kind.name, std::regex(kind_names))) continue;
    for (const std::size_t rows : sizes) {
      for (const bool has_nulls : nulls) run(kind, rows, has_nulls, std::regex(function_names));
    }
  }
}
