#pragma once

// Text for people: by a format specification, through fmt or std::format, or on a stream. Digits
// are dropped in the rounding mode of the thread's context, unless one is given, and nothing is
// raised.

#include <iosfwd>
#include <version>

#include "decadic/detail/formatter.hpp"

// fmt's namespace carries its version, so only its own header can declare its formatter. Nothing of
// fmt is linked unless the program uses it.
#if !defined(FMT_VERSION) && !defined(DECADIC_NO_FMT)
#if __has_include(<fmt/base.h>)
#include <fmt/base.h>
#elif __has_include(<fmt/core.h>)
#include <fmt/core.h>
#endif
#endif

#ifdef __cpp_lib_format
#include <format>
#endif

namespace decadic {

/// `spec` is what follows the colon in a format string, such as ">10,.2f". Throws
/// std::invalid_argument if it is malformed, and std::length_error past `max_format_padding`.
[[nodiscard]] std::string format(const Decimal& x, std::string_view spec);
/// With `locale` in place of the global one for the option `L`.
[[nodiscard]] std::string format(const Decimal& x, std::string_view spec,
                                 const std::locale& locale);
/// Drops digits in `mode`.
[[nodiscard]] std::string format(const Decimal& x, std::string_view spec, Rounding mode);
/// Also writes `marks.point` for the point, and groups by `marks` if `spec` has `,`, `_` or `L`.
/// Throws std::invalid_argument if the point is empty or a mark is not UTF-8.
[[nodiscard]] std::string format(const Decimal& x, std::string_view spec, Rounding mode,
                                 const Punctuation& marks);

// These throw Trap on a null pointer.

[[nodiscard]] inline std::string format(const Decimal& x, const char* spec) {
  return format(x, detail::non_null(spec));
}
[[nodiscard]] inline std::string format(const Decimal& x, const char* spec,
                                        const std::locale& locale) {
  return format(x, detail::non_null(spec), locale);
}
[[nodiscard]] inline std::string format(const Decimal& x, const char* spec, Rounding mode) {
  return format(x, detail::non_null(spec), mode);
}
[[nodiscard]] inline std::string format(const Decimal& x, const char* spec, Rounding mode,
                                        const Punctuation& marks) {
  return format(x, detail::non_null(spec), mode, marks);
}

/// Follows the stream's width, fill, flags and locale. The precision counts only with std::fixed or
/// std::scientific, and a negative one is taken as 6. Sets failbit past `max_format_padding`.
std::ostream& operator<<(std::ostream& stream, const Decimal& x);
/// Reads a number exactly, in the stream's locale. Sets failbit and leaves x unchanged on an error.
std::istream& operator>>(std::istream& stream, Decimal& x);

}  // namespace decadic

#if defined(FMT_VERSION) && FMT_VERSION >= 90000
namespace decadic::detail {

struct FmtLibrary {
#if FMT_VERSION >= 110000
  static void fail(const char* message) { fmt::report_error(message); }
  static auto visit(auto visitor, auto argument) { return argument.visit(visitor); }
#else
  static void fail(const char* message) { fmt::detail::throw_format_error(message); }
  static auto visit(auto visitor, auto argument) { return visit_format_arg(visitor, argument); }
#endif
  static std::locale locale(auto& context) { return context.locale().template get<std::locale>(); }
};

}  // namespace decadic::detail

template <>
struct fmt::formatter<decadic::Decimal> : decadic::detail::Formatter<decadic::detail::FmtLibrary> {
};
#endif

#if defined(__cpp_lib_format) && defined(__cpp_exceptions)
namespace decadic::detail {

struct StandardLibrary {
  static void fail(const char* message) { throw std::format_error(message); }
#if __cpp_lib_format >= 202306L
  static auto visit(auto visitor, auto argument) { return argument.visit(visitor); }
#else
  static auto visit(auto visitor, auto argument) {
    return std::visit_format_arg(visitor, argument);
  }
#endif
  static std::locale locale(auto& context) { return context.locale(); }
};

}  // namespace decadic::detail

template <>
struct std::formatter<decadic::Decimal>
    : decadic::detail::Formatter<decadic::detail::StandardLibrary> {};
#endif
