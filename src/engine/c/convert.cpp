// Integers, doubles and encodings.

#include "decadic/convert.hpp"

#include "decadic/interchange.hpp"
#include "decadic/postgres.hpp"
#include "decadic/scaled_bytes.hpp"
#include "engine/c/bridge.hpp"

using decadic::c::guarded;
using decadic::c::is_listed;
using decadic::c::value_of;

namespace {

template <class Result, class Integer>
decadic_status store_integer(Result* result, std::optional<Integer> value) {
  if (!value) return DECADIC_OUT_OF_RANGE;
  *result = std::bit_cast<Result>(*value);
  return DECADIC_OK;
}

bool is_layout(const decadic_encoding& encoding, const decadic_endian& order) {
  return is_listed(encoding, DECADIC_DPD128) && is_listed(order, DECADIC_BIG_ENDIAN);
}

std::endian endian_of(decadic_endian order) {
  return order == DECADIC_BIG_ENDIAN ? std::endian::big : std::endian::little;
}

}  // namespace

void decadic_from_int64(decadic_decimal* result, int64_t value) { value_of(result) = value; }
void decadic_from_uint64(decadic_decimal* result, uint64_t value) { value_of(result) = value; }

decadic_status decadic_to_int64(int64_t* result, const decadic_decimal* x) {
  return store_integer(result, decadic::to_integer<int64_t>(value_of(x)));
}
decadic_status decadic_to_uint64(uint64_t* result, const decadic_decimal* x) {
  return store_integer(result, decadic::to_integer<uint64_t>(value_of(x)));
}

void decadic_from_scaled_int64(decadic_decimal* result, int64_t unscaled, int scale) {
  value_of(result) = decadic::from_scaled_integer(unscaled, scale);
}
decadic_status decadic_from_scaled_integer(decadic_decimal* result, decadic_int128 unscaled,
                                           int scale) {
  return guarded([&] {
    value_of(result) =
        decadic::from_scaled_integer(std::bit_cast<decadic::Int128>(unscaled), scale);
  });
}
decadic_status decadic_to_scaled_integer(decadic_int128* result, const decadic_decimal* x,
                                         int scale, int precision) {
  return store_integer(result, to_scaled_integer(value_of(x), scale, precision));
}

decadic_status decadic_from_double_exact(decadic_decimal* result, double value) {
  return guarded([&] { value_of(result) = decadic::from_double_exact(value); });
}
void decadic_from_double_shortest(decadic_decimal* result, double value) {
  value_of(result) = decadic::from_double_shortest(value);
}
void decadic_from_float_shortest(decadic_decimal* result, float value) {
  value_of(result) = decadic::from_double_shortest(value);
}
decadic_status decadic_to_float(float* result, const decadic_decimal* x) {
  return guarded([&] { *result = to_float(value_of(x)); });
}
decadic_status decadic_to_double(double* result, const decadic_decimal* x) {
  return guarded([&] { *result = to_double(value_of(x)); });
}

decadic_status decadic_to_bytes(void* bytes, const decadic_decimal* x, decadic_encoding encoding,
                                decadic_endian order, decadic_context* context) {
  if (!is_layout(encoding, order)) return DECADIC_INVALID;
  return guarded([&] {
    to_bytes(bytes, value_of(x), static_cast<decadic::Encoding>(encoding), endian_of(order),
             *context);
  });
}
decadic_status decadic_from_bytes(decadic_decimal* result, const void* bytes,
                                  decadic_encoding encoding, decadic_endian order) {
  if (!is_layout(encoding, order)) return DECADIC_INVALID;
  value_of(result) = from_bytes(bytes, static_cast<decadic::Encoding>(encoding), endian_of(order));
  return DECADIC_OK;
}

decadic_status decadic_to_scaled_bytes(void* bytes, size_t size, const decadic_decimal* x,
                                       int scale, decadic_endian order, int precision) {
  if (!is_listed(order, DECADIC_BIG_ENDIAN)) return DECADIC_INVALID;
  return guarded([&] {
    const bool fits = to_scaled_bytes(bytes, size, value_of(x), scale, endian_of(order), precision);
    return fits ? DECADIC_OK : DECADIC_OUT_OF_RANGE;
  });
}
decadic_status decadic_from_scaled_bytes(decadic_decimal* result, const void* bytes, size_t size,
                                         int scale, decadic_endian order) {
  if (!is_listed(order, DECADIC_BIG_ENDIAN)) return DECADIC_INVALID;
  return guarded(
      [&] { value_of(result) = decadic::from_scaled_bytes(bytes, size, scale, endian_of(order)); });
}

decadic_status decadic_to_postgres_numeric(void* bytes, size_t size, size_t* length,
                                           const decadic_decimal* x) {
  return guarded([&] {
    *length = to_postgres_numeric(bytes, size, value_of(x));
    return *length <= size ? DECADIC_OK : DECADIC_OUT_OF_RANGE;
  });
}
decadic_status decadic_from_postgres_numeric(decadic_decimal* result, const void* bytes,
                                             size_t size) {
  return guarded([&] { value_of(result) = decadic::from_postgres_numeric(bytes, size); });
}
