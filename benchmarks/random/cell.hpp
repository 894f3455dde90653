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

/// Passes over some of a cell's cases. Each result goes over the last one or, if `fresh`, into a
/// new value that is then dropped.
struct Turn {
  std::size_t first;
  std::size_t last;
  bool fresh = false;
  int passes = 1;
};

/// Calls `reused(i)` or `fresh(i)` for each case of each pass.
template <class Reused, class Fresh>
[[gnu::noinline]] void take(Turn turn, Reused reused, Fresh fresh) {
  for (int pass = 0; pass < turn.passes; ++pass) {
    for (std::size_t i = turn.first; i < turn.last && !turn.fresh; ++i) reused(i);
    for (std::size_t i = turn.first; i < turn.last && turn.fresh; ++i) fresh(i);
    asm volatile("" ::: "memory");
  }
}

/// A library with a cell's operands loaded.
class Contender {
 public:
  virtual ~Contender() = default;
  virtual void run(const Turn& turn) = 0;
  /// The result of a case and whether it is inexact, as text.
  virtual std::string answer(std::size_t index) = 0;
};

}  // namespace benchmarks

std::unique_ptr<benchmarks::Contender> load_decadic(const benchmarks::Cell& cell);
std::unique_ptr<benchmarks::Contender> load_libmpdec(const benchmarks::Cell& cell);
