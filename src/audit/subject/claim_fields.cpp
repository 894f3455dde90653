#include "audit/subject/claim_fields.hpp"

#include <algorithm>
#include <vector>

namespace decadic::audit {
namespace {

/// The most digits, bits or places that a claim can count.
constexpr std::int64_t most_counted = 10'000;

/// The value's two words, each as a field.
std::pair<HelloField, HelloField> words_of(HelloField field) {
  HelloField first = field;
  first.value = take_field(field.value, ' ');
  return {first, field};
}

std::vector<Encoding> formats_in(const HelloField& field) {
  EnumSet<std::uint8_t> named;
  field.amend(named, std::array<std::string_view, 3>{"decimal32", "decimal64", "decimal128"});
  std::vector<Encoding> listed;
  for (std::uint8_t index = 0; index < 3; ++index) {
    if (named.has(index)) listed.push_back(static_cast<Encoding>(32 << index));
  }
  return listed;
}

void read_length(Claim& claim, const HelloField& field) {
  const auto [count, unit] = words_of(field);
  const bool has_count = !unit.value.empty();
  const auto length = find_name<Length>(length_names, has_count ? unit.value : field.value);
  if (!length || has_count != (length == Length::digits || length == Length::places)) {
    field.refuse(excerpt(field.value) +
                 " is none of: context, exact, N digits, N places, longest, returned");
  }
  claim.length = *length;
  claim.length_count =
      has_count ? count.integer(length == Length::digits ? 1 : 0, most_counted) : 0;
}

/// The digits of 2^bits - 1.
std::string all_bits_set(std::int64_t bits) {
  std::string digits;
  for (; bits > 0; --bits) {
    int carry = 1;
    for (char& digit : digits) {
      carry += 2 * (digit - '0');
      digit = static_cast<char>('0' + carry % 10);
      carry /= 10;
    }
    if (carry > 0) digits.push_back('1');
  }
  return {digits.rbegin(), digits.rend()};
}

std::string coefficient_in(const HelloField& field) {
  const auto [count, unit] = words_of(field);
  if (equal_ignoring_case(unit.value, "bits")) return all_bits_set(count.integer(1, most_counted));
  if (equal_ignoring_case(unit.value, "digits"))
    return std::string(count.integer(1, most_counted), '9');
  field.refuse(excerpt(field.value) + " is neither N bits nor N digits");
}

void read_scales(Bounds& bounds, const HelloField& field) {
  constexpr std::int64_t widest = 999'999'999;
  const auto [least, most] = words_of(field);
  if (most.value.empty()) field.refuse("give the least scale and the greatest, as in scales=0 28");
  bounds.min_scale = least.integer(-widest, widest);
  bounds.max_scale = most.integer(bounds.min_scale, widest);
}

void amend_claim(Claim& claim, const HelloField& field) {
  if (field.key == "features") return field.amend(claim.features, feature_names);
  if (field.key == "roundings") return field.amend(claim.roundings, rounding_names);
  if (field.key == "conditions") return field.amend(claim.conditions, condition_names);
  if (field.key == "length") return read_length(claim, field);
  if (field.key == "scales") return read_scales(claim.bounds, field);
  if (field.key == "coefficient") {
    claim.bounds.max_coefficient = coefficient_in(field);
  } else if (field.key == "formats") {
    claim.formats = formats_in(field);
  } else if (field.key == "max_precision") {
    claim.max_precision = field.integer(1, widest_setting);
  } else if (field.key == "max_exponent") {
    claim.max_exponent = field.integer(0, widest_setting);
  } else if (field.key == "ulps") {
    claim.ulps = static_cast<int>(field.integer(0, 999'999));
  } else {
    field.refuse("no such claim");
  }
}

std::vector<Operation> operations_in(const HelloField& field) {
  std::vector<Operation> named;
  for (std::string_view names = field.operations; !names.empty();) {
    const std::string_view name = take_field(names, ',');
    const auto operation = find_name<Operation>(operation_names, name);
    if (!operation) field.refuse("no operation is called " + excerpt(name));
    named.push_back(*operation);
  }
  return named;
}

Claim nothing_claimed() {
  return {.features = {}, .roundings = {}, .conditions = {}, .formats = {}};
}

/// Puts back what another part of the claim leaves without meaning.
void drop_overruled(Claim& claim) {
  const Claim unset;
  if (!claim.formats.empty()) {
    claim.length = unset.length;
    claim.length_count = unset.length_count;
    claim.bounds = unset.bounds;
    claim.max_exponent = unset.max_exponent;
  }
  if (!claim.formats.empty() || claim.length != Length::context) {
    claim.max_precision = unset.max_precision;
  }
  if (!claim.features.has(Feature::nans)) {
    claim.features = claim.features - EnumSet{Feature::signaling_nans, Feature::payloads};
  }
}

/// What all the fields but `left_out` claim.
Claims claims_without(const HelloField* left_out, EnumSet<Operation> offered,
                      std::span<const HelloField> fields) {
  Claim general = nothing_claimed();
  for (const HelloField& field : fields) {
    if (&field != left_out && field.operations.empty()) amend_claim(general, field);
  }
  Claims claims;
  claims.by_operation.fill(general);
  for (const HelloField& field : fields) {
    if (&field == left_out) continue;
    for (const Operation operation : operations_in(field)) amend_claim(claims.of(operation), field);
  }
  for (const OperationInfo& entry : operations) {
    claims.of(entry.operation).supported = offered.has(entry.operation);
    drop_overruled(claims.of(entry.operation));
  }
  return claims;
}

/// Why `field` makes no difference, if the claims are the same `with` it and `without`.
std::optional<std::string> idleness_of(const HelloField& field, const Claims& with,
                                       const Claims& without) {
  const auto differs = [&](Operation operation) {
    return with.of(operation).supported && with.of(operation) != without.of(operation);
  };
  for (const Operation operation : operations_in(field)) {
    const std::string_view name = info(operation).name;
    if (!with.of(operation).supported) return fmt::format("names {}, which is not offered", name);
    if (!differs(operation)) return fmt::format("changes nothing for {}", name);
  }
  Claim alone = nothing_claimed();
  amend_claim(alone, field);
  const bool states_default = alone == nothing_claimed();
  if (states_default || std::ranges::any_of(operations, differs, &OperationInfo::operation)) {
    return std::nullopt;
  }
  return "changes nothing: other claims repeat or overrule it";
}

void require_usable(const Claim& claim, std::string_view operation) {
  // Without one, no context could be sent.
  if (claim.roundings.empty()) {
    throw std::runtime_error(fmt::format("it claims no roundings for {}", operation));
  }
  if (claim.length == Length::longest && !claim.bounds.any()) {
    throw std::runtime_error(
        fmt::format("it claims length=longest for {}, but no coefficient or scales", operation));
  }
}

}  // namespace

Claims read_claims(EnumSet<Operation> offered, std::span<const HelloField> fields) {
  Claims claims = claims_without(nullptr, offered, fields);
  for (const OperationInfo& entry : operations) {
    if (offered.has(entry.operation)) require_usable(claims.of(entry.operation), entry.name);
  }
  for (const HelloField& field : fields) {
    if (const auto why = idleness_of(field, claims, claims_without(&field, offered, fields))) {
      const std::string text =
          fmt::format("{}{}{}={}", field.operations, field.operations.empty() ? "" : ".", field.key,
                      field.value);
      claims.idle.push_back(printable(text) + ' ' + *why);
    }
  }
  return claims;
}

}  // namespace decadic::audit
