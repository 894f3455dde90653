// Times exp, ln, log10 and power beside MPFR, which gets binary numbers of the same precision and
// is spared every conversion. The arguments are the precisions to run.

#include <fmt/format.h>
#include <mpfr.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <chrono>
#include <decadic/decadic.hpp>
#include <deque>
#include <vector>

#include "audit/generate/random.hpp"

namespace {

using decadic::Context;
using decadic::Decimal;

class Binary {
 public:
  Binary(const Decimal& x, int digits) {
    mpfr_init2(value_, digits * 3322L / 1000 + 1);
    mpfr_set_str(value_, to_string(x).c_str(), 10, MPFR_RNDN);
  }
  Binary(const Binary&) = delete;
  ~Binary() { mpfr_clear(value_); }
  operator mpfr_ptr() { return value_; }

 private:
  mpfr_t value_;
};

struct Function {
  const char* name;
  void (*ours)(Decimal& result, const Decimal& x, const Decimal& y, Context& context);
  void (*theirs)(mpfr_ptr result, mpfr_ptr x, mpfr_ptr y);
};

constexpr Function functions[] = {
    {"exp", [](auto& r, auto& x, auto&, auto& c) { exp(r, x, c); },
     [](auto r, auto x, auto) { mpfr_exp(r, x, MPFR_RNDN); }},
    {"ln", [](auto& r, auto& x, auto&, auto& c) { ln(r, x, c); },
     [](auto r, auto x, auto) { mpfr_log(r, x, MPFR_RNDN); }},
    {"log10", [](auto& r, auto& x, auto&, auto& c) { log10(r, x, c); },
     [](auto r, auto x, auto) { mpfr_log10(r, x, MPFR_RNDN); }},
    {"power", [](auto& r, auto& x, auto& y, auto& c) { power(r, x, y, c); },
     [](auto r, auto x, auto y) { mpfr_pow(r, x, y, MPFR_RNDN); }},
};

/// Full-length numbers from 0.1 to 100, in both forms.
struct Operands {
  std::vector<Decimal> decimal;
  std::deque<Binary> binary;

  explicit Operands(int digits) {
    decadic::audit::Random random{1};
    const int count = std::clamp(20'000 / digits, 1, 1000);
    for (int i = 0; i < count; ++i) {
      decimal.emplace_back(fmt::format("0.{}E{}", random.digits(digits), random.below(3)));
      binary.emplace_back(decimal.back(), digits);
    }
  }
};

/// Nanoseconds a call, in the fastest of at least two passes. The first fills both caches.
template <class Call>
double time_calls(std::size_t count, Call call) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::milliseconds(20);
  std::chrono::duration<double, std::nano> best = std::chrono::hours(1);
  for (int pass = 0; pass < 2 || Clock::now() < deadline; ++pass) {
    const auto start = Clock::now();
    for (std::size_t i = 0; i < count; ++i) call(count - 1 - i, i);
    best = std::min<decltype(best)>(best, Clock::now() - start);
  }
  return best.count() / static_cast<double>(count);
}

/// Whether the two last results agree to within what rounding the operands to binary explains.
bool agree(const Decimal& ours, Binary& theirs, int digits) {
  Binary error(ours, digits);
  mpfr_reldiff(error, theirs, error, MPFR_RNDN);
  return mpfr_cmpabs(error, Binary(Decimal{fmt::format("1E{}", 4 - digits)}, digits)) < 0;
}

bool compare_at(int digits) {
  Operands operands(digits);
  Context context{decadic::Settings{.precision = digits}};
  Decimal ours;
  Binary theirs(ours, digits);
  const std::size_t count = operands.decimal.size();
  for (const Function& function : functions) {
    const double our_time = time_calls(count, [&](std::size_t i, std::size_t j) {
      function.ours(ours, operands.decimal[i], operands.decimal[j], context);
    });
    const double their_time = time_calls(count, [&](std::size_t i, std::size_t j) {
      function.theirs(theirs, operands.binary[i], operands.binary[j]);
    });
    if (!agree(ours, theirs, digits)) {
      fmt::print(stderr, "{} at {} digits: the results differ\n", function.name, digits);
      return false;
    }
    fmt::print("{:>9} {:<6}{:>14.0f}{:>14.0f}{:>8.2f}\n", digits, function.name, our_time,
               their_time, their_time / our_time);
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<int> precisions{9, 16, 34, 50, 100, 300, 1000, 3000, 10'000, 100'000};
  CLI::App app{"Times exp, ln, log10 and power beside MPFR."};
  app.add_option("digits", precisions, "The precisions to run")->check(CLI::Range(5, 100'000'000));
  CLI11_PARSE(app, argc, argv);
  fmt::print("{:>9} {:<6}{:>14}{:>14}{:>8}\n", "digits", "", "decadic ns", "MPFR ns", "ratio");
  return std::all_of(precisions.begin(), precisions.end(), compare_at) ? 0 : 1;
}
