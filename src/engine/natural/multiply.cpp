#include "engine/natural/multiply.hpp"

#include "engine/natural/add.hpp"
#include "engine/natural/columns.hpp"
#include "engine/natural/spectrum.hpp"
#include "engine/natural/thresholds.hpp"

namespace decadic::detail {
namespace {

/// How many products of limbs lie in the first `count` columns. Needs a.size() >= b.size().
std::size_t terms_below(std::size_t count, Limbs a, Limbs b) {
  const auto triangle = [count](std::size_t start) {
    return count > start ? (count - start) * (count - start + 1) / 2 : 0;
  };
  return triangle(0) - triangle(b.size()) - triangle(a.size());
}

/// Whether columns with `terms` products beat a transform of `length`. Needs a.size() >= b.size().
bool columns_are_faster(Limbs a, Limbs b, std::size_t terms, std::size_t length) {
  // Squaring saves half of the columns' work and a third of the transform's.
  const std::size_t work = is_square(a, b) ? terms * 3 / 4 : terms;
  return b.size() <= tallest_column && work <= thresholds.transform * length;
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

[[gnu::noinline]] void wide_product(std::span<Limb> out, Limbs a, Limbs b) {
  if (columns_are_faster(a, b, a.size() * b.size(), out.size())) {
    sum_columns(out, a, b, 0, out.size() - 1);
  } else {
    transform_product(out, a, b);
  }
}

/// Not trimmed. Needs a.size() >= b.size() > 0.
[[gnu::always_inline]] inline Natural whole_product(Limbs a, Limbs b) {
  Natural result = Natural::with_size(a.size() + b.size());
  if (b.size() <= narrow_limbs) {
    narrow_product(result.data(), a, b);
  } else {
    wide_product(result.span(), a, b);
  }
  return result;
}

/// Moves the point of `floor` up by `count` limbs, and trims it.
[[gnu::always_inline]] inline void cut(Floor& floor, std::size_t count) {
  floor.inexact = floor.inexact || !trimmed(Limbs(floor.value).first(count)).empty();
  floor.value.drop_low(count);
  floor.value.trim();
}

/// `product_floor` from the high columns and two more. The rest add at most b.size() to the limb
/// below the point, and are summed only if that could matter.
Floor short_product(Limbs a, Limbs b, std::size_t dropped) {
  const std::size_t first = dropped - 2;
  Floor result{Natural::with_size(a.size() + b.size() - first), false};
  sum_columns(result.value.span(), a, b, first, result.value.size() - 1);
  if (result.value[1] == 0 || result.value[1] >= limb_base - 1 - b.size()) [[unlikely]] {
    Natural low = Natural::with_size(dropped);
    sum_columns(low.span(), a, b, 0, first);
    add_to(result.value.span(), Limbs(low).last(2));
    result.inexact = !trimmed(Limbs(low).first(first)).empty();
  }
  cut(result, 2);
  return result;
}

}  // namespace

Natural product(Limbs a, Limbs b) {
  if (a.size() < b.size()) std::swap(a, b);
  if (b.empty()) return {};
  Natural result = whole_product(a, b);
  result.trim();
  return result;
}

Floor product_floor(Limbs a, Limbs b, std::size_t dropped) {
  if (a.size() < b.size()) std::swap(a, b);
  const std::size_t size = a.size() + b.size();
  if (b.empty() || dropped >= size) return {{}, !b.empty()};
  if (b.size() > narrow_limbs && dropped > 2 &&
      columns_are_faster(a, b, a.size() * b.size() - terms_below(dropped - 2, a, b), size)) {
    return short_product(a, b, dropped);
  }
  Floor result{whole_product(a, b), false};
  cut(result, dropped);
  return result;
}

SignedSum<Natural> residual(Limbs x, std::size_t zero_limbs, Limbs a, Limbs b, std::size_t size) {
  if (a.size() < b.size()) std::swap(a, b);
  const std::size_t columns = b.empty() ? 0 : std::min(size, a.size() + b.size() - 1);
  if (!columns_are_faster(a, b, terms_below(columns, a, b), size)) {
    return cyclic_residual(x, zero_limbs, a, b, Shape(size));
  }
  // Modulo limb_base^size, a * b - x * limb_base^zero_limbs shows its sign in the top limb.
  SignedSum<Natural> result{Natural::with_size(size), true};
  const std::span rest = result.magnitude.span();
  sum_columns(rest, a, b, 0, columns);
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
