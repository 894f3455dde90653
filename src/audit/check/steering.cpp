#include "audit/check/steering.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string_view>

#include "audit/generate/random.hpp"
#include "audit/model/cause.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit::check {
namespace {

// clang-format off
enum class Aspect : std::uint8_t {
  whole, rounding, clamp, precision, condition, circumstance, kind, negative, length, exponent,
  first_digits, last_digits, inner_digits, last_letters,
};
// clang-format on

/// Gives `mark` the integer itself if it is small, and each power of two that it reaches.
void mark_magnitude(Aspect aspect, std::int64_t value, const auto& mark) {
  constexpr std::int64_t small = 40;
  if (std::abs(value) <= small) mark(aspect, value);
  const std::int64_t width = std::bit_width(static_cast<std::uint64_t>(std::abs(value)));
  for (std::int64_t bits = 4; bits <= width; ++bits) {
    mark(aspect, value < 0 ? -small - bits : small + bits);
  }
}

void mark_operand(const std::string& text, const auto& mark) {
  const std::optional<Number> number = parse_number(text);
  mark(Aspect::kind, number ? static_cast<int>(number->kind) : -1);
  if (!number) return;
  mark(Aspect::negative, number->negative);
  mark_magnitude(Aspect::length, number->length(), mark);
  mark_magnitude(Aspect::exponent, number->exponent, mark);
  const std::string_view digits = number->digits;
  const std::hash<std::string_view> hash;
  for (std::size_t count = 1; count <= std::min<std::size_t>(digits.size(), 3); ++count) {
    mark(Aspect::first_digits, hash(digits.substr(0, count)));
    mark(Aspect::last_digits, hash(digits.substr(digits.size() - count)));
  }
  for (std::size_t count = 2; count <= std::min<std::size_t>(text.size(), 3); ++count) {
    mark(Aspect::last_letters, hash(std::string_view(text).substr(text.size() - count)));
  }
  for (std::size_t i = 0; i + 3 <= std::min<std::size_t>(digits.size(), 48); ++i) {
    mark(Aspect::inner_digits, hash(digits.substr(i, 3)));
  }
}

}  // namespace

Steering::Marks Steering::marks_of(const Case& question, const Outcome& expected) {
  Marks marks;
  const auto slot_of = [](std::uint64_t scope, std::uint64_t place, Aspect aspect,
                          std::uint64_t value) {
    return static_cast<std::uint32_t>(
        Random{scope << 16 | place << 8 | static_cast<std::uint64_t>(aspect), value}.next() %
        slots);
  };
  // Each mark counts among all cases, and among those of its operation.
  const std::array<std::uint64_t, 2> scopes{0, 1 + static_cast<std::uint64_t>(question.operation)};
  const std::array wholes{slot_of(0, 0, Aspect::whole, 0), slot_of(scopes[1], 0, Aspect::whole, 0)};
  const auto mark_at = [&](std::uint64_t place, Aspect aspect, std::uint64_t value) {
    for (const std::size_t i : {0, 1}) {
      marks.push_back({slot_of(scopes[i], place, aspect, value), wholes[i]});
    }
  };
  const auto mark = [&](Aspect aspect, std::uint64_t value) { mark_at(0, aspect, value); };
  mark(Aspect::whole, 0);
  mark(Aspect::rounding, static_cast<int>(question.context.rounding));
  mark(Aspect::clamp, question.context.clamp);
  mark(Aspect::circumstance, static_cast<int>(circumstance_of(question, expected)));
  mark_magnitude(Aspect::precision, question.context.precision, mark);
  for (std::size_t i = 0; i < condition_names.size(); ++i) {
    if (expected.conditions.has(static_cast<Condition>(i))) mark(Aspect::condition, i);
  }
  // An operand's marks count for any operand, and most of them for that one too.
  std::uint64_t place = 0;
  for (const std::string& operand : question.used_operands()) {
    ++place;
    mark_operand(operand, [&](Aspect aspect, std::uint64_t value) {
      mark(aspect, value);
      if (aspect != Aspect::inner_digits) mark_at(place, aspect, value);
    });
  }
  std::ranges::sort(marks);
  marks.erase(std::ranges::unique(marks).begin(), marks.end());
  return marks;
}

void Steering::note(const Case& question, const Outcome& expected, bool troublesome) {
  if (troublesome) troubled_ = true;
  if (!troubled_) return;
  Marks marks = marks_of(question, expected);
  for (const Mark& mark : marks) asked_[mark.slot].fetch_add(1, std::memory_order_relaxed);
  const auto is_avoided = [this](const Mark& mark) { return avoided_[mark.slot].load(); };
  if (troublesome && std::ranges::none_of(marks, is_avoided)) explain(std::move(marks));
}

bool Steering::avoids(const Case& question, const Outcome& expected) const {
  return steers_ && std::ranges::any_of(marks_of(question, expected), [this](const Mark& mark) {
           return avoided_[mark.slot].load();
         });
}

// A mark's weight is its troubles times their share of its cases, so it takes 3 troubles in 9
// cases, or 10 in 100. The mark must also be a minority's, and its share must stand out.
void Steering::explain(Marks trouble) {
  const std::lock_guard lock(mutex_);
  unexplained_.push_back(std::move(trouble));
  const auto troubles_with = [this](const Mark& mark) {
    return static_cast<double>(std::ranges::count_if(
        unexplained_, [&](const Marks& marks) { return std::ranges::binary_search(marks, mark); }));
  };
  const auto weight_of = [&](const Mark& mark) {
    const double troubles = troubles_with(mark);
    const double share = troubles / asked_[mark.slot];
    const double usual_share = troubles_with({mark.whole, mark.whole}) / asked_[mark.whole];
    const bool telling = troubles >= 3 && asked_[mark.slot] <= 0.6 * asked_[mark.whole] &&
                         share >= std::min(3 * usual_share, 0.5);
    return telling ? troubles * share : 0;
  };
  const Mark best = std::ranges::max(unexplained_.back(), {}, weight_of);
  if (weight_of(best) < 1) return;
  avoided_[best.slot] = steers_ = true;
  std::erase_if(unexplained_,
                [&](const Marks& marks) { return std::ranges::binary_search(marks, best); });
}

}  // namespace decadic::audit::check
