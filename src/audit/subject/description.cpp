#include <fmt/format.h>

#include <stdexcept>
#include <vector>

#include "audit/model/fields.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"
#include "audit/subject/claim_fields.hpp"
#include "audit/subject/protocol.hpp"

namespace decadic::audit {
namespace {

std::vector<HelloField> split_fields(std::string_view text) {
  std::vector<HelloField> fields;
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
  Description description;
  std::vector<HelloField> claim_fields;
  EnumSet<Operation> offered;
  for (const HelloField& field : split_fields(text)) {
    // Only a claim can be narrowed to operations.
    const std::string_view key = field.operations.empty() ? field.key : "";
    if (key == "name") {
      description.name = printable(field.value);
    } else if (key == "version") {
      description.version = printable(field.value);
    } else if (key == "build") {
      description.build = printable(field.value);
    } else if (key == "jit") {
      description.has_jit = field.integer(0, 1) == 1;
    } else if (key == "scopes") {
      field.amend(description.scopes, scope_names);
    } else if (key == "columns") {
      description.has_columns = field.integer(0, 1) == 1;
    } else if (key == "caveat") {
      description.caveat = printable(field.value);
    } else if (key == "operations") {
      using enum Operation;
      field.amend(offered, operation_names,
                  {round_to_places, multiply_to_places, divide_to_places});
    } else if (key != "protocol") {
      claim_fields.push_back(field);
    }
  }
  if (description.name.empty()) throw std::runtime_error("the field name is missing");
  if (offered.empty()) throw std::runtime_error("it claims no operations");
  description.claims = read_claims(offered, claim_fields);
  return description;
}

}  // namespace decadic::audit
