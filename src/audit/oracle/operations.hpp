#pragma once

#include <cstdint>
#include <string_view>

#include "audit/oracle/rounding.hpp"

// The specification's operations. No operand is a NaN unless a comment allows it: the caller has
// dealt with those.
namespace decadic::audit::oracle {

// arithmetic.cpp

/// a + b, both finite, with the gap between their exponents written out. A zero is positive.
Value exact_sum(const Value& a, const Value& b);
Value add(State& state, const Value& a, const Value& b);
Value exact_product(State& state, const Value& a, const Value& b);
Value multiply(State& state, const Value& a, const Value& b);
/// Takes NaNs.
Value fused_multiply_add(State& state, std::span<const Value, 3> operands);

// division.cpp

Value divide(State& state, const Value& a, const Value& b);
Value divide_integer(State& state, const Value& a, const Value& b);
Value remainder(State& state, const Value& a, const Value& b);
Value remainder_near(State& state, const Value& a, const Value& b);

// elementary.cpp

Value square_root(State& state, const Value& x);
Value exp(State& state, const Value& x);
Value ln(State& state, const Value& x);
Value log10(State& state, const Value& x);

// power.cpp

Value power(State& state, const Value& x, const Value& y);
Value power_modulo(State& state, const Value& x, const Value& y, const Value& modulus);

// quantum.cpp

Value quantize(State& state, const Value& x, const Value& pattern);
Value rescale(State& state, const Value& x, const Value& exponent);
Value reduce(State& state, const Value& x);
/// Takes NaNs.
Value trim(const Value& x);
Value to_integral_exact(State& state, const Value& x);
Value to_integral(State state, const Value& x);
Value scaleb(State& state, const Value& x, const Value& scale);
Value logb(State& state, const Value& x);
/// Takes NaNs.
bool same_quantum(const Value& a, const Value& b);

// places.cpp: the exact result, rounded once to the exponent -places.

Value round_to_places(State& state, const Value& x, std::int64_t places);
Value multiply_to_places(State& state, const Value& a, const Value& b, std::int64_t places);
Value divide_to_places(State& state, const Value& a, const Value& b, std::int64_t places);

// ordering.cpp: each comparison gives -1, 0 or 1.

int compare_magnitude(const Value& a, const Value& b);
int compare(const Value& a, const Value& b);
/// Takes NaNs.
int compare_total(const Value& a, const Value& b);
/// max (`side` 1) or min (`side` -1), of the magnitudes first if `by_magnitude`. Takes NaNs.
Value extreme(State& state, std::span<const Value, 2> operands, int side, bool by_magnitude);
/// next-minus if `downwards`, else next-plus.
Value neighbour(State state, const Value& x, bool downwards);
Value next_toward(State& state, const Value& x, const Value& target);

// digitwise.cpp

/// and, or, xor, or invert, which ignores b. Takes NaNs.
Value logical(State& state, Operation operation, const Value& a, const Value& b);
/// shift, or rotate if `wrap`.
Value shift(State& state, const Value& x, const Value& places, bool wrap);

}  // namespace decadic::audit::oracle
