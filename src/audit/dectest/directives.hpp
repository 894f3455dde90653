#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "audit/dectest/names.hpp"
#include "audit/dectest/row.hpp"

namespace decadic::audit::dectest {

/// What the directives of one file have set so far.
class Directives {
 public:
  /// `keyword` is in lower case. Throws `BadLine` if it is unknown or `value` is bad.
  void set(std::string_view keyword, std::string_view value, const PrivateNames& private_names);

  const Context& context() const { return context_; }
  std::optional<double> version() const { return version_; }
  /// Why rows cannot run now: a private rounding, or a directive that was refused.
  std::optional<Skip> obstacle() const;

 private:
  void assign(std::string_view keyword, std::string_view value, const PrivateNames& private_names);

  Context context_;
  std::optional<double> version_;
  std::string unknown_rounding_;
  std::set<std::string> refused_;
};

}  // namespace decadic::audit::dectest
