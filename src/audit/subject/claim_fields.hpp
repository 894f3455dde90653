#pragma once

#include <span>

#include "audit/model/claims.hpp"
#include "audit/subject/hello_field.hpp"

namespace decadic::audit {

/// What `fields` claim for the `offered` operations. Throws, saying what to fix.
Claims read_claims(EnumSet<Operation> offered, std::span<const HelloField> fields);

}  // namespace decadic::audit
