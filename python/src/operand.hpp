#pragma once

#include "integers.hpp"
#include "number.hpp"

namespace decadic::python {

/// Sets `fields` and returns true for a Decimal itself or a compact int. They hold no share.
[[gnu::always_inline]] inline bool peek(detail::Fields& fields, PyObject* object) {
  if (is_plain_number(object)) [[likely]] {
    fields = fields_of(value_of(object));
    return true;
  }
  const auto word = small_int(object);
  if (word) fields = fields_of(Decimal{*word});
  return word.has_value();
}

/// Whether both are one word without a sign, at one exponent, as most amounts in a list are.
inline bool are_alike(const detail::Fields& a, const detail::Fields& b) {
  return (a.high | b.high | a.tag | b.tag | (a.exponent ^ b.exponent)) == 0;
}

/// An argument as a number, if it is a Decimal, an int, or a Decimal of the standard module.
class Operand {
 public:
  [[gnu::always_inline]] explicit Operand(PyObject* object) : object_(object) {
    if (is_plain_number(object)) [[likely]] {
      value_ = &value_of(object);
    } else if (PyLong_Check(object)) {
      converted_ = from_int(object);
    } else {
      convert_other();
    }
  }
  Operand(const Operand&) = delete;

  explicit operator bool() const { return value_ != nullptr; }

  /// Raises TypeError if it is no number.
  const Decimal& operator*() const {
    if (value_ == nullptr) [[unlikely]] {
      set_conversion_error(object_);
      throw PythonError{};
    }
    return *value_;
  }

  [[gnu::cold]] static void set_conversion_error(PyObject* object);

 private:
  void convert_other();

  PyObject* object_;
  Decimal converted_;
  const Decimal* value_ = &converted_;
};

}  // namespace decadic::python
