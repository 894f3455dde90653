#pragma once

#include <functional>

#include "audit/check/summary.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit::check {

/// Replaces `example` by simpler ones that fail in `subject` with the same `kind`, until none is
/// left to try or `has_time` says no.
void shrink(Subject& subject, FailureKind kind, Example& example,
            const std::function<bool()>& has_time);

}  // namespace decadic::audit::check
