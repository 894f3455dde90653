#pragma once

// A cell is one operation on many operands of one shape.

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace benchmarks {

// clang-format off
enum class Operation {
  add, subtract, multiply, fma, divide, divide_integer, remainder, remainder_near, sqrt, quantize,
  to_integral, reduce, plus, compare, parse, to_string,
};
// clang-format on

struct Cell {
  Operation operation;
  std::string name;
  std::int64_t precision;
  std::vector<std::array<std::string, 3>> operands;  ///< Those that are not used are "0".
};

/// A library with a cell's operands loaded.
class Contender {
 public:
  virtual ~Contender() = default;
  /// Works out every result: over the last ones or, if `fresh`, as a new value that is then
  /// dropped.
  virtual void run(bool fresh) = 0;
  /// The result of a case and whether it is inexact, as text.
  virtual std::string answer(std::size_t index) = 0;
};

}  // namespace benchmarks

std::unique_ptr<benchmarks::Contender> load_decadic(const benchmarks::Cell& cell);
std::unique_ptr<benchmarks::Contender> load_libmpdec(const benchmarks::Cell& cell);
