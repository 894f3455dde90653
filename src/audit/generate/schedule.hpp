#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "audit/generate/random.hpp"
#include "audit/model/claims.hpp"

namespace decadic::audit::generate {

/// The sizes of cases, in digits.
struct Sizes {
  static constexpr std::int64_t limit = 10'000'000;

  std::int64_t least = 1;
  /// If absent, 100,000; but 5,000 for exp, ln, log10 and the powers, over which common libraries
  /// take seconds beyond that.
  std::optional<std::int64_t> most;

  friend bool operator==(const Sizes&, const Sizes&) = default;
};

/// The endless, numbered cases of one operation. Case k depends on the seed, the sizes, the claim
/// and k alone.
class Stream {
 public:
  Stream(Operation operation, Claim claim, const Sizes& sizes, std::uint64_t seed);

  /// Each `attempt` gives another case of about the same size, for when one cannot be asked.
  Case at(std::uint64_t ordinal, unsigned attempt = 0) const;

 private:
  struct Band {
    std::int64_t low, high;
    std::uint64_t end;  ///< The sum of the shares up to and including this band's.
  };

  Operation operation_;
  Claim claim_;
  std::uint64_t seed_;
  std::vector<Band> bands_;
};

/// Interleaves operations, giving the richer ones more turns.
class Rota {
 public:
  struct Turn {
    std::size_t operation;  ///< An index into the operations given.
    std::uint64_t ordinal;  ///< How many turns it has had before.
  };

  /// Needs at least one operation.
  explicit Rota(std::span<const Operation> chosen);

  Turn at(std::uint64_t index) const;

 private:
  std::vector<Turn> cycle_;
  std::vector<std::uint64_t> turns_per_cycle_;
};

}  // namespace decadic::audit::generate
