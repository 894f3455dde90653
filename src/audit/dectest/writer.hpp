#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "audit/model/case.hpp"

namespace decadic::audit::dectest {

/// A written file begins with this comment and the version. The `version` directive will not do,
/// as a number there asks for the legacy limits.
inline constexpr std::string_view format_comment = "-- decadic cases, format ";
inline constexpr int format_version = 1;

/// Writes cases as `.decTest` text that `decadic conform` replays.
class Writer {
 public:
  Writer();

  /// Adds a comment for each line of `words`.
  void comment(std::string_view words);
  /// Adds a row, after the directives in which its context differs from the last row's.
  /// Throws if a token holds a line end, which the format cannot express.
  void row(std::string_view id, const Case& question, const Outcome& expected);

  const std::string& text() const { return text_; }

 private:
  void set_context(const Context& context);

  std::string text_;
  std::optional<Context> context_;
};

/// `operation operand...`, as in a row.
std::string question_text(const Case& question);

/// `result condition...`, as in a row.
std::string answer_text(const Outcome& outcome);

}  // namespace decadic::audit::dectest
