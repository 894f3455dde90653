#pragma once

// The column functions, with results that they allocate. C and Python both call these.

#include "engine/columns/arrow/array.hpp"

namespace decadic::columns::arrow {

/// A function of two operands, with the rule for its result's type.
struct Arithmetic {
  Type (*type)(const Operand&, const Operand&, Wanted);
  std::size_t (*compute)(const Output&, const Operand&, const Operand&, Options);

  Result operator()(const Operand& a, const Operand& b, Wanted wanted, Options options) const;
};

inline constexpr Arithmetic add{sum_type, columns::add};
inline constexpr Arithmetic subtract{sum_type, columns::subtract};
inline constexpr Arithmetic multiply{product_type, columns::multiply};
inline constexpr Arithmetic divide{quotient_type, columns::divide};
inline constexpr Arithmetic remainder{remainder_type, columns::remainder};

using Comparison = std::size_t(Bits, const Operand&, const Operand&);
Result compare(Comparison* comparison, const Operand& a, const Operand& b);

Result negate(const Column& a);
Result abs(const Column& a);
Result round(const Column& a, int places, Rounding mode);
Result cumulative_sum(const Column& a);
Result sum_by(const Column& a, const Column& groups, std::size_t count);

Result cast_to(const Column& a, Type type, Options options);
Result cast(const Column& a, int precision, int scale, Options options);
Result parse(std::span<const TextChunk> text, int precision, int scale, Options options,
             const std::optional<AmountStyle>& style);
Result from_float64(std::span<const Chunk> doubles, int precision, int scale, Options options);
/// With 64-bit offsets only if the text might pass 2 GiB.
Result to_string(const Column& a);
Result to_float64(const Column& a);

}  // namespace decadic::columns::arrow
