#include <decadic/decadic.h>

#include <stdexcept>
#include <utility>

#include "by_calls.hpp"

namespace programs {
namespace {

void check(decadic_status status) {
  if (status != DECADIC_OK) throw std::runtime_error("a call to decadic failed");
}

class CInterface {
 public:
  struct Number : decadic_decimal {
    Number() : decadic_decimal(DECADIC_ZERO) {}
    Number(Number&& other) noexcept : Number() { *this = std::move(other); }
    Number& operator=(Number&& other) noexcept {
      std::swap(opaque, other.opaque);
      return *this;
    }
    friend void swap(Number& a, Number& b) noexcept { std::swap(a.opaque, b.opaque); }
    ~Number() { decadic_clear(this); }
  };
  using In = const Number&;

  explicit CInterface(std::int64_t precision) {
    decadic_settings settings = decadic_default_settings();
    settings.precision = precision;
    check(decadic_context_new(&context_, &settings));
  }
  CInterface(const CInterface&) = delete;
  ~CInterface() { decadic_context_free(context_); }

  void parse(Number& r, const std::string& text) {
    check(decadic_parse(&r, text.data(), text.size(), context_));
  }
  void set(Number& r, std::int64_t unscaled, int scale) {
    decadic_from_scaled_int64(&r, unscaled, scale);
  }
  void add(Number& r, In a, In b) { check(decadic_add(&r, &a, &b, context_)); }
  void subtract(Number& r, In a, In b) { check(decadic_subtract(&r, &a, &b, context_)); }
  void multiply(Number& r, In a, In b) { check(decadic_multiply(&r, &a, &b, context_)); }
  void divide(Number& r, In a, In b) { check(decadic_divide(&r, &a, &b, context_)); }
  void power(Number& r, In a, In b) { check(decadic_power(&r, &a, &b, context_)); }
  void sqrt(Number& r, In x) { check(decadic_sqrt(&r, &x, context_)); }
  void reduce(Number& r, In x) { check(decadic_reduce(&r, &x, context_)); }
  void round_to_cents(Number& r, In x) {
    check(decadic_round_to_places(&r, &x, 2, DECADIC_HALF_EVEN, context_));
  }
  void multiply_to_nearest_cent(Number& r, In a, In b) {
    check(decadic_multiply_to_places(&r, &a, &b, 2, DECADIC_HALF_EVEN, context_));
  }
  void multiply_to_whole_cents(Number& r, In a, In b) {
    check(decadic_multiply_to_places(&r, &a, &b, 2, DECADIC_DOWN, context_));
  }
  int order(In a, In b) { return decadic_order_of(&a, &b); }
  std::size_t hash(In x) { return decadic_hash(&x); }

  void print(Output& output, In x) {
    char* line = output.line();
    std::size_t length = 0;
    check(decadic_to_string(line, Output::line_room, &length, &x));
    output.end_line(line + length);
  }

  std::string text(In x) {
    std::string buffer(decadic_digits(&x) + DECADIC_TEXT_OVERHEAD, '\0');
    std::size_t length = 0;
    check(decadic_to_string(buffer.data(), buffer.size(), &length, &x));
    return buffer.erase(length);
  }

 private:
  decadic_context* context_ = nullptr;
};

}  // namespace

const Version with_c_interface = ByCalls<CInterface>::version();

}  // namespace programs
