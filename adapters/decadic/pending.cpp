// Declines what the engine declares but does not define yet. Its own definitions take precedence.

#include <decadic/adapter_binding.hpp>
#include <decadic/decadic.hpp>

namespace decadic {
namespace {
[[noreturn]] void decline() { throw adapter::Unsupported("not in the engine yet"); }
}  // namespace

[[gnu::weak]] void exp(Decimal&, const Decimal&, Context&) { decline(); }
[[gnu::weak]] void ln(Decimal&, const Decimal&, Context&) { decline(); }
[[gnu::weak]] void log10(Decimal&, const Decimal&, Context&) { decline(); }
[[gnu::weak]] void power(Decimal&, const Decimal&, const Decimal&, Context&) { decline(); }
[[gnu::weak]] void power_mod(Decimal&, const Decimal&, const Decimal&, const Decimal&, Context&) {
  decline();
}

}  // namespace decadic
