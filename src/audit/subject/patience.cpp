#include "audit/subject/patience.hpp"

#include <algorithm>
#include <bit>

namespace decadic::audit {
namespace {

/// Longer than a busy machine usually keeps a process waiting.
constexpr Seconds least_allowance{0.05};
/// How many times its usual time a case may take.
constexpr double usual_margin = 20;
/// What a case of up to 64 digits is taken to cost, until one has been seen.
constexpr Seconds assumed_time{5e-6};
constexpr std::size_t assumed_band = 6;

std::size_t band_of(const Case& question) {
  auto length = static_cast<std::uint64_t>(question.context.precision);
  for (const std::string& operand : question.operands) length += operand.size();
  return std::bit_width(length);
}

}  // namespace

void Patience::note_answer(const Case& question, Seconds taken) {
  Band& band = bands_[static_cast<std::size_t>(question.operation)][band_of(question)];
  band.total += taken;
  ++band.answers;
}

Seconds Patience::allowance(const Case& question) const {
  const auto& bands = bands_[static_cast<std::size_t>(question.operation)];
  Seconds usual = assumed_time;
  for (std::size_t i = 0, last = band_of(question); i <= last; ++i) {
    if (bands[i].answers > 0) {
      usual = bands[i].total / static_cast<double>(bands[i].answers);
    } else if (i > assumed_band) {
      usual *= 4;  // A length not yet seen is taken to cost as schoolbook arithmetic does.
    }
  }
  return std::max(least_allowance, start_) + usual_margin * usual;
}

}  // namespace decadic::audit
