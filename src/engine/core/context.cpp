#include "decadic/context.hpp"

#include <stdexcept>
#include <string>

#include "decadic/decimal.hpp"
#include "decadic/runtime.hpp"

namespace decadic {

constinit thread_local Context detail::thread_context{Settings{}, Unchosen{}};

void detail::refuse_setting(const char* name, I64 value, I64 least, I64 greatest) {
  throw std::invalid_argument(std::string(name) + " is " + std::to_string(value) +
                              ", but must be from " + std::to_string(least) + " to " +
                              std::to_string(greatest));
}

void detail::refuse_count() {
  throw std::invalid_argument("places, a scale or a precision must be within the range of int");
}

std::string_view version() noexcept { return DECADIC_VERSION; }

}  // namespace decadic
