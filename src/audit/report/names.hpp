#pragma once

#include <string>
#include <string_view>

#include "audit/report/results.hpp"

// What readers see in place of the names that options and events use.
namespace decadic::audit::report {

struct Term {
  std::string_view name;
  std::string_view title;
  std::string_view line;  ///< One sentence that explains it.
};

// A name that is not known here is its own title. The result may then refer to `name`.
Term suite_term(std::string_view name);
Term scope_term(Scope scope);

/// In a word or two: "past ceiling".
std::string_view words_of(events::Reason reason);

/// What its makers call it; no two libraries share one.
std::string title_of(const Library& library);

/// What a library that has this excuse does not offer, or nothing.
std::string_view meaning_of_excuse(std::string_view name);

}  // namespace decadic::audit::report
