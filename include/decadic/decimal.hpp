#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <type_traits>

#include "decadic/detail/fields.hpp"

namespace decadic {

namespace detail {

template <class T, class... Types>
inline constexpr bool is_one_of = (std::is_same_v<T, Types> || ...);

/// An integer type of up to 64 bits that stands for a number, not a truth value or a character.
template <class T>
concept WordInteger = std::is_integral_v<T> && sizeof(T) <= 8 &&
                      !is_one_of<T, bool, char, wchar_t, char8_t, char16_t, char32_t>;

template <class T>
concept WideInteger = is_one_of<T, I128, U128>;

template <class T>
concept AnyInteger = WordInteger<T> || WideInteger<T>;

[[noreturn]] void refuse_count();

/// The fields, with their one share, of an integer of 39 digits.
Fields long_integer(bool negative, U128 magnitude);

constexpr Fields wide_integer(bool negative, U128 magnitude) {
  return magnitude < power_of_ten<U128>(inline_digits) ? Fields::finite(negative, magnitude, 0)
                                                       : long_integer(negative, magnitude);
}

/// Not constexpr, so that calling it fails the compilation.
void write_this_float_as_a_decimal_literal();

/// Needs the exact coefficient to be at most 100,000, where floats are still under a cent apart.
/// It then has at most seven places, since 5^8 is more, and each product here is exact.
constexpr Fields exact_float(float value) {
  double size = value < 0 ? -value : value;
  for (I64 exponent = 0; exponent >= -7 && size <= 100'000; --exponent, size *= 10) {
    const auto digits = static_cast<U64>(size);
    if (static_cast<double>(digits) == size) return Fields::finite(value < 0, digits, exponent);
  }
  write_this_float_as_a_decimal_literal();
  return {};
}

[[noreturn]] void refuse_null_text();

inline std::string_view non_null(const char* text) {
  if (text == nullptr) refuse_null_text();
  return text;
}

}  // namespace detail

/// A parameter that counts digits, such as places or a scale: an int that a floating value does not
/// convert to.
class Count {
 public:
  constexpr Count(int value) : value_(value) {}
  /// Throws std::invalid_argument if the value is no int.
  template <detail::AnyInteger Integer>
  constexpr Count(Integer value) : value_(static_cast<int>(value)) {
    if (static_cast<Integer>(value_) != value || (value_ < 0) != (value < Integer{0}))
      detail::refuse_count();
  }
  template <class Binary>
    requires std::is_floating_point_v<Binary>
  Count(Binary a_count_of_digits_is_an_integer) = delete;

  constexpr operator int() const { return value_; }

 private:
  int value_;
};

/// A decimal number of any length, an infinity or a NaN. Up to 38 digits never allocate, and copies
/// of a longer value share its digits. Threads may read and copy one value at the same time.
class Decimal {
 public:
  constexpr Decimal() = default;

  template <detail::WordInteger Integer>
  constexpr Decimal(Integer value)
      : fields_{detail::negate_if(value < Integer{0}, static_cast<detail::U64>(value)), 0, 0,
                value < Integer{0}} {}

  template <detail::WideInteger Integer>
  constexpr Decimal(Integer value)
      : fields_(detail::wide_integer(
            value < Integer{0},
            detail::negate_if(value < Integer{0}, static_cast<detail::U128>(value)))) {}

  /// NULL is a `long` to the compilers, which warn of it only where the parameter is no template's.
  constexpr explicit Decimal(long value) : Decimal(static_cast<long long>(value)) {}
  template <class Other>
    requires(std::is_convertible_v<Other, long> && !detail::AnyInteger<Other> &&
             !std::is_floating_point_v<Other>)
  explicit Decimal(Other not_an_integer) = delete;

  /// Write 0.1_d, or choose between `from_double_shortest` and `from_double_exact`.
  template <class Binary>
    requires(std::is_floating_point_v<Binary> && !std::is_same_v<Binary, float>)
  Decimal(Binary use_a_literal_or_from_double) = delete;
  /// The one exception is a float constant that is short and exact, such as the 0.5f of generic
  /// code. Neither 0.1f nor a variable compiles.
  template <class Binary>
    requires std::is_same_v<Binary, float>
  consteval Decimal(Binary constant) : fields_(detail::exact_float(constant)) {}

  /// Converts a numeric string exactly. Throws Trap on bad syntax or an exponent past the limits.
  explicit Decimal(std::string_view text);
  /// Also throws Trap on a null pointer.
  explicit Decimal(const char* text) : Decimal(detail::non_null(text)) {}
  Decimal(std::nullptr_t) = delete;

  constexpr Decimal(const Decimal& other) noexcept : fields_(other.fields_) {
    if (fields_.is_long()) detail::share(fields_.block());
  }
  constexpr Decimal(Decimal&& other) noexcept : fields_(other.take()) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): `assign_shared` allows it
  constexpr Decimal& operator=(const Decimal& other) noexcept {
    assign_shared(*this, other.fields_);
    return *this;
  }
  constexpr Decimal& operator=(Decimal&& other) noexcept {
    assign(*this, other.take());
    return *this;
  }
  constexpr ~Decimal() {
    if (fields_.is_long()) detail::release(fields_.block());
  }

  friend constexpr void swap(Decimal& a, Decimal& b) noexcept {
    const detail::Fields first = a.fields_;
    a.fields_ = b.fields_;
    b.fields_ = first;
  }

  static constexpr Decimal infinity(bool negative = false) {
    return Decimal{detail::Fields{}.with_sign(negative).as(detail::Kind::infinity)};
  }
  static constexpr Decimal nan() { return Decimal{detail::Fields{}.as(detail::Kind::quiet_nan)}; }

  /// `to_double` and `to_float`, for generic code.
  explicit operator double() const;
  explicit operator float() const;

  /// The power of ten that scales the coefficient; 0 for an infinity or a NaN.
  constexpr std::int64_t exponent() const { return fields_.exponent; }
  /// The length of the coefficient or payload; 1 for zero.
  std::int64_t digits() const;

  // The engine's access to the representation; not for users.

  /// Takes over one share of a long coefficient.
  constexpr explicit Decimal(detail::Fields fields) : fields_(fields) {}
  friend constexpr const detail::Fields& fields_of(const Decimal& x) { return x.fields_; }
  /// Takes over one share of a long coefficient.
  friend constexpr void assign(Decimal& x, detail::Fields fields) noexcept {
    const detail::Fields old = x.fields_;
    x.fields_ = fields;
    if (old.is_long()) detail::release(old.block());
  }
  /// Takes a new share of a long coefficient, unless `x` has one already.
  friend constexpr void assign_shared(Decimal& x, detail::Fields fields) noexcept {
    if (fields.is_long()) {
      if (x.fields_.is_long() && x.fields_.low == fields.low) {
        x.fields_ = fields;
        return;
      }
      detail::share(fields.block());
    }
    assign(x, fields);
  }

 private:
  /// The fields with their share; a long value becomes zero.
  constexpr detail::Fields take() noexcept {
    const detail::Fields taken = fields_;
    if (taken.is_long()) fields_ = {};
    return taken;
  }

  detail::Fields fields_;
};

constexpr bool is_finite(const Decimal& x) { return fields_of(x).kind() == detail::Kind::finite; }
constexpr bool is_infinite(const Decimal& x) {
  return fields_of(x).kind() == detail::Kind::infinity;
}
constexpr bool is_qnan(const Decimal& x) { return fields_of(x).kind() == detail::Kind::quiet_nan; }
constexpr bool is_snan(const Decimal& x) {
  return fields_of(x).kind() == detail::Kind::signaling_nan;
}
constexpr bool is_nan(const Decimal& x) { return fields_of(x).kind() >= detail::Kind::quiet_nan; }
/// Whether the sign is minus, as it can be for a zero or a NaN too.
constexpr bool is_signed(const Decimal& x) { return fields_of(x).negative(); }
constexpr bool is_zero(const Decimal& x) { return (fields_of(x).low | fields_of(x).high) == 0; }
/// A Decimal has one representation of each sign, coefficient and exponent.
constexpr bool is_canonical(const Decimal& /*x*/) { return true; }

}  // namespace decadic

/// Defined in limits.hpp. The primary template would answer 0 to every question.
template <>
class std::numeric_limits<decadic::Decimal>;
