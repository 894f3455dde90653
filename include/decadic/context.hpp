#pragma once

#include <cstdint>

#include "decadic/conditions.hpp"
#include "decadic/detail/fields.hpp"
#include "decadic/rounding.hpp"

namespace decadic {

/// Memory is the nearer limit: a result that it cannot hold throws std::bad_alloc.
inline constexpr std::int64_t max_precision = 999'999'999'999'999'999;
/// The bound on `emax` and `-emin`.
inline constexpr std::int64_t max_exponent = 999'999'999'999'999'999;

struct Settings {
  std::int64_t precision = 38;  ///< From 1 to `max_precision`.
  Rounding rounding = Rounding::half_even;
  std::int64_t emin = -999'999'999;  ///< The least adjusted exponent of a normal number; at most 0.
  std::int64_t emax = 999'999'999;   ///< The greatest adjusted exponent; at least 0.
  bool clamp = false;                ///< Keeps exponents at or below emax - precision + 1.
  bool extended = true;              ///< False selects the specification's subset arithmetic.
  Conditions traps{Condition::invalid_operation, Condition::division_by_zero, Condition::overflow};
  bool legacy_limits = false;  ///< Applies decNumber's range limits to exp, ln, log10 and power.

  friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

/// Settings under which a result is exact, in at most 10,000 digits, or traps.
inline constexpr Settings exact{.precision = 10'000,
                                .traps = Settings{}.traps | Condition::inexact};

namespace detail {

/// Marks a context whose precision nobody chose.
struct Unchosen {};

[[noreturn]] void refuse_setting(const char* name, I64 value, I64 least, I64 greatest);

constexpr void require_setting(const char* name, I64 value, I64 least, I64 greatest) {
  if (value < least || value > greatest) refuse_setting(name, value, least, greatest);
}

constexpr const Settings& validated(const Settings& settings) {
  require_setting("precision", settings.precision, 1, max_precision);
  require_setting("rounding", static_cast<I64>(settings.rounding), 0, 7);
  require_setting("emin", settings.emin, -max_exponent, 0);
  require_setting("emax", settings.emax, 0, max_exponent);
  return settings;
}

/// What the quick tiers need of the settings, worked out once.
struct Bounds {
  U128 limit = 0;         ///< An inline coefficient below this fits the precision.
  U64 greatest_word = 0;  ///< The greatest such coefficient of one word.
  U64 short_limit = 0;    ///< Operands below this are worth trying in one signed word.
  /// `Fields::general_bit` if only the general tier is to run, as in subset arithmetic.
  /// Then no result is plain.
  U64 general_only = 0;
  I64 least_exponent = 0;
  U64 exponent_count = 0;

  constexpr Bounds(const Settings& settings, bool allows_quick_tiers)
      : least_exponent(settings.emin) {
    const I64 digits = settings.precision < inline_digits ? settings.precision : inline_digits;
    const I64 greatest = settings.emax + 1 - (settings.clamp ? settings.precision : digits);
    limit = power_of_ten<U128>(digits);
    greatest_word = digits < 20 ? power_of_ten<U64>(digits) - 1 : ~U64{0};
    general_only = allows_quick_tiers ? 0 : Fields::general_bit;
    if (!allows_quick_tiers || greatest < least_exponent) return;
    short_limit = digits < 20 ? power_of_ten<U64>(digits - 1) : U64{1} << 63;
    exponent_count = static_cast<U64>(greatest - least_exponent + 1);
  }

  /// Whether no coefficient below `limit` is subnormal, overflows or is clamped at `exponent`.
  constexpr bool is_plain(I64 exponent) const {
    return static_cast<U64>(exponent) - static_cast<U64>(least_exponent) < exponent_count;
  }
  constexpr bool holds(U64 coefficient) const { return coefficient <= greatest_word; }
  constexpr bool holds(U128 coefficient) const { return coefficient < limit; }
  template <class Word>
  constexpr bool is_plain(Word coefficient, I64 exponent) const {
    return holds(coefficient) && is_plain(exponent);
  }
};

}  // namespace detail

/// Valid settings, and the conditions raised under them so far. Operations write the flags, so
/// threads must not share a context.
class Context {
 public:
  constexpr Context() : Context(Settings{}) {}
  /// Throws std::invalid_argument if a setting is out of range.
  constexpr explicit Context(const Settings& settings)
      : bounds_(detail::validated(settings), settings.extended), settings_(settings) {}
  constexpr Context(const Settings& settings, detail::Unchosen /*precision*/) : Context(settings) {
    guards_digits_ = true;
  }

  constexpr const Settings& settings() const { return settings_; }
  constexpr std::int64_t precision() const { return settings_.precision; }
  constexpr Rounding rounding() const { return settings_.rounding; }
  /// Changes the mode alone, and returns the one that it had.
  constexpr Rounding set_rounding(Rounding mode) {
    detail::require_setting("rounding", static_cast<std::int64_t>(mode), 0, 7);
    const Rounding old = settings_.rounding;
    settings_.rounding = mode;
    return old;
  }
  /// The least exponent of a subnormal number.
  constexpr std::int64_t etiny() const { return settings_.emin - settings_.precision + 1; }
  /// The greatest exponent of a number with a full coefficient.
  constexpr std::int64_t etop() const { return settings_.emax - settings_.precision + 1; }

  /// Whether `+`, `-` and `*` trap rather than round an operand longer than the precision. Only a
  /// thread's starting context does.
  constexpr bool guards_digits() const { return guards_digits_; }

  /// Every condition raised since the flags were last cleared, trapped or not.
  constexpr Conditions flags() const { return flags_; }
  constexpr void clear_flags() { flags_ = {}; }
  /// The flags, which it clears. With no traps set, this after a call gives the call's conditions.
  constexpr Conditions take_flags() {
    const Conditions taken = flags_;
    clear_flags();
    return taken;
  }
  /// Sets flags without trapping.
  constexpr void add_flags(Conditions raised) { flags_ |= raised; }

  // The engine's access; not for users.

  constexpr const detail::Bounds& bounds() const { return bounds_; }
  /// Turns every shortcut off, so that a test can compare them with the general rules.
  constexpr void force_general_tier() { bounds_ = {settings_, false}; }

 private:
  detail::Bounds bounds_;
  Settings settings_;
  Conditions flags_;
  bool guards_digits_ = false;
};

namespace detail {
extern constinit thread_local Context thread_context;
}

/// The calling thread's context, which operators use. It starts with the default settings.
inline Context& current_context() { return detail::thread_context; }

}  // namespace decadic
