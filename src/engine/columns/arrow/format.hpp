#pragma once

// Arrow's types, as its schemas spell them.

#include <stdexcept>
#include <string>

#include "decadic/arrow_abi.h"
#include "decadic/columns.hpp"

namespace decadic::columns::arrow {

/// A sound column whose type the function does not take.
class WrongType : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

[[noreturn, gnu::cold]] void refuse_malformed(const std::string& cause);

enum class Kind : std::uint8_t { number, float64, text, boolean };

struct Format {
  Kind kind;
  Type type{};          ///< Of numbers.
  TextLayout layout{};  ///< Of text.
};

/// Throws WrongType unless the schema is of that kind.
Format read_format(const ArrowSchema& schema, Kind kind);
/// The format string of a result.
std::string spelling_of(const Format& format);
/// As in "decimal128(15, 2)" or "string".
std::string name_of(const Format& format);

}  // namespace decadic::columns::arrow
