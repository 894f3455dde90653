#pragma once

#include <utility>

#include "decadic/arrow_abi.h"

namespace decadic::columns::arrow {

/// An ArrowSchema, ArrowArray or ArrowArrayStream that releases itself.
template <class Struct>
class Owned {
 public:
  Owned() = default;
  /// Takes it over, and marks `source` as released.
  explicit Owned(Struct& source) noexcept : value_(source) { source.release = nullptr; }
  Owned(Owned&& other) noexcept : Owned(other.value_) {}
  ~Owned() {
    if (value_.release != nullptr) value_.release(&value_);
  }

  Struct& operator*() { return value_; }
  Struct* get() { return &value_; }

 private:
  Struct value_{};
};

}  // namespace decadic::columns::arrow
