#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "audit/model/fields.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"
#include "audit/subject/protocol.hpp"

namespace decadic::audit {
namespace {

/// One `key=value` or `operation,operation.key=value` of a reply to `hello`.
struct Field {
  std::string_view operations;
  std::string_view key;
  std::string_view value;

  [[noreturn]] void refuse(const std::string& reason) const {
    throw std::runtime_error(fmt::format("in the field {}: {}", excerpt(key), reason));
  }

  std::int64_t integer(std::int64_t least, std::int64_t most) const {
    const std::optional<std::int64_t> number = parse_integer(value);
    if (number && *number >= least && *number <= most) return *number;
    refuse(fmt::format("{} is not an integer from {} to {}", excerpt(value), least, most));
  }

  /// Adds each `name` or `all` of the value to `set`, and removes each `-name` or `-all`. Those in
  /// `beyond_all` must be named.
  template <class Enum>
  void amend(EnumSet<Enum>& set, std::span<const std::string_view> names,
             EnumSet<Enum> beyond_all = {}) const {
    for (std::string_view words = value; !words.empty();) {
      std::string_view word = take_field(words, ' ');
      if (word.empty()) continue;
      const bool removed = word.starts_with('-');
      if (removed) word.remove_prefix(1);
      const std::optional<Enum> member = find_name<Enum>(names, word);
      if (!member && word != "all") {
        refuse(fmt::format("{} is none of: {}", excerpt(word), fmt::join(names, " ")));
      }
      const auto named =
          member ? EnumSet<Enum>{*member} : EnumSet<Enum>::first(names.size()) - beyond_all;
      set = removed ? set - named : set | named;
    }
  }

  std::vector<Encoding> formats() const {
    EnumSet<std::uint8_t> named;
    amend(named, std::array<std::string_view, 3>{"decimal32", "decimal64", "decimal128"});
    std::vector<Encoding> listed;
    for (std::uint8_t index = 0; index < 3; ++index) {
      if (named.has(index)) listed.push_back(static_cast<Encoding>(32 << index));
    }
    return listed;
  }
};

std::vector<Field> split_fields(std::string_view text) {
  std::vector<Field> fields;
  while (!text.empty()) {
    std::string_view value = take_field(text);
    if (value.empty()) continue;
    if (value.find('=') == std::string_view::npos) {
      throw std::runtime_error(fmt::format("the field {} is not key=value", excerpt(value)));
    }
    std::string_view key = take_field(value, '=');
    const bool narrowed = key.find('.') != std::string_view::npos;
    const std::string_view narrowed_to = narrowed ? take_field(key, '.') : "";
    fields.push_back({narrowed_to, key, value});
  }
  return fields;
}

void amend_claim(Claim& claim, const Field& field) {
  if (field.key == "features") return field.amend(claim.features, feature_names);
  if (field.key == "roundings") return field.amend(claim.roundings, rounding_names);
  if (field.key == "conditions") return field.amend(claim.conditions, condition_names);
  if (field.key == "formats") {
    claim.formats = field.formats();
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

void narrow_claims(Claims& claims, const Field& field) {
  for (std::string_view names = field.operations; !names.empty();) {
    const std::string_view name = take_field(names, ',');
    const auto operation = find_name<Operation>(operation_names, name);
    if (!operation) field.refuse("no operation is called " + excerpt(name));
    amend_claim(claims.of(*operation), field);
  }
}

/// Without one, no context could be sent.
void require_roundings(const Claims& claims) {
  for (const OperationInfo& entry : operations) {
    const Claim& claim = claims.of(entry.operation);
    if (!claim.supported || !claim.roundings.empty()) continue;
    throw std::runtime_error(fmt::format("it claims no roundings for {}", entry.name));
  }
}

/// Comes first, since the other fields of another version may mean anything.
void check_version(std::string_view text) {
  while (!text.empty()) {
    std::string_view value = take_field(text);
    if (take_field(value, '=') != "protocol") continue;
    if (parse_integer(value) == protocol_version) return;
    throw std::runtime_error(fmt::format("it speaks protocol {}, and this decadic speaks {}",
                                         excerpt(value), protocol_version));
  }
  throw std::runtime_error("the field protocol is missing");
}

}  // namespace

Description read_description(std::string_view text) {
  check_version(text);
  const std::vector<Field> fields = split_fields(text);
  Description description;
  Claim general{.features = {}, .roundings = {}, .conditions = {}, .formats = {}};
  EnumSet<Operation> offered;
  for (const Field& field : fields) {
    if (!field.operations.empty() || field.key == "protocol") continue;
    if (field.key == "name") {
      description.name = printable(field.value);
    } else if (field.key == "version") {
      description.version = printable(field.value);
    } else if (field.key == "build") {
      description.build = printable(field.value);
    } else if (field.key == "jit") {
      description.has_jit = field.integer(0, 1) == 1;
    } else if (field.key == "scopes") {
      field.amend(description.scopes, scope_names);
    } else if (field.key == "caveat") {
      description.caveat = printable(field.value);
    } else if (field.key == "operations") {
      using enum Operation;
      field.amend(offered, operation_names,
                  {round_to_places, multiply_to_places, divide_to_places});
    } else {
      amend_claim(general, field);
    }
  }
  if (description.name.empty()) throw std::runtime_error("the field name is missing");
  if (offered.empty()) throw std::runtime_error("it claims no operations");
  for (const OperationInfo& entry : operations) {
    general.supported = offered.has(entry.operation);
    description.claims.of(entry.operation) = general;
  }
  for (const Field& field : fields) narrow_claims(description.claims, field);
  require_roundings(description.claims);
  return description;
}

}  // namespace decadic::audit
