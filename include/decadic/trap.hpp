#pragma once

#include <stdexcept>
#include <string>

#include "decadic/conditions.hpp"
#include "decadic/decimal.hpp"

namespace decadic {

/// Thrown when an operation raises a condition that its context traps. The operation's destination
/// is left unchanged.
class Trap : public std::runtime_error {
 public:
  Trap(const std::string& message, Conditions conditions, Decimal result);

  /// Everything that the operation raised, trapped or not.
  Conditions conditions() const { return conditions_; }
  /// What the operation gives when nothing is trapped.
  const Decimal& result() const { return result_; }

 private:
  Conditions conditions_;
  Decimal result_;
};

}  // namespace decadic
