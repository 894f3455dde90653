#include "audit/generate/stage.hpp"

#include <algorithm>
#include <utility>

#include "audit/generate/digits.hpp"
#include "audit/generate/exact.hpp"
#include "audit/generate/generator.hpp"

namespace decadic::audit::generate {
namespace {

constexpr std::array all_formats{Encoding::decimal32, Encoding::decimal64, Encoding::decimal128};

Rounding draw_rounding(Random& random, const Claim& claim) {
  for (;;) {
    const auto rounding = static_cast<Rounding>(random.below(rounding_names.size()));
    if (claim.roundings.has(rounding) || claim.roundings.empty()) return rounding;
  }
}

}  // namespace

Stage::Stage(Random& source, const Claim& subject_claim, std::int64_t size,
             std::int64_t most_digits)
    : random(source),
      claim(subject_claim),
      size_(size),
      most_digits_(most_digits),
      limb_width_(source.one_in(4) ? draw_limb_width(source) : 1) {
  if (is_fixed()) {
    context = context_of(random.pick(claim.formats));
    size_ = std::min(size_, 2 * context.precision);
  } else {
    if (claim.bounds.digits() > 0) size_ = std::min(size_, claim.bounds.digits());
    draw_precision();
    draw_limits();
  }
  context.rounding = draw_rounding(random, claim);
  context = nearest_context(claim, context);
}

void Stage::draw_precision() {
  if (claim.length == Length::digits) {
    context.precision = claim.length_count;
    return;
  }
  if (claim.length == Length::longest && claim.bounds.digits() > 1) {
    context.precision = claim.bounds.digits() - random.between(0, 1);
    return;
  }
  switch (random.below(10)) {
    case 0 ... 3: context.precision = draw_length(random, 1, size_); break;
    case 4: context.precision = size_ / 2 + random.between(0, 1); break;
    case 5: context.precision = size_ + random.log_between(1, size_ + 1); break;
    default: context.precision = size_;
  }
  context.precision = std::max<std::int64_t>(
      std::min({in_limbs(context.precision), most_digits_, claim.max_precision}), 1);
}

void Stage::draw_limits() {
  if (!has(Feature::exponent_limits)) return;
  const Context format = context_of(random.pick(all_formats));
  if (format.precision <= std::min(size_, claim.max_precision) && size_ <= 80 && random.one_in(8)) {
    context = format;
    return;
  }
  context.clamp = random.one_in(4);
  if (random.one_in(4)) return;
  context.emax = random.one_in(2) ? random.pick({9, 99, 384, 999, 6144, 999'999, 999'999})
                                  : random.log_between(1, 20 * size_ + 20) - 1;
  switch (random.below(5)) {
    case 0: context.emin = 1 - random.log_between(1, 20 * size_ + 20); break;
    case 1 ... 2: context.emin = std::min<std::int64_t>(1 - context.emax, 0); break;
    default: context.emin = -context.emax;
  }
  if (clamps_integers(context)) context.emax += context.precision;
}

void Stage::make_room(std::int64_t digits) {
  if (is_fixed() || digits <= precision()) return;
  context.precision = std::min(digits, most_digits_);
  if (clamps_integers(context)) context.emax += context.precision;
  context = nearest_context(claim, context);
}

std::int64_t Stage::kept_digits(std::int64_t adjusted) const {
  if (claim.length == Length::places)
    return std::min(adjusted + claim.length_count + 1, most_digits_);
  return std::min(precision(), adjusted - etiny() + 1);
}

std::int64_t Stage::in_limbs(std::int64_t length) {
  if (limb_width_ == 1 || limb_width_ > size_ + 1) return length;
  const std::int64_t limbs = std::max<std::int64_t>((length + limb_width_ / 2) / limb_width_, 1);
  return limbs * limb_width_ + random.pick({-1, 0, 0, 0, 0, 1, 1});
}

std::int64_t Stage::length() {
  std::int64_t length = size_;
  switch (random.below(16)) {
    case 0 ... 2: length = precision(); break;
    case 3 ... 4: length = precision() + random.pick({-2, -1, -1, 1, 1, 2}); break;
    case 5 ... 6: length = random.between(1, 3); break;
    case 7: length = draw_length(random, 1, std::min<std::int64_t>(size_, 40)); break;
    case 8 ... 11: length = draw_length(random, 1, size_); break;
    default: break;
  }
  return std::clamp<std::int64_t>(in_limbs(length), 1, most_digits_);
}

bool Stage::goes_far() { return has(Feature::exponent_limits) || random.one_in(1000); }

std::int64_t Stage::far_distance() {
  if (!goes_far()) return random.log_between(1, 1000);
  if (!random.one_in(4)) return random.log_between(1, 2 * (context.emax - etiny()) + 2);
  const std::int64_t wraps = std::int64_t{1} << random.pick({7, 8, 15, 16, 31, 32});
  return wraps + random.between(-2, 2);
}

std::int64_t Stage::place() {
  if (claim.bounds.any()) return place_in_bounds();
  const std::uint64_t choice = random.below(24);
  if (choice < 8 && goes_far()) {
    switch (choice) {
      case 0 ... 1: return context.emax + random.pick({-1, 0, 0, 0, 1});
      case 2: return context.emax - random.between(0, precision());
      case 3: return context.emin + random.pick({-1, -1, 0});
      case 4 ... 5: return context.emin - random.between(1, precision());
      case 6: return etiny() + random.between(-3, 1);
      default: return random.between(etiny(), context.emax);
    }
  }
  if (choice == 8) {
    const std::int64_t distance = far_distance();
    return random.one_in(2) ? distance : -distance;
  }
  const std::int64_t reach = random.pick<std::int64_t>({2, 8, 8, size_ + 2, size_ + 8, 400});
  return random.between(std::max(-reach, context.emin), std::min(reach, context.emax));
}

std::int64_t Stage::gap() {
  switch (random.below(10)) {
    case 0: return 0;
    case 1: return random.between(1, 4);
    case 2 ... 4: return std::max<std::int64_t>(precision() + random.between(-2, 3), 0);
    case 5: return far_distance();
    case 6: return size_ + random.between(-1, 3);
    default: return in_limbs(draw_length(random, 1, 2 * size_ + 20));
  }
}

Number Stage::coefficient(std::int64_t length) {
  return {.negative = random.one_in(2), .digits = draw_coefficient(random, length)};
}

Number Stage::coefficient() {
  if (size_ == claim.bounds.digits() && random.one_in(12)) return placed(bound(), size_ - 1);
  if (!random.one_in(10)) return coefficient(length());
  return {.negative = random.one_in(2), .digits = draw_landmark(random, size_)};
}

Number Stage::operand() {
  Number number = coefficient();
  return random.one_in(8) ? number : placed(std::move(number), place());
}

Number Stage::hard_to_round(std::int64_t kept, std::int64_t unit) {
  std::string digits;
  if (kept > 0) {
    // Nines carry all the way; 05up asks about a last 0 or 5.
    digits = random.one_in(6) ? std::string(kept, '9') : draw_coefficient(random, kept);
    if (kept > 1 && random.one_in(4)) digits.back() = random.pick({'0', '4', '5', '9'});
  }
  const std::int64_t room = std::min(size_ + 20, most_digits_ - std::ssize(digits));
  const std::int64_t dropped =
      room < 2 || random.one_in(4) ? 1 : (random.one_in(8) ? room : draw_length(random, 1, room));
  digits += draw_tail(random, dropped);
  Number number = number_of(std::move(digits), unit + std::min<std::int64_t>(kept, 0) - dropped);
  if (number.is_zero()) number.digits.front() = '5';
  number.negative = random.one_in(2);
  return number;
}

Number Stage::hard_result(std::int64_t adjusted) {
  const std::int64_t kept = kept_digits(adjusted);
  return hard_to_round(kept, adjusted - kept + 1);
}

Number Stage::target(std::int64_t adjusted) {
  return random.one_in(4) ? placed(coefficient(), adjusted) : hard_result(adjusted);
}

Number Stage::zero() { return {.digits = "0", .exponent = random.one_in(4) ? 0 : place()}; }

Number Stage::nan() {
  const bool signals = has(Feature::signaling_nans) && random.one_in(2);
  Number number{.kind = signals ? Number::Kind::signaling_nan : Number::Kind::quiet_nan,
                .digits = {}};
  if (has(Feature::payloads) && !random.one_in(3)) {
    number.digits = draw_coefficient(random, length());
  }
  return number;
}

Number Stage::extreme() {
  switch (random.below(4)) {
    case 0: return placed(number_of(std::string(precision(), '9')), context.emax);
    case 1: return number_of(std::string(precision(), '9'), etiny() - random.between(0, 1));
    case 2: return placed(integer(1), random.pick({context.emin, context.emax}));
    default: return placed(integer(1), etiny());
  }
}

Number Stage::special(Special kind) {
  Number number;
  if (kind == Special::infinity && has(Feature::infinities)) {
    number.kind = Number::Kind::infinite;
  } else if (kind == Special::nan && has(Feature::nans)) {
    number = nan();
  } else if (kind == Special::extreme && has(Feature::exponent_limits)) {
    number = extreme();
  } else if (kind == Special::extreme && claim.bounds.any() && goes_to_bound()) {
    number = bound();
  } else if (kind == Special::small_and_round) {
    number = integer(random.pick({1, 1, 1, 2, 3, 5}));
    number.exponent = random.pick({-1, 0, 0, 0, 1});
    if (random.one_in(2)) number = cohort(number);
  } else {
    number = zero();
  }
  number.negative = random.one_in(2);
  return number;
}

Number Stage::cohort(Number number) {
  if (random.one_in(2)) {
    const std::int64_t zeros = random.one_in(2) ? 1 : draw_length(random, 1, size_);
    return padded(std::move(number), zeros);
  }
  const std::int64_t least = reduced(number).length();
  const std::int64_t length = random.one_in(2) ? least : random.between(least, number.length());
  return truncated(std::move(number), length);
}

Number Stage::nudged(Number number) {
  if (random.one_in(3)) return number;
  const std::int64_t beyond = random.one_in(2) ? 0 : draw_length(random, 1, size_ + 20);
  const Number unit{
      .negative = random.one_in(2), .digits = "1", .exponent = number.exponent - beyond};
  Number moved = sum_of(number, unit);
  return moved.is_zero() ? number : moved;
}

Number Stage::relative(const Number& number) {
  Number other = number;
  switch (random.below(10)) {
    case 0 ... 1: return cohort(other);
    case 2 ... 3: return nudged(other);
    case 4: return truncated(other, random.between(1, other.length()));
    case 5: other.exponent += random.one_in(2) ? gap() : -1; return other;
    case 6: {
      other = padded(other, random.between(0, 20));
      const mpz_class word = mpz_class(1) << random.pick({32, 64, 64, 128});
      const mpz_class value = coefficient_of(other);
      other.digits = digits_of(value > word ? mpz_class(value % word) : mpz_class(value + word));
      return other;
    }
    default: {
      const std::int64_t agreeing = other.length() - draw_length(random, 1, other.length());
      const std::int64_t changed = random.one_in(2) ? 1 : other.length() - agreeing;
      other.digits.replace(agreeing, changed, draw_coefficient(random, changed));
      return random.one_in(3) ? cohort(other) : other;
    }
  }
}

Number Stage::fitted(Number number) const {
  if (number.is_nan() && is_fixed()) return truncated(std::move(number), precision() - 1);
  const std::int64_t longest = is_fixed() ? std::min(precision(), most_digits_) : most_digits_;
  if (number.length() > longest) number = truncated(std::move(number), longest);
  if (!number.is_finite()) return number;
  if (claim.bounds.any()) number = fitted_to_bounds(std::move(number));
  if (!is_fixed()) {
    const std::int64_t least = std::min(-claim.max_exponent, etiny());
    number.exponent =
        std::min(std::max(number.exponent, least), claim.max_exponent - number.length() + 1);
    return number;
  }
  const std::int64_t top = context.emax - precision() + 1;
  const std::int64_t room = precision() - number.length();
  number = padded(number, std::clamp<std::int64_t>(number.exponent - top, 0, room));
  number = truncated(number, std::max<std::int64_t>(number.adjusted() - etiny() + 1, 1));
  number.exponent = std::clamp(number.exponent, etiny(), top);
  return number;
}

}  // namespace decadic::audit::generate
