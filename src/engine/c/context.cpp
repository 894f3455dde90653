// Statuses, settings and contexts.

#include <new>

#include "decadic/interchange.hpp"
#include "decadic/runtime.hpp"
#include "decadic/trap.hpp"
#include "engine/c/bridge.hpp"

namespace decadic::c {

decadic_status failure() noexcept {
  try {
    throw;
  } catch (const Trap&) {
    return DECADIC_TRAPPED;
  } catch (const std::bad_alloc&) {
    return DECADIC_NO_MEMORY;
  } catch (const std::length_error&) {
    return DECADIC_OUT_OF_RANGE;
  } catch (...) {
    return DECADIC_INVALID;
  }
}

namespace {

decadic_settings exported(const Settings& s) {
  return {s.precision,    static_cast<decadic_rounding>(s.rounding),
          s.emin,         s.emax,
          s.clamp,        s.extended,
          s.traps.bits(), s.legacy_limits};
}

Settings imported(const decadic_settings& s) {
  return {s.precision, static_cast<Rounding>(s.rounding), s.emin,         s.emax, s.clamp,
          s.extended,  Conditions::from_bits(s.traps),    s.legacy_limits};
}

/// Whether the fields that C sets to zero when an initializer leaves them out seem to be so.
bool seems_unfilled(const decadic_settings& s) {
  return s.extended ? s.emin == 0 && s.emax == 0 : s.emin == 0 || s.emax == 0;
}

}  // namespace
}  // namespace decadic::c

namespace c = decadic::c;

const char* decadic_status_text(decadic_status status) {
  constexpr const char* texts[] = {"success", "a trapped condition was raised", "out of memory",
                                   "invalid argument", "out of range"};
  return c::is_listed(status, DECADIC_OUT_OF_RANGE) ? texts[status] : "unknown status";
}

const char* decadic_version() { return decadic::version().data(); }
void decadic_release_cached_memory() { decadic::release_cached_memory(); }

decadic_settings decadic_default_settings() { return c::exported({}); }
decadic_settings decadic_exact_settings() { return c::exported(decadic::exact); }
decadic_settings decadic_decimal32_settings() { return c::exported(decadic::decimal32); }
decadic_settings decadic_decimal64_settings() { return c::exported(decadic::decimal64); }
decadic_settings decadic_decimal128_settings() { return c::exported(decadic::decimal128); }

decadic_status decadic_context_new(decadic_context** context, const decadic_settings* settings) {
  if (settings != nullptr &&
      (!c::is_listed(settings->rounding, DECADIC_ZERO_FIVE_UP) || c::seems_unfilled(*settings))) {
    return DECADIC_INVALID;
  }
  return c::guarded([&] {
    *context = new decadic_context{
        decadic::Context{settings != nullptr ? c::imported(*settings) : decadic::Settings{}}};
  });
}

void decadic_context_free(decadic_context* context) { delete context; }

decadic_settings decadic_context_settings(const decadic_context* context) {
  return c::exported(context->settings());
}
uint32_t decadic_flags(const decadic_context* context) { return context->flags().bits(); }
void decadic_clear_flags(decadic_context* context) { context->clear_flags(); }
