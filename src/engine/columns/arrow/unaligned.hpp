#pragma once

#include <cstddef>
#include <cstring>

namespace decadic::columns::arrow {

/// An element of an array that may have any alignment.
template <class Value>
Value element(const void* array, std::size_t index) {
  Value value;
  std::memcpy(&value, static_cast<const char*>(array) + index * sizeof value, sizeof value);
  return value;
}

}  // namespace decadic::columns::arrow
