#pragma once

// The last tier: a row as a Decimal, under the engine's own rules. Only it finds that a row fails.

#include "decadic/context.hpp"
#include "engine/columns/executor/plan.hpp"

namespace decadic::columns::internal {

/// Holds any sum or product of two values, and any quotient at any scale, and traps nothing.
Context roomy_context();

/// A number in a message.
std::string shown(const Decimal& x);

class General {
 public:
  General(Block& block, Type type, const Fit& fit, Errors errors)
      : block_(block), type_(type), fit_(fit), errors_(errors) {}

  /// Writes x, rounded to `places`, or else fails the row. `describe()` says where x came from.
  template <class Describe>
  void put(std::size_t row, const Decimal& x, int places, Describe describe) {
    if (const auto fault = write(row, x, places)) fail(row, *fault, describe);
  }

  /// Makes the row null, or throws. `why` tells what is wrong with a text.
  template <class Describe>
  void fail(std::size_t row, Fault fault, Describe describe, const char* why = nullptr) {
    if (errors_ != Errors::null)
      raise(row, fault, describe(), why == nullptr ? "" : std::string(": ") + why);
    flip_row(block_.valid, row);
    std::fill_n(block_.out + row * fit_.bytes, fit_.bytes, std::byte{});
  }

 private:
  std::optional<Fault> write(std::size_t row, const Decimal& x, int places);
  [[noreturn]] void raise(std::size_t row, Fault fault, const std::string& what,
                          const std::string& why) const;

  Block& block_;
  Type type_;
  Fit fit_;
  Errors errors_;
};

}  // namespace decadic::columns::internal
