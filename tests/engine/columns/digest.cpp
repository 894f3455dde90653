// Prints a digest of each column function's answers to seeded cases. A target on which the oracle
// does not run must print what one does that the oracle has judged.

#include <functional>
#include <iostream>
#include <map>

#include "engine/columns/drawn.hpp"

int main(int argc, char** argv) {
  using namespace decadic;
  using namespace decadic::columns;
  using namespace decadic::columns::test;
  std::map<std::string, std::size_t> digests;
  const auto take = [&](const char* name, const auto& values) {
    const auto bytes = std::as_bytes(std::span{values});
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    digests[name] = digests[name] * 31 + std::hash<std::string_view>{}(text);
  };
  const std::uint64_t cases = argc > 1 ? std::stoul(argv[1]) : 600;
  for (std::uint64_t seed = 0; seed < cases; ++seed) {
    Random random{seed};
    const Pair pair(random);
    const Column& column = pair.left.column;
    const std::size_t rows = column.rows();
    const Options options{static_cast<Rounding>(random.below(8)), Errors::null};
    const Wanted wanted{.scale = column.type.scale + random.pick({0, 0, 2, -1, -3})};
    const auto run = [&](const char* name, Type type, auto call) {
      Result result(type, rows);
      call(result.output());
      take(name, result.values);
      take(name, result.validity);
    };
    const auto binary = [&](const char* name, auto type_of, auto function) {
      run(name, type_of(pair.a, pair.b, wanted),
          [&](const Output& out) { function(out, pair.a, pair.b, options); });
    };
    binary("add", sum_type, columns::add);
    binary("subtract", sum_type, columns::subtract);
    binary("multiply", product_type, columns::multiply);
    binary("divide", quotient_type, columns::divide);
    binary("remainder", remainder_type, columns::remainder);
    const Type type = rescaled_type(column, wanted);
    run("abs", type, [&](const Output& out) { abs(out, column, options); });
    run("cast", type, [&](const Output& out) { cast(out, column, options); });

    std::vector<std::uint8_t> bits((rows + 7) / 8), validity = bits, groups(rows);
    for (const auto compare : {less, equal}) {
      compare({bits, validity}, pair.a, pair.b);
      take("compare", bits);
    }
    for (const auto& total : {sum(column), min(column), max(column), dot(pair.a, pair.b)}) {
      take("totals", total ? decadic::to_string(*total) : "none");
    }
    for (auto& group : groups) group = random.below(std::min<std::size_t>(rows, 6));
    Result sums(total_type(column), 6);
    sum_by(sums.output(), column, {integer_type(Storage::uint8), groups}, 6, Errors::null);
    take("sum_by", sums.values);

    std::vector<char> text(text_capacity(column));
    std::vector<std::int32_t> offsets(rows + 1);
    to_string(TextOutput<std::int32_t>{text, offsets, validity}, column);
    const std::string_view printed(text.data(), offsets.back());
    take("to_string", printed);
    const TextChunk texts{TextLayout::offsets32, offsets.data(), rows, {}, {printed}};
    run("parse", type, [&](const Output& out) { parse(out, {&texts, 1}, options); });
    std::vector<double> doubles(rows);
    to_float64({doubles, validity}, column);
    take("to_float64", doubles);
    run("from_float64", type, [&](const Output& out) { from_float64(out, doubles, options); });
  }
  for (const auto& [name, digest] : digests) std::cout << name << ' ' << digest << '\n';
}
