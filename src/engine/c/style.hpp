#pragma once

#include <optional>

#include "decadic/decadic.h"
#include "decadic/money.hpp"

namespace decadic::c {

inline std::optional<AmountStyle> style_of(const decadic_amount_style* given) {
  if (given == nullptr) return std::nullopt;
  AmountStyle style;
  if (given->point != nullptr) style.point = given->point;
  if (given->group != nullptr) style.group = given->group;
  if (given->currency != nullptr) style.currency = given->currency;
  return style;
}

}  // namespace decadic::c
