// Beyond the standard module: IEEE 754's encodings, and scaled integers.

#include "current.hpp"
#include "decadic/interchange.hpp"
#include "decadic/scaled_bytes.hpp"
#include "definitions.hpp"
#include "operand.hpp"

namespace decadic::python {
namespace {

Encoding encoding_named(PyObject* name) {
  // In the order of `Encoding`.
  static constexpr std::string_view names[]{"bid32", "bid64", "bid128", "dpd32", "dpd64", "dpd128"};
  const std::size_t index = index_among(names, name);
  if (index == std::size(names)) {
    fail(PyExc_ValueError, "the encoding must be 'bid' or 'dpd' with 32, 64 or 128, not %R", name);
  }
  return static_cast<Encoding>(index);
}

std::endian order_named(PyObject* name) {
  static constexpr std::string_view names[]{"little", "big"};
  const std::size_t index = index_among(names, name);
  if (index == std::size(names))
    fail(PyExc_ValueError, "byteorder must be 'little' or 'big', not %R", name);
  return index == 0 ? std::endian::little : std::endian::big;
}

/// The contents of any bytes-like object.
class Buffer {
 public:
  explicit Buffer(PyObject* object) { checked(PyObject_GetBuffer(object, &view_, PyBUF_SIMPLE)); }
  Buffer(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(&view_); }

  const void* data() const { return view_.buf; }
  std::size_t size() const { return view_.len; }

 private:
  Py_buffer view_;
};

/// With no values yet.
Ref new_bytes(Py_ssize_t size) { return Ref{PyBytes_FromStringAndSize(nullptr, size)}; }

PyObject* encoded(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"x", "encoding", "byteorder", "context"};
  const auto [number, name, order, given_context] = bind(arguments, names, 3);
  const Operand x{number};
  const Encoding encoding = encoding_named(name);
  Ref bytes = new_bytes(size_in_bytes(encoding));
  ContextState& context = given_or_current(given_context);
  to_bytes(PyBytes_AS_STRING(bytes.get()), *x, encoding, order_named(order), context.engine);
  return context.accept(context.engine.take_flags()) ? bytes.release() : nullptr;
}

PyObject* decoded(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"data", "encoding", "byteorder"};
  const auto [data, name, order] = bind(arguments, names, 3);
  const Encoding encoding = encoding_named(name);
  const Buffer bytes(data);
  if (bytes.size() != size_in_bytes(encoding)) {
    fail(PyExc_ValueError, "%U has %zu bytes, not %zu", name, size_in_bytes(encoding),
         bytes.size());
  }
  return new_number(from_bytes(bytes.data(), encoding, order_named(order))).release();
}

PyObject* scaled(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"x", "scale", "byteorder", "size"};
  const auto [number, count, name, length] = bind(arguments, names, 3);
  const Operand x{number};
  const int scale = int_argument(count);
  const std::endian order = order_named(name);
  if (!is_given(length)) {
    const auto bytes = to_scaled_bytes(*x, scale, order);
    if (!bytes) fail(PyExc_ValueError, "%.60R is not an integer at the scale %d", number, scale);
    return PyBytes_FromStringAndSize(reinterpret_cast<const char*>(bytes->data()),
                                     std::ssize(*bytes));
  }
  const int size = int_argument(length);
  Ref bytes = new_bytes(std::max(size, 0));
  if (size < 0 || !to_scaled_bytes(PyBytes_AS_STRING(bytes.get()), size, *x, scale, order)) {
    fail(PyExc_ValueError, "%.60R is not an integer of %d bytes at the scale %d", number, size,
         scale);
  }
  return bytes.release();
}

PyObject* unscaled(PyObject* /*module*/, const Arguments& arguments) {
  static constexpr std::string_view names[]{"data", "scale", "byteorder"};
  const auto [data, count, order] = bind(arguments, names, 3);
  const int scale = int_argument(count);
  const Buffer bytes(data);
  return new_number(from_scaled_bytes(bytes.data(), bytes.size(), scale, order_named(order)))
      .release();
}

}  // namespace

void define_bytes(Definitions& definitions) {
  Methods& module = definitions.module;
  module.add<encoded>(
      "to_bytes", "/, x, encoding, byteorder, context=None",
      "Return x in an encoding of IEEE 754: 'bid32', 'bid64', 'bid128', 'dpd32', 'dpd64' or "
      "'dpd128'.\n\n"
      "What the format cannot hold is rounded in the context's mode, and signals there.");
  module.add<decoded>("from_bytes", "/, data, encoding, byteorder",
                      "Return the number in an encoding of IEEE 754, exactly.");
  module.add<scaled>("to_scaled_bytes", "/, x, scale, byteorder, size=None",
                     "Return the integer x * 10 ** scale in two's complement, in size bytes or "
                     "else the fewest.\n\n"
                     "Raise ValueError if that is no integer or does not fit.");
  module.add<unscaled>("from_scaled_bytes", "/, data, scale, byteorder",
                       "Return an integer in two's complement, times 10 ** -scale, exactly.");
}

}  // namespace decadic::python
