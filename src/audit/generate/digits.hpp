#pragma once

#include <cstdint>
#include <string>

#include "audit/generate/random.hpp"

// Strings of digits that decimal arithmetic finds hard.
namespace decadic::audit::generate {

/// The digits in a limb or a vector lane of some library.
std::int64_t draw_limb_width(Random& random);

/// In [low, high], and half the time at or beside the edge of a limb, a word or a format.
/// Needs 0 < low <= high.
std::int64_t draw_length(Random& random, std::int64_t low, std::int64_t high);

/// Exactly `length` digits, the first not zero: uniform ones, runs, limbs, round numbers.
std::string draw_coefficient(Random& random, std::int64_t length);

/// At most `most` digits, at or beside a power of two or ten at which a word or a limb is full.
std::string draw_landmark(Random& random, std::int64_t most);

/// A limit of a machine integer, or its neighbour, or else one of the least integers.
std::string draw_machine_integer(Random& random);

/// At most `length` digits whose decimal or binary limbs are all full.
std::string draw_full_limbs(Random& random, std::int64_t length);

/// The `length` digits that a rounding drops: mostly a tie or nothing, or just beside either.
std::string draw_tail(Random& random, std::int64_t length);

/// `length` zeros and ones.
std::string draw_bits(Random& random, std::int64_t length);

}  // namespace decadic::audit::generate
