#pragma once

#include <cstdint>
#include <initializer_list>

namespace decadic::audit {

/// A set of enumerators whose values are below 128.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) add(member);
  }
  /// The first `count` enumerators; needs 0 < count <= 128.
  static constexpr EnumSet first(std::size_t count) {
    return EnumSet(~Bits{0} >> (128 - count), 0);
  }

  constexpr bool has(Enum member) const { return (bits_ & bit(member)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr void add(Enum member) { bits_ |= bit(member); }
  constexpr void remove(Enum member) { bits_ &= ~bit(member); }

  constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
  friend constexpr EnumSet operator|(EnumSet a, EnumSet b) { return EnumSet(a.bits_ | b.bits_, 0); }
  friend constexpr EnumSet operator&(EnumSet a, EnumSet b) { return EnumSet(a.bits_ & b.bits_, 0); }
  friend constexpr EnumSet operator-(EnumSet a, EnumSet b) {
    return EnumSet(a.bits_ & ~b.bits_, 0);
  }
  friend constexpr bool operator==(EnumSet, EnumSet) = default;

 private:
  using Bits = __uint128_t;

  constexpr EnumSet(Bits bits, int /*from_bits*/) : bits_(bits) {}
  static constexpr Bits bit(Enum member) { return Bits{1} << static_cast<unsigned>(member); }

  Bits bits_ = 0;
};

}  // namespace decadic::audit
