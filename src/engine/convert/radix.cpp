// A long number is halved at a power of two, by one decimal product or division, until Horner's
// rule is faster. So the cost is that of a product times the logarithm of the length.

#include "engine/convert/radix.hpp"

#include <vector>

#include "engine/natural/add.hpp"
#include "engine/natural/divide.hpp"
#include "engine/word/divide.hpp"

namespace decadic::detail {
namespace {

// The most words of a part for Horner's rule, whose step is a division inward and a product
// outward. A whole number may have twice as many, since halving starts with a table of powers.
constexpr std::size_t direct_words_in = 24;
constexpr std::size_t direct_words_out = 256;

Natural horner_in(std::span<const U64> words) {
  // A word has under 19.27 digits, which is 15/14 of a limb.
  Natural x = Natural::with_size(words.size() + words.size() / 14 + 1);
  std::size_t size = 0;
  for (std::size_t i = words.size(); i-- != 0;) {
    U64 carry = words[i];
    for (std::size_t j = 0; j < size; ++j) {
      const Division<U64> step = divided(joined(x[j], carry), limb_base);
      x[j] = step.remainder;
      carry = step.quotient;
    }
    for (; carry != 0; carry /= limb_base) x[size++] = carry % limb_base;
  }
  x.resize(size);
  return x;
}

void horner_out(std::span<U64> words, Limbs x) {
  std::size_t size = 0;
  for (std::size_t i = x.size(); i-- != 0;) {
    U64 carry = x[i];
    for (U64& word : words.first(size)) {
      const U128 step = product(word, limb_base) + carry;
      word = low_half(step);
      carry = high_half(step);
    }
    if (carry != 0) words[size++] = carry;
  }
}

/// Where a number of some length is split, and then its parts, and theirs.
class Halving {
 public:
  /// Parts of up to `direct` words are not split. Needs words > direct.
  Halving(std::size_t words, std::size_t direct) {
    std::size_t levels = 0;
    for (; words > direct; words = (words + 1) / 2) ++levels;
    least_ = words;
    std::vector<U64> unit(least_ + 1);
    unit.back() = 1;
    powers_.push_back(from_binary(unit));
    while (powers_.size() < levels) powers_.push_back(product(powers_.back(), powers_.back()));
  }

  Natural join(std::span<const U64> words) const {
    if (words.size() <= least_) return horner_in(words);
    const std::size_t level = level_of(words.size());
    const Natural high = join(words.subspan(least_ << level));
    return sum(product(high, powers_[level]), join(words.first(least_ << level)));
  }

  void split(std::span<U64> words, Limbs x) const {
    if (words.size() <= least_) return horner_out(words, x);
    const std::size_t level = level_of(words.size());
    const Division<Natural> parts = divided(x, powers_[level]);
    split(words.first(least_ << level), parts.remainder);
    split(words.subspan(least_ << level), parts.quotient);
  }

 private:
  /// The highest level whose power is below 2^(64 * words).
  std::size_t level_of(std::size_t words) const { return top_bit(U64{(words - 1) / least_}); }

  std::size_t least_;
  std::vector<Natural> powers_;  ///< 2^(64 * (least_ << level)).
};

}  // namespace

Natural from_binary(std::span<const U64> words) {
  if (words.size() <= 2 * direct_words_in) return horner_in(words);
  return Halving(words.size(), direct_words_in).join(words);
}

void to_binary(std::span<U64> words, Limbs x) {
  // A limb is less than a word, so no more words are in use than limbs.
  words = words.first(std::min(words.size(), x.size()));
  if (words.size() <= 2 * direct_words_out) return horner_out(words, x);
  Halving(words.size(), direct_words_out).split(words, x);
}

}  // namespace decadic::detail
