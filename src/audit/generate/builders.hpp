#pragma once

#include <string>

#include "audit/generate/stage.hpp"

// One builder for each family of operations. They give finite operands, which may not yet fit the
// subject.
namespace decadic::audit::generate {

// arithmetic.cpp
Operands build_sum(Stage& stage);
Operands build_product(Stage& stage);
Operands build_fused(Stage& stage);
Operands build_quotient(Stage& stage);
Operands build_integer_quotient(Stage& stage);
Operands build_root(Stage& stage);

// elementary.cpp
Operands build_exponential(Stage& stage);
Operands build_logarithm(Stage& stage, Operation operation);
Operands build_power(Stage& stage);
Operands build_modular_power(Stage& stage);

// structural.cpp
Operands build_related(Stage& stage);
Operands build_quantum(Stage& stage);
Operands build_rescale(Stage& stage);
Operands build_scale(Stage& stage);
Operands build_integral(Stage& stage);
Operands build_logical(Stage& stage);
Operands build_digit_shift(Stage& stage);

// places.cpp
/// Also gives the stage a precision that mostly has room for the result.
Operands build_to_places(Stage& stage, Operation operation);

// spelling.cpp
/// `number` in any of the ways that the syntax allows, or in one that it just does not.
std::string draw_spelling(Stage& stage, const Number& number);

}  // namespace decadic::audit::generate
