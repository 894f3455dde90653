#pragma once

#include <concepts>
#include <cstdint>
#include <string>

namespace decadic {

/// The specification's exceptional conditions. `conversion_syntax`, `division_impossible`,
/// `division_undefined`, `invalid_context` and `insufficient_storage` always come with
/// `invalid_operation`.
enum class Condition : std::uint32_t {
  rounded = 1U << 0,
  inexact = 1U << 1,
  clamped = 1U << 2,
  subnormal = 1U << 3,
  underflow = 1U << 4,
  overflow = 1U << 5,
  division_by_zero = 1U << 6,
  invalid_operation = 1U << 7,
  conversion_syntax = 1U << 8,
  division_impossible = 1U << 9,
  division_undefined = 1U << 10,
  invalid_context = 1U << 11,
  insufficient_storage = 1U << 12,
  lost_digits = 1U << 13,
};

/// A set of conditions: `{}`, `Condition::inexact`, `{a, b}` or `a | b`.
class Conditions {
 public:
  constexpr Conditions() = default;
  template <std::same_as<Condition>... More>
  constexpr Conditions(Condition first, More... more)
      : bits_((static_cast<std::uint32_t>(first) | ... | static_cast<std::uint32_t>(more))) {}

  static constexpr Conditions from_bits(std::uint32_t bits) { return static_cast<Condition>(bits); }
  constexpr std::uint32_t bits() const { return bits_; }

  /// Whether any of `wanted` is in the set.
  constexpr bool has(Conditions wanted) const { return (bits_ & wanted.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }

  constexpr Conditions& operator|=(Conditions other) {
    bits_ |= other.bits_;
    return *this;
  }
  friend constexpr bool operator==(Conditions, Conditions) = default;

 private:
  std::uint32_t bits_ = 0;
};

constexpr Conditions operator|(Conditions a, Conditions b) { return a |= b; }
constexpr Conditions operator|(Condition a, Condition b) { return {a, b}; }
constexpr Conditions operator&(Conditions a, Conditions b) {
  return Conditions::from_bits(a.bits() & b.bits());
}
constexpr Conditions operator-(Conditions a, Conditions b) {
  return Conditions::from_bits(a.bits() & ~b.bits());
}

/// The specification's names, separated by spaces: "Inexact Rounded".
std::string to_string(Conditions conditions);

}  // namespace decadic
