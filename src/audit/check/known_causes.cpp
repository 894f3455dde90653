#include "audit/check/known_causes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <vector>

#include "audit/dectest/lines.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::check {
namespace {

constexpr std::string_view causes_header = "-- decadic known causes, format ";
constexpr int causes_version = 1;
/// Keeps lines readable, and below the limit on their tokens.
constexpr std::size_t operations_per_line = 8;

/// Whether `name` is that of this failing in some operation and circumstance.
bool names_a_variant(std::string_view name, FailureKind kind, Harm harm) {
  for (std::size_t circumstance = 0; circumstance < circumstance_names.size(); ++circumstance) {
    for (const OperationInfo& entry : operations) {
      const Cause cause =
          cause_of(kind, entry.operation, harm, static_cast<Circumstance>(circumstance));
      if (name_of(cause) == name) return true;
    }
  }
  return false;
}

bool names_a_cause(std::string_view name) {
  const std::string_view failing = name.substr(0, name.find('.'));
  for (std::size_t kind = 0; kind < failure_kind_names.size(); ++kind) {
    for (std::size_t harm = 0; harm < harm_names.size(); ++harm) {
      const Cause cause{static_cast<Harm>(harm), {}, static_cast<FailureKind>(kind), {}};
      if (name_of(cause) == failing && names_a_variant(name, cause.kind, cause.harm)) return true;
    }
  }
  return false;
}

}  // namespace

KnownCauses::KnownCauses(std::istream& input, std::string_view source) {
  std::set<std::string> everywhere;
  dectest::read_list(input, source, causes_header, causes_version, [&](auto tokens) {
    for (dectest::Token& token : tokens)
      std::ranges::transform(token.text, token.text.begin(), to_lower);
    const std::string& name = tokens.front().text;
    if (!names_a_cause(name)) {
      throw dectest::BadLine(excerpt(name) +
                             " is no cause; check --write-known-failures lists them");
    }
    if (tokens.size() == 1) everywhere.insert(name);
    for (const dectest::Token& token : tokens.subspan(1)) {
      const std::optional<Operation> operation = find_operation(token.text);
      if (!operation) throw dectest::BadLine("unknown operation " + excerpt(token.text));
      operations_[name].insert(*operation);
    }
  });
  for (const std::string& name : everywhere) operations_[name].clear();
}

bool KnownCauses::has(const Example& example) const {
  if (empty()) return false;
  const auto entry = operations_.find(name_of(example.cause));
  return entry != operations_.end() &&
         (entry->second.empty() || entry->second.contains(example.question.operation));
}

void KnownCauses::add(const Example& example) {
  if (has(example)) return;
  std::set<Operation>& listed = operations_[name_of(example.cause)];
  if (is_tied_to_operation(example.cause.kind)) listed.insert(example.question.operation);
}

std::string KnownCauses::text() const {
  std::string text = fmt::format("{}{}\n", causes_header, causes_version);
  for (const auto& [name, listed] : operations_) {
    text += name;
    for (std::size_t count = 0; const Operation operation : listed) {
      if (count > 0 && count % operations_per_line == 0) text += '\n' + name;
      text += fmt::format(" {}", info(operation).name);
      ++count;
    }
    text += '\n';
  }
  return text;
}

}  // namespace decadic::audit::check
