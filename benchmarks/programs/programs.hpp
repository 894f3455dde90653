#pragma once

// Five whole programs. Each returns its printed output, which must be the same in every version.

#include <cstdint>
#include <string>
#include <vector>

namespace programs {

/// The TPC-H line item, with its amounts in hundredths as a column store keeps them.
struct LineItem {
  std::int64_t quantity, price, discount, tax;
  int group;
};
inline constexpr int groups = 4;

struct Loan {
  std::string principal, annual_percent;
};
inline constexpr int months = 360;

struct Input {
  std::vector<std::string> call_seconds;
  std::vector<LineItem> items;
  std::vector<Loan> loans;
  std::vector<std::string> values;
  std::int64_t pi_digits = 0;
};

/// An output buffer that numbers can be written into.
class Output {
 public:
  static constexpr std::size_t line_room = 64;

  explicit Output(std::size_t short_lines = 0) : text_(6 * short_lines, ' ') {}

  /// Where the next line starts, with `line_room` characters free.
  char* line() {
    if (size_ + line_room > text_.size()) text_.resize(2 * size_ + line_room);
    return text_.data() + size_;
  }
  void end_line(char* end) {
    *end = '\n';
    size_ = end + 1 - text_.data();
  }
  std::string take() { return std::move(text_.erase(size_)); }

 private:
  std::string text_;
  std::size_t size_ = 0;
};

using Program = std::string (*)(const Input&);

struct Version {
  Program billing, pricing, loans, sorting, pi;
};

extern const Version with_operators, with_c_interface, with_libmpdec;

/// The Chudnovskys' series: term k is the last one times p(k) / q(k), and is weighted by a(k).
namespace series {
constexpr std::int64_t terms(std::int64_t digits) { return digits / 14 + 2; }
constexpr std::int64_t p(std::int64_t k) { return -(6 * k - 5) * (2 * k - 1) * (6 * k - 1); }
constexpr std::int64_t q_over_cube = 10'939'058'860'032'000;
constexpr std::int64_t a(std::int64_t k) { return 13'591'409 + 545'140'134 * k; }
constexpr std::int64_t guard_digits = 20;
}  // namespace series

}  // namespace programs
