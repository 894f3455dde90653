#pragma once

// Cells that nobody chose: the operation, the lengths, the gap between the exponents, the digits
// dropped and the precision are all drawn.

#include <cmath>
#include <decadic/text.hpp>

#include "cell.hpp"
#include "timing.hpp"

namespace benchmarks {

inline constexpr std::array operation_names{
    "add",       "subtract",       "multiply", "fma",      "divide",      "divide_integer",
    "remainder", "remainder_near", "sqrt",     "quantize", "to_integral", "reduce",
    "plus",      "compare",        "parse",    "to_string"};

class CellDrawer {
 public:
  CellDrawer(std::uint64_t seed, std::int64_t most_digits)
      : random_(seed), most_digits_(most_digits) {}

  Cell next() {
    const auto operation = static_cast<Operation>(between(0, operation_names.size() - 1));
    // The default precision comes first in use, then the lengths near it.
    const std::int64_t kind = between(0, 7);
    const std::int64_t length = kind == 0  ? 38
                                : kind < 6 ? spread(7, std::min<std::int64_t>(300, most_digits_))
                                           : spread(7, most_digits_);
    Shape shape{.length = length,
                .other = between(0, 1) == 0 ? length : between(1, length),
                .gap = between(0, 2) == 0 ? 0 : between(1, length / 2),
                .dropped = between(1, length - 1),
                .is_exact = between(0, 1) == 0};
    Cell cell{operation, operation_names[static_cast<std::size_t>(operation)], length, {}};
    cell.operands.resize(std::clamp<std::int64_t>(40'000 / length, 1, 1000));
    std::string detail;
    for (auto& operands : cell.operands) operands = drawn(cell, shape, detail);
    cell.name +=
        ' ' + std::to_string(length) + detail + ", precision " + std::to_string(cell.precision);
    return cell;
  }

 private:
  struct Shape {
    std::int64_t length, other, gap, dropped;
    bool is_exact;  ///< Whether the precision holds the whole result, or only an operand.
  };

  std::int64_t between(std::int64_t least, std::int64_t greatest) {
    return least + static_cast<std::int64_t>(random_() % (greatest - least + 1));
  }

  /// As likely in any tenfold.
  std::int64_t spread(std::int64_t least, std::int64_t greatest) {
    const double part = static_cast<double>(between(0, 9999)) / 9999;
    return std::llround(least * std::pow(static_cast<double>(greatest) / least, part));
  }

  std::string number(std::int64_t digits, std::int64_t exponent, std::int64_t zeros = 0) {
    return (between(0, 1) == 0 ? "" : "-") + random_digits(random_, digits - zeros) +
           std::string(zeros, '0') + 'E' + std::to_string(exponent);
  }

  /// One case's operands. Sets the cell's precision, and what its name is to say of the shape.
  std::array<std::string, 3> drawn(Cell& cell, const Shape& shape, std::string& detail) {
    const auto [length, other, gap, dropped, is_exact] = shape;
    const std::int64_t exponent = -between(0, length);
    const std::string pair = " and " + std::to_string(other);
    const std::string apart = pair + ", gap " + std::to_string(gap);
    std::array<std::string, 3> x{number(length, exponent), "0", "0"};
    using enum Operation;
    switch (cell.operation) {
      case add:
      case subtract:
      case compare:
        detail = apart;
        x[1] = number(other, exponent + (dropped % 2 == 0 ? gap : -gap));
        if (dropped % 2 != 0) detail += " down";
        if (between(0, 1) == 0) std::swap(x[0], x[1]);
        if (is_exact) cell.precision = length + gap + 1;
        break;
      case fma: x[2] = number(length, exponent + (is_exact ? gap : other - gap)); [[fallthrough]];
      case multiply:
        detail = cell.operation == fma ? apart : pair;
        x[1] = number(other, 0);
        if (is_exact) cell.precision = length + std::max(other, gap) + 1;
        break;
      case divide:
        detail = pair;
        x[1] = number(other, -2);
        break;
      case divide_integer:
      case remainder:
      case remainder_near:
        detail = pair + ", gap " + std::to_string(std::min(gap, other - 1));
        x[1] = number(other, exponent - std::min(gap, other - 1));
        if (cell.operation == remainder_near) cell.precision = length + 1;
        break;
      case sqrt: x[0].erase(0, x[0].front() == '-'); break;
      case quantize:
      case to_integral:
      case reduce:
      case plus:
        detail = " less " + std::to_string(dropped);
        x[0] = number(length, -dropped, cell.operation == reduce ? dropped : 0);
        x[1] = "1";
        if (cell.operation == plus) cell.precision = length - dropped;
        break;
      case parse:
      case to_string: x[0] = decadic::to_string(decadic::Decimal{x[0]}); break;
    }
    return x;
  }

  std::mt19937_64 random_;
  std::int64_t most_digits_;
};

}  // namespace benchmarks
