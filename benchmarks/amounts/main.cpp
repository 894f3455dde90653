// Nanoseconds for a call of each function on amounts, through C++ and through C.

#include <decadic/decadic.h>
#include <fmt/core.h>

#include <decadic/decadic.hpp>

#include "timing.hpp"

namespace {

using decadic::Decimal;

/// One amount, in each form that a function reads.
struct Amount {
  std::string grouped;
  Decimal value;
  std::string numeric;
  std::vector<std::uint8_t> scaled;
};

std::vector<Amount> amounts_of(int digits) {
  std::mt19937_64 random(digits);
  std::vector<Amount> amounts(digits < 1000 ? 256 : 16);
  for (Amount& amount : amounts) {
    amount.value = decadic::from_parts({false, benchmarks::random_digits(random, digits), -2});
    amount.grouped = format(amount.value, ",f");
    amount.numeric = to_postgres_numeric(amount.value);
    amount.scaled = *to_scaled_bytes(amount.value, 2, std::endian::big);
  }
  return amounts;
}

const decadic_decimal* in_c(const Decimal& x) {
  return reinterpret_cast<const decadic_decimal*>(&x);
}

constexpr std::array lengths{7, 18, 36, 100, 10'000};

/// Prints a row. Each of the two takes an Amount; the one for C gives a status.
template <class InCpp, class InC>
void race(const char* name, InCpp in_cpp, InC through_c) {
  fmt::print("| `{}` |", name);
  for (const int digits : lengths) {
    const std::vector<Amount> amounts = amounts_of(digits);
    const auto nanoseconds = [&](auto call) {
      const auto all = [&] {
        for (const Amount& amount : amounts) call(amount);
      };
      return benchmarks::seconds_per_call(20, all) * 1e9 / static_cast<double>(amounts.size());
    };
    const auto checked = [&](const Amount& amount) {
      if (through_c(amount) != DECADIC_OK) throw std::runtime_error(name);
    };
    fmt::print(" {:.0f} / {:.0f} |", nanoseconds(in_cpp), nanoseconds(checked));
  }
  fmt::print("\n");
}

}  // namespace

int main() {
  using namespace decadic::literals;
  using In = const Amount&;
  decadic::Context context{decadic::Settings{.precision = 20'000}};
  decadic_settings settings = decadic_default_settings();
  settings.precision = context.precision();
  decadic_context* c_context = nullptr;
  if (decadic_context_new(&c_context, &settings) != DECADIC_OK) return 1;

  std::vector<Decimal> results(3);
  Decimal result;
  std::vector<Decimal> c_results(3);
  auto* const c_result = reinterpret_cast<decadic_decimal*>(c_results.data());
  const Decimal step = 0.05_d;
  const std::vector<Decimal> weights{3, 2, 2};
  std::vector<char> bytes(20'000);
  std::size_t size = 0;
  float binary = 0;

  fmt::print("| Digits |");
  for (const int digits : lengths) fmt::print(" {} |", digits);
  fmt::print("\n");
  race(
      "parse_amount", [&](In x) { result = decadic::parse_amount(x.grouped); },
      [&](In x) {
        return decadic_parse_amount(c_result, x.grouped.data(), x.grouped.size(), nullptr, nullptr);
      });
  race(
      "round_to_multiple",
      [&](In x) { result = round_to_multiple(x.value, step, decadic::Rounding::half_up, context); },
      [&](In x) {
        return decadic_round_to_multiple(c_result, in_c(x.value), in_c(step), DECADIC_HALF_UP,
                                         c_context);
      });
  race(
      "allocate", [&](In x) { results = allocate(x.value, weights, 2); },
      [&](In x) { return decadic_allocate(c_result, in_c(x.value), in_c(weights[0]), 3, 2); });
  race(
      "to_float", [&](In x) { binary = to_float(x.value); },
      [&](In x) { return decadic_to_float(&binary, in_c(x.value)); });
  race(
      "to_postgres_numeric",
      [&](In x) { size = to_postgres_numeric(bytes.data(), bytes.size(), x.value); },
      [&](In x) {
        return decadic_to_postgres_numeric(bytes.data(), bytes.size(), &size, in_c(x.value));
      });
  race(
      "from_postgres_numeric",
      [&](In x) { result = decadic::from_postgres_numeric(x.numeric.data(), x.numeric.size()); },
      [&](In x) {
        return decadic_from_postgres_numeric(c_result, x.numeric.data(), x.numeric.size());
      });
  race(
      "to_scaled_bytes",
      [&](In x) {
        size = to_scaled_bytes(bytes.data(), x.scaled.size(), x.value, 2, std::endian::big);
      },
      [&](In x) {
        return decadic_to_scaled_bytes(bytes.data(), x.scaled.size(), in_c(x.value), 2,
                                       DECADIC_BIG_ENDIAN, decadic::any_precision);
      });
  race(
      "from_scaled_bytes",
      [&](In x) {
        result = decadic::from_scaled_bytes(x.scaled.data(), x.scaled.size(), 2, std::endian::big);
      },
      [&](In x) {
        return decadic_from_scaled_bytes(c_result, x.scaled.data(), x.scaled.size(), 2,
                                         DECADIC_BIG_ENDIAN);
      });
  race(
      "to_chars",
      [&](In x) { to_chars(bytes.data(), &bytes.back(), x.value, std::chars_format::fixed); },
      [&](In x) {
        return decadic_to_plain_string(bytes.data(), bytes.size(), &size, in_c(x.value));
      });
  race(
      "format", [&](In x) { size = format(x.value, ",.1f", decadic::Rounding::half_up).size(); },
      [&](In x) {
        return decadic_format(bytes.data(), bytes.size(), &size, in_c(x.value), ",.1f",
                              DECADIC_HALF_UP);
      });
  decadic_context_free(c_context);
}
