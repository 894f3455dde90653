#include "decadic/text.hpp"

#include "decadic/format.hpp"
#include "engine/c/bridge.hpp"

using decadic::c::guarded;
using decadic::c::value_of;

static_assert(DECADIC_TEXT_OVERHEAD == decadic::max_text_overhead + 1);

namespace {

decadic_status copy_out(char* buffer, size_t size, size_t* length, const std::string& text) {
  if (length != nullptr) *length = text.size();
  if (text.size() >= size) return DECADIC_OUT_OF_RANGE;
  std::memcpy(buffer, text.c_str(), text.size() + 1);
  return DECADIC_OK;
}

decadic_status terminated(const char* buffer, char* end, size_t* length) {
  *end = '\0';
  if (length != nullptr) *length = end - buffer;
  return DECADIC_OK;
}

}  // namespace

decadic_status decadic_from_string(decadic_decimal* result, const char* text) {
  if (text == nullptr) return DECADIC_INVALID;
  return decadic_from_chars(result, text, std::strlen(text));
}

decadic_status decadic_from_chars(decadic_decimal* result, const char* text, size_t length) {
  if (text == nullptr) return DECADIC_INVALID;
  return guarded([&] {
    decadic::Decimal value;
    const auto [end, error] = from_chars(text, text + length, value);
    if (error == std::errc::invalid_argument || end != text + length) return DECADIC_INVALID;
    if (error != std::errc{}) return DECADIC_OUT_OF_RANGE;
    value_of(result) = std::move(value);
    return DECADIC_OK;
  });
}

decadic_status decadic_parse(decadic_decimal* result, const char* text, size_t length,
                             decadic_context* context) {
  if (text == nullptr) return DECADIC_INVALID;
  return guarded([&] { parse(value_of(result), {text, length}, *context); });
}

decadic_status decadic_to_string(char* buffer, size_t size, size_t* length,
                                 const decadic_decimal* x) {
  // A buffer that may be too small is written only once the text is known to fit.
  if (size > static_cast<size_t>(value_of(x).digits() + decadic::max_text_overhead)) {
    return terminated(buffer, to_chars(buffer, buffer + size, value_of(x)).ptr, length);
  }
  return guarded([&] { return copy_out(buffer, size, length, to_string(value_of(x))); });
}

decadic_status decadic_to_plain_string(char* buffer, size_t size, size_t* length,
                                       const decadic_decimal* x) {
  const decadic::Decimal& value = value_of(x);
  if (size != 0 && is_finite(value) && std::abs(value.exponent()) < decadic::max_format_padding) {
    // This writes nothing unless the text fits.
    const auto [end, error] = to_chars(buffer, buffer + size - 1, value, std::chars_format::fixed);
    if (error == std::errc{}) return terminated(buffer, end, length);
  }
  return decadic_format(buffer, size, length, x, "f", DECADIC_HALF_EVEN);
}

decadic_status decadic_to_engineering_string(char* buffer, size_t size, size_t* length,
                                             const decadic_decimal* x) {
  return guarded(
      [&] { return copy_out(buffer, size, length, to_engineering_string(value_of(x))); });
}

decadic_status decadic_format(char* buffer, size_t size, size_t* length, const decadic_decimal* x,
                              const char* spec, decadic_rounding mode) {
  if (spec == nullptr) return DECADIC_INVALID;
  return decadic::c::guarded_in(mode, [&](decadic::Rounding rounding) {
    return copy_out(buffer, size, length, decadic::format(value_of(x), spec, rounding));
  });
}
