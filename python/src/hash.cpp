// Python hashes every number by its residue modulo the prime 2^61 - 1, so that equal values of any
// class agree.

#include "decadic/convert.hpp"
#include "decadic/operations.hpp"
#include "definitions.hpp"
#include "number.hpp"

namespace decadic::python {
namespace {

constexpr std::uint64_t hash_modulus = _PyHASH_MODULUS;
static_assert(hash_modulus == (std::uint64_t{1} << 61) - 1);

constexpr std::uint64_t residue(Uint128 x) {
  const auto low = [](Uint128 part) { return static_cast<std::uint64_t>(part) & hash_modulus; };
  const std::uint64_t folded = low(x) + low(x >> 61) + low(x >> 122);
  const std::uint64_t small = low(folded) + (folded >> 61);
  return small >= hash_modulus ? small - hash_modulus : small;
}

constexpr std::uint64_t times_power(std::uint64_t x, std::uint64_t base, std::uint64_t count) {
  for (; count != 0; count /= 2) {
    if (count % 2 != 0) x = residue(Uint128{x} * base);
    base = residue(Uint128{base} * base);
  }
  return x;
}

/// By Fermat's little theorem.
constexpr std::uint64_t one_tenth = times_power(1, 10, hash_modulus - 2);

/// The residues of 10^0, 10^-1 and so on, for the places that most numbers have.
constexpr auto place_residues = [] {
  std::array<std::uint64_t, 64> residues{};
  for (std::size_t i = 0; i < residues.size(); ++i) residues[i] = times_power(1, one_tenth, i);
  return residues;
}();

std::uint64_t scaled_residue(std::uint64_t x, std::int64_t exponent) {
  if (static_cast<std::uint64_t>(-exponent) < place_residues.size()) [[likely]]
    return residue(Uint128{x} * place_residues[-exponent]);
  return times_power(x, exponent < 0 ? one_tenth : 10, std::abs(exponent));
}

std::uint64_t coefficient_residue(const Decimal& x) {
  if (!fields_of(x).is_long()) return residue(fields_of(x).inline_coefficient());
  Decimal rest;
  remainder(rest, coefficient(x), hash_modulus, unlimited);
  return *to_integer<std::uint64_t>(rest);
}

[[gnu::noinline]] Py_hash_t first_hash(PyObject* self) {
  const Decimal& x = value_of(self);
  if (is_snan(x)) fail(PyExc_TypeError, "Cannot hash a signaling NaN value");
  if (is_nan(x)) return PyBaseObject_Type.tp_hash(self);
  const Py_hash_t size =
      is_infinite(x) ? _PyHASH_INF : scaled_residue(coefficient_residue(x), x.exponent());
  const Py_hash_t hash = is_signed(x) ? -size : size;
  return number_of(self).hash = hash == -1 ? -2 : hash;
}

Py_hash_t hash_number(PyObject* self) {
  const Py_hash_t known = number_of(self).hash;
  return known != -1 ? known : guarded<first_hash>(self);
}

}  // namespace

void define_hash() { decimal_type.tp_hash = hash_number; }

}  // namespace decadic::python
