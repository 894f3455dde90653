#pragma once

#include "decadic/by_value.hpp"
#include "decadic/conditions.hpp"
#include "decadic/context.hpp"
#include "decadic/decimal.hpp"
#include "decadic/interchange.hpp"
#include "decadic/operations.hpp"
#include "decadic/operators.hpp"
#include "decadic/runtime.hpp"
#include "decadic/text.hpp"
#include "decadic/trap.hpp"
