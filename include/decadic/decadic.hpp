#pragma once

#if __cplusplus < 202002L
#error "decadic needs C++20: compile with -std=c++20 or later"
#else

#include "decadic/by_value.hpp"
#include "decadic/conditions.hpp"
#include "decadic/context.hpp"
#include "decadic/convert.hpp"
#include "decadic/decimal.hpp"
#include "decadic/format.hpp"
#include "decadic/hash.hpp"
#include "decadic/interchange.hpp"
#include "decadic/limits.hpp"
#include "decadic/literals.hpp"
#include "decadic/local_context.hpp"
#include "decadic/math.hpp"
#include "decadic/money.hpp"
#include "decadic/operations.hpp"
#include "decadic/operators.hpp"
#include "decadic/places.hpp"
#include "decadic/postgres.hpp"
#include "decadic/runtime.hpp"
#include "decadic/scaled_bytes.hpp"
#include "decadic/text.hpp"
#include "decadic/trap.hpp"

#endif
