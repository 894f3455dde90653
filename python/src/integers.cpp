#include "integers.hpp"

#include <vector>

#include "decadic/convert.hpp"
#include "decadic/scaled_bytes.hpp"

namespace decadic::python {
namespace {

// Little-endian two's complement. CPython made these conversions public in 3.13.

std::size_t size_as_bytes(PyObject* integer) {
#if PY_VERSION_HEX >= 0x030D0000
  return checked(PyLong_AsNativeBytes(integer, nullptr, 0, Py_ASNATIVEBYTES_LITTLE_ENDIAN));
#else
  return _PyLong_NumBits(integer) / 8 + 1;
#endif
}

void write_bytes(void* bytes, std::size_t size, PyObject* integer) {
#if PY_VERSION_HEX >= 0x030D0000
  checked(PyLong_AsNativeBytes(integer, bytes, size, Py_ASNATIVEBYTES_LITTLE_ENDIAN));
#else
  checked(_PyLong_AsByteArray(reinterpret_cast<PyLongObject*>(integer),
                              static_cast<unsigned char*>(bytes), size, 1, 1));
#endif
}

PyObject* int_from_bytes(const void* bytes, std::size_t size) {
#if PY_VERSION_HEX >= 0x030D0000
  return PyLong_FromNativeBytes(bytes, size, Py_ASNATIVEBYTES_LITTLE_ENDIAN);
#else
  return _PyLong_FromByteArray(static_cast<const unsigned char*>(bytes), size, 1, 1);
#endif
}

}  // namespace

Decimal from_wide_int(PyObject* integer) {
  int overflow = 0;
  const long long word = PyLong_AsLongLongAndOverflow(integer, &overflow);
  if (overflow == 0) return Decimal{word};
  const std::size_t size = size_as_bytes(integer);
  if (Int128 wide = 0; size <= sizeof wide) {
    write_bytes(&wide, sizeof wide, integer);
    return Decimal{wide};
  }
  std::vector<std::uint8_t> bytes(size);
  write_bytes(bytes.data(), size, integer);
  return from_scaled_bytes(bytes.data(), size, 0, std::endian::little);
}

PyObject* new_wide_int(const Decimal& x) {
  if (const auto wide = fields_of(x).is_long() ? std::nullopt : to_integer<Int128>(x)) {
    return int_from_bytes(&*wide, sizeof *wide);
  }
  const std::vector<std::uint8_t> bytes = *to_scaled_bytes(x, 0, std::endian::little);
  return int_from_bytes(bytes.data(), bytes.size());
}

}  // namespace decadic::python
