#pragma once

// The forms of the engine's operations. As a template's parameter, one selects among overloads.

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic::python {

using Unary = void(Decimal&, const Decimal&, Context&);
using Binary = void(Decimal&, const Decimal&, const Decimal&, Context&);

}  // namespace decadic::python
