#pragma once

#include <string>

#include "audit/model/case.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit::dectest {

/// `#` and the canonical DPD pattern in hex. Needs a number that fits the format as it stands.
std::string encode_dpd(const Number& number, Encoding format);

}  // namespace decadic::audit::dectest
