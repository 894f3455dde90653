#include "audit/generate/schedule.hpp"

#include <algorithm>
#include <utility>

#include "audit/generate/digits.hpp"
#include "audit/generate/generator.hpp"

namespace decadic::audit::generate {
namespace {

bool is_costly(Operation operation) {
  constexpr EnumSet<Domain> costly{Domain::exponential, Domain::logarithm, Domain::power,
                                   Domain::modular};
  return costly.has(info(operation).domain);
}

/// Roughly what a case costs, in microseconds. A model, as measured times would not repeat.
std::uint64_t cost_of(Operation operation, std::uint64_t digits) {
  if (is_costly(operation)) return 40 + digits / 2 + digits * digits / 1000;
  return 6 + digits * std::bit_width(digits) / 200;
}

std::uint64_t turns_of(Operation operation) {
  if (is_costly(operation)) return 1;
  switch (info(operation).domain) {
    case Domain::sum:
    case Domain::product:
    case Domain::fused:
    case Domain::quotient: return 8;
    case Domain::integer_quotient:
    case Domain::root:
    case Domain::quantum:
    case Domain::places:
    case Domain::conversion: return 4;
    case Domain::any: return 1;
    default: return 2;
  }
}

/// Shares its operands or its context with the case before it, which shows a result that is
/// cached, or a flag that is kept, for too long.
Case echo_of(Case question, const Claim& claim, Random& random) {
  Context& context = question.context;
  if (random.one_in(2)) {
    question.operands.front() = std::to_string(random.between(1, 9));
  } else if (context.precision > 1 && claim.formats.empty() && random.one_in(2)) {
    --context.precision;
  } else {
    context.rounding = context.rounding == Rounding::floor ? Rounding::ceiling : Rounding::floor;
    context = nearest_context(claim, context);
  }
  return question;
}

}  // namespace

Stream::Stream(Operation operation, Claim claim, const Sizes& sizes, std::uint64_t seed)
    : operation_(operation), claim_(std::move(claim)), seed_(seed) {
  const std::int64_t most =
      std::max(sizes.most.value_or(is_costly(operation) ? 5'000 : 100'000), sizes.least);
  // Each doubling of the size gets the same time, so the long cases are few.
  std::uint64_t end = 0;
  for (std::int64_t low = sizes.least, edge = 5; low <= most; edge *= 2) {
    if (edge < low) continue;
    const std::int64_t high = edge + edge / 4 < most ? edge : most;
    end += (std::uint64_t{1} << 48) / cost_of(operation, high);
    bands_.push_back({low, high, end});
    low = high + 1;
  }
}

Case Stream::at(std::uint64_t ordinal, unsigned attempt) const {
  Random random{seed_, static_cast<std::uint64_t>(operation_), ordinal, attempt};
  if (ordinal % 64 == 63 && attempt == 0) return echo_of(at(ordinal - 1), claim_, random);
  // Steps of the golden ratio give each band its share in every stretch of the stream, which
  // independent draws would do only on average.
  const std::uint64_t phase = Random{seed_}.next() + ordinal * 0x9E3779B97F4A7C15;
  const auto point = static_cast<std::uint64_t>(__uint128_t{phase} * bands_.back().end >> 64);
  const Band& band = *std::ranges::upper_bound(bands_, point, {}, &Band::end);
  const std::int64_t size = draw_length(random, band.low, band.high);
  return draw_case(random, operation_, claim_, size, bands_.back().high);
}

Rota::Rota(std::span<const Operation> chosen) {
  for (const Operation operation : chosen) turns_per_cycle_.push_back(turns_of(operation));
  for (std::uint64_t round = 0; round < std::ranges::max(turns_per_cycle_); ++round) {
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      if (round < turns_per_cycle_[i]) cycle_.push_back({i, round});
    }
  }
}

Rota::Turn Rota::at(std::uint64_t index) const {
  Turn turn = cycle_[index % cycle_.size()];
  turn.ordinal += index / cycle_.size() * turns_per_cycle_[turn.operation];
  return turn;
}

}  // namespace decadic::audit::generate
