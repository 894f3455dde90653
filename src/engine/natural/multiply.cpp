#include "engine/natural/multiply.hpp"

#include <cassert>

#include "engine/kernel/columns.hpp"
#include "engine/natural/add.hpp"
#include "engine/natural/spectrum.hpp"

namespace decadic::detail {
namespace {

/// How many products of limbs lie in the first `count` columns. Needs a.size() >= b.size().
std::size_t terms_below(std::size_t count, Limbs a, Limbs b) {
  assert(a.size() >= b.size());
  const auto triangle = [count](std::size_t start) {
    return count > start ? (count - start) * (count - start + 1) / 2 : 0;
  };
  return triangle(0) - triangle(b.size()) - triangle(a.size()) + triangle(a.size() + b.size());
}

/// Whether columns with `terms` products beat a transform of `length`. Needs a.size() >= b.size().
bool columns_are_faster(Limbs a, Limbs b, std::size_t terms, std::size_t length) {
  assert(a.size() >= b.size());
  const std::size_t transforms = is_square(a, b) ? 3 : 4;  // A square saves a quarter.
  return b.size() <= kernel::tallest_column &&
         4 * terms <= thresholds.transform * transforms * length;
}

/// A much longer `a` is cut into pieces, since short transforms are cheaper for each limb.
void transform_product(std::span<Limb> out, Limbs a, Limbs b) {
  const std::size_t longest_piece = std::max<std::size_t>(4 * b.size(), 1024);
  if (a.size() <= longest_piece) return cyclic_product(out, a, b, Shape(out.size() - 1));
  const Shape shape(a.size() / (a.size() / longest_piece + 1) + b.size());
  const std::size_t step = shape.size() + 1 - b.size();
  const Spectrum spectrum(b, shape);
  Natural overlap = Natural::with_size(b.size());
  for (std::size_t at = 0; at < a.size(); at += step) {
    const Limbs piece = a.subspan(at, std::min(step, a.size() - at));
    const std::span part = out.subspan(at, piece.size() + b.size());
    if (at != 0) std::copy_n(part.data(), overlap.size(), overlap.data());
    spectrum.multiply(part, piece);
    if (at != 0) add_to(part, overlap);
  }
}

/// a * b modulo limb_base^size, not trimmed. Needs a.size() >= b.size().
Natural low_product(Limbs a, Limbs b, std::size_t size) {
  assert(a.size() >= b.size());
  a = a.first(std::min(a.size(), size));
  b = b.first(std::min(b.size(), size));
  if (is_unrolled(a, b) && !b.empty() && a.size() + b.size() >= size) {
    Natural result = whole_product(a, b);
    result.resize(size);
    return result;
  }
  // The last block of columns is the tallest, so it is made to end with the last that is wanted.
  const std::size_t early = size < kernel::widest_block ? 0 : -size % kernel::widest_block;
  Natural result = Natural::with_size(early + size);
  kernel::sum_columns(result.span(), a, b, -static_cast<I64>(early));
  if (early != 0) result.drop_low(early);
  return result;
}

/// `product_floor` from the high columns and one more. The rest seldom matter.
Floor short_product(Limbs a, Limbs b, std::size_t dropped) {
  Floor result{Natural::with_size(a.size() + b.size() - dropped + 1), true};
  kernel::sum_columns(result.value.span(), a, b, static_cast<I64>(dropped) - 1);
  const Limb guard = result.value[0];
  result.value.drop_low(1);
  result.value.trim();
  if (guard == 0 || guard >= limb_base - kernel::column_doubt) [[unlikely]] {
    increment_if(guard != 0, result.value);
    const auto [excess, below] = residual(result.value, dropped, a, b, dropped);
    result.inexact = !is_zero(excess);
    if (result.inexact && !below) decrement(result.value);
  }
  return result;
}

}  // namespace

void wide_product(std::span<Limb> out, Limbs a, Limbs b) {
  if (columns_are_faster(a, b, a.size() * b.size(), out.size())) {
    kernel::sum_columns(out, a, b, 0);
  } else {
    transform_product(out, a, b);
  }
}

Floor product_floor(Limbs a, Limbs b, std::size_t dropped) {
  if (a.size() < b.size()) std::swap(a, b);
  const std::size_t size = a.size() + b.size();
  if (b.empty() || dropped >= size) return {{}, !b.empty()};
  if (!is_unrolled(a, b) && dropped != 0 &&
      columns_are_faster(a, b, a.size() * b.size() - terms_below(dropped, a, b), size)) {
    return short_product(a, b, dropped);
  }
  Floor result{whole_product(a, b), false};
  result.inexact = !trimmed(Limbs(result.value).first(dropped)).empty();
  if (dropped <= unrolled_limbs) {
    result.value.drop_low(dropped);
  } else {
    result.value = Natural(Limbs(result.value).subspan(dropped));  // Frees the dropped limbs.
  }
  result.value.trim();
  return result;
}

SignedSum<Natural> residual(Limbs x, std::size_t zero_limbs, Limbs a, Limbs b, std::size_t size) {
  if (a.size() < b.size()) std::swap(a, b);
  // Wrapping the operands adds about a third to the transform.
  if (b.size() > unrolled_limbs &&
      !columns_are_faster(a, b, terms_below(size, a, b), size + size / 3)) {
    return cyclic_residual(x, zero_limbs, a, b, Shape(size));
  }
  // Modulo limb_base^size, a * b - x * limb_base^zero_limbs shows its sign in the top limb.
  SignedSum<Natural> result{low_product(a, b, size), true};
  const std::span rest = result.magnitude.span();
  if (zero_limbs < size) {
    subtract_from(rest.subspan(zero_limbs), x.first(std::min(x.size(), size - zero_limbs)));
  }
  if (rest.back() >= limb_base / 2) {
    for (Limb& limb : rest) limb = limb_base - 1 - limb;
    add_limb(rest, 1);
    result.flipped = false;
  }
  result.magnitude.trim();
  result.flipped &= result.magnitude.size() != 0;
  return result;
}

}  // namespace decadic::detail
