#pragma once

#include <functional>
#include <optional>

#include "audit/check/example.hpp"

namespace decadic::audit::check {

/// Whether a failure is at an everyday precision, with operands that one could type.
bool is_everyday(const Example& example);

/// Where the operation rounds to places, looks for an amount whose rounding to cents fails with the
/// cause of `smallest`.
std::optional<Example> find_in_cents(Subject& subject, const Example& smallest);

/// Looks for an everyday case that fails with the cause of `smallest`: first by stretching that
/// example, then among fresh cases.
std::optional<Example> find_everyday(Subject& subject, const Example& smallest,
                                     const std::function<bool()>& has_time);

}  // namespace decadic::audit::check
