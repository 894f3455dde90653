#include <decadic/adapter.hpp>
#include <decadic/context.hpp>
#include <decadic/runtime.hpp>

#include "binding.hpp"

int main() {
  using namespace decadic::adapter;
  std::vector<std::unique_ptr<AnyBinding>> bindings;
  bindings.push_back(bind_engine());
  return serve({"name=decadic", std::string("version=").append(decadic::version()),
                "build=" + engine_build(), "roundings=all", "conditions=all", "features=all",
                "max_exponent=" + std::to_string(decadic::max_exponent)},
               std::move(bindings));
}
