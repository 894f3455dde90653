#pragma once

#include <decadic/adapter_binding.hpp>

#include <memory>
#include <string>

namespace decadic::adapter {

/// The engine's operations, for the subject in the command and for the adapter program alike.
std::unique_ptr<AnyBinding> bind_engine();

/// The vector target in use, and the compiler.
std::string engine_build();

}  // namespace decadic::adapter
