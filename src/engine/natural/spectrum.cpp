#include "engine/natural/spectrum.hpp"

#include <new>

#include "engine/natural/add.hpp"

namespace decadic::detail {
namespace {

using kernel::cell_size;
using kernel::prime_count;

/// Room for `count` arrays of residues.
Natural residue_storage(std::size_t count, Shape shape) {
  return Natural::with_size(count * shape.size() + cell_size);
}

/// The first residue, placed so that each cell is one cache line.
double* residues(const Natural& storage) {
  auto* start = reinterpret_cast<double*>(const_cast<Limb*>(storage.data()));
  return start + -(reinterpret_cast<std::uintptr_t>(start) / sizeof(double)) % cell_size;
}

/// No precision needs factors so long that their columns outgrow the primes.
void require_in_range(std::size_t shorter_factor) {
  if (shorter_factor > kernel::longest_factor) throw std::bad_alloc();
}

/// x * limb_base^zero_limbs modulo limb_base^size - 1.
Natural wrapped(Limbs x, std::size_t zero_limbs, std::size_t size) {
  Natural result = Natural::with_size(size);
  std::fill_n(result.data(), size, 0);
  Limb carry = 0;
  for (std::size_t at = zero_limbs % size; !x.empty(); at = 0) {
    const Limbs piece = x.first(std::min(x.size(), size - at));
    carry += add_to(result.span().subspan(at), piece);
    x = x.subspan(piece.size());
  }
  while (carry != 0) carry = add_limb(result.span(), carry);
  return result;
}

/// x * limb_base^zero_limbs less a cyclic product, which has two limbs more than its shape.
SignedSum<Natural> wrapped_difference(Limbs x, std::size_t zero_limbs, Limbs cyclic) {
  const std::size_t size = cyclic.size() - 2;
  Natural result = wrapped(x, zero_limbs, size);
  Limb borrow = subtract_from(result.span(), cyclic.first(size));
  borrow += subtract_from(result.span(), cyclic.last(2));
  while (borrow != 0) borrow = subtract_limb(result.span(), borrow);
  const bool negative = result[size - 1] >= limb_base / 2;
  if (negative) {
    for (Limb& limb : result.span()) limb = limb_base - 1 - limb;
  }
  result.trim();
  const bool flipped = negative && result.size() != 0;
  return {std::move(result), flipped};
}

}  // namespace

void cyclic_product(std::span<Limb> out, Limbs a, Limbs b, Shape shape) {
  require_in_range(std::min(a.size(), b.size()));
  const bool square = is_square(a, b);
  const Natural storage = residue_storage(prime_count + !square, shape);
  for (std::size_t prime = 0; prime < prime_count; ++prime) {
    double* columns = residues(storage) + prime * shape.size();
    double* spectrum = square ? columns : columns + shape.size();
    if (!square) kernel::transform(spectrum, b, shape, prime);
    kernel::convolve(columns, a, spectrum, shape, prime);
  }
  kernel::recombine(out, residues(storage), shape, 0);
}

SignedSum<Natural> cyclic_residual(Limbs x, std::size_t zero_limbs, Limbs a, Limbs b, Shape shape) {
  const std::size_t size = shape.size();
  if (a.size() < b.size()) std::swap(a, b);
  if (a.size() > size) return cyclic_residual(x, zero_limbs, wrapped(a, 0, size), b, shape);
  Natural cyclic = Natural::with_size(size + 2);
  cyclic_product(cyclic.span(), a, b, shape);
  return wrapped_difference(x, zero_limbs, cyclic);
}

Spectrum::Spectrum(Limbs factor, Shape shape)
    : shape_(shape), factor_size_(factor.size()), storage_(residue_storage(prime_count, shape)) {
  require_in_range(factor.size());
  for (std::size_t prime = 0; prime < prime_count; ++prime) {
    kernel::transform(residues(storage_) + prime * shape.size(), factor, shape, prime);
  }
}

void Spectrum::multiply(std::span<Limb> out, Limbs other, std::size_t first) const {
  const Natural columns = residue_storage(prime_count, shape_);
  for (std::size_t prime = 0; prime < prime_count; ++prime) {
    const std::size_t at = prime * shape_.size();
    kernel::convolve(residues(columns) + at, other, residues(storage_) + at, shape_, prime);
  }
  kernel::recombine(out, residues(columns), shape_, first);
}

Natural Spectrum::high_product(Limbs other, std::size_t dropped) const {
  const std::size_t size = factor_size_ + other.size();
  if (size <= dropped) return {};
  // The columns left out come to less than longest_factor / limb_base.
  const std::size_t first = (std::max<std::size_t>(dropped, 2) - 2) / cell_size * cell_size;
  Natural result = Natural::with_size(size - first);
  multiply(result.span(), other, first);
  result.drop_low(dropped - first);
  result.trim();
  return result;
}

SignedSum<Natural> Spectrum::residual(Limbs x, std::size_t zero_limbs, Limbs other) const {
  Natural cyclic = Natural::with_size(shape_.size() + 2);
  multiply(cyclic.span(), other);
  return wrapped_difference(x, zero_limbs, cyclic);
}

}  // namespace decadic::detail
