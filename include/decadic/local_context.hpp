#pragma once

#include <concepts>
#include <optional>

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic {

namespace detail {

/// An optional integer that, unlike std::optional, a floating value does not convert to.
struct Bound : std::optional<I64> {
  constexpr Bound() = default;
  template <WordInteger Integer>
  constexpr Bound(Integer bound) : optional(static_cast<I64>(bound)) {}
};

}  // namespace detail

/// The settings to change. Those not named stay as they are.
struct Changes {
  detail::Bound precision{};
  std::optional<Rounding> rounding{};
  detail::Bound emin{};
  detail::Bound emax{};
  std::optional<bool> clamp{};
  std::optional<bool> extended{};
  std::optional<Conditions> traps{};
  std::optional<bool> legacy_limits{};
};

/// `context` with the changes and its own flags. It still `guards_digits` unless they name the
/// precision or the traps. Throws std::invalid_argument if a setting is out of range.
[[nodiscard]] Context changed(const Context& context, const Changes& changes);

/// Sets the thread's context until the end of the scope, when the old one returns.
class [[nodiscard]] LocalContext {
 public:
  /// Replaces the context whole. Flags raised in the scope end with it.
  explicit LocalContext(const Context& context) : outer_(current_context()) {
    current_context() = context;
  }
  /// The same, with no flags. Throws std::invalid_argument if a setting is out of range.
  explicit LocalContext(const Settings& settings) : LocalContext(Context{settings}) {}
  /// Changes only the settings named; flags pass into the scope and out of it. A template, so that
  /// bare braces mean `Settings`.
  template <std::same_as<Changes> Named>
  explicit LocalContext(const Named& changes) : LocalContext(changed(current_context(), changes)) {
    keeps_flags_ = true;
  }
  LocalContext(const LocalContext&) = delete;
  LocalContext& operator=(const LocalContext&) = delete;
  ~LocalContext() {
    if (keeps_flags_) outer_.add_flags(current_context().flags());
    current_context() = outer_;
  }

 private:
  Context outer_;
  bool keeps_flags_ = false;
};

}  // namespace decadic
