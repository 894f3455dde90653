#include "audit/eval/expression.hpp"

#include "fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace decadic::audit::eval;
  try {
    const Expression steps = parse_expression(input);
    require(!steps.empty(), "an expression has a last step");
    for (std::size_t i = 0; i < steps.size(); ++i) {
      for (const Term& operand : steps[i].operands) {
        const auto* earlier = std::get_if<std::size_t>(&operand);
        require(earlier == nullptr || *earlier < i, "a step uses only earlier steps");
      }
    }
  } catch (const SyntaxError& error) {
    require(error.offset <= input.size(), "an error points into the text");
  }
}
