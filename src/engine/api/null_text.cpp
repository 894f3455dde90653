#include "decadic/trap.hpp"

namespace decadic {

void detail::refuse_null_text() {
  throw Trap("a null pointer is not a decimal number",
             {Condition::invalid_operation, Condition::conversion_syntax}, Decimal::nan());
}

}  // namespace decadic
