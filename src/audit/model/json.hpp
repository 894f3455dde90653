#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "audit/model/cause.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"
#include "audit/model/shard.hpp"

// The pieces that summaries and events store alike. A reader throws, saying what is wrong.
namespace decadic::audit::stored {

using Json = nlohmann::json;
using Names = std::span<const std::string_view>;

template <class Enum>
Enum named(Names names, const std::string& name) {
  if (const std::optional<Enum> found = find_name<Enum>(names, name)) return *found;
  throw std::runtime_error("unknown name " + excerpt(name));
}

inline std::uint64_t count_at(const Json& object, const std::string& key) {
  if (object.at(key).is_number_unsigned()) return object.at(key);
  throw std::runtime_error(fmt::format("'{}' is not a count", key));
}

/// The format of a summary of `command`, which must be no newer than `newest`.
inline std::uint64_t format_of(const Json& summary, const std::string& command,
                               std::uint64_t newest) {
  if (!summary.contains("kind") || summary["kind"] != command) {
    throw std::runtime_error(fmt::format("it is not the output of {} --json", command));
  }
  const std::uint64_t format = count_at(summary, "format");
  if (format <= newest) return format;
  throw std::runtime_error(fmt::format(
      "the summary has format {}, and this decadic reads up to format {}", format, newest));
}

inline Json json_of(const Shard& shard) { return {{"index", shard.index}, {"count", shard.count}}; }

inline Shard shard_in(const Json& object) {
  const Shard shard{count_at(object, "index"), count_at(object, "count")};
  if (shard.index < shard.count) return shard;
  throw std::runtime_error("the shard is not I/N with I < N");
}

inline Json json_of(const Cause& cause) {
  return {{"name", name_of(cause)},
          {"harm", name_of(cause.harm)},
          {"circumstance", name_of(cause.circumstance)}};
}

inline Cause cause_in(const Json& object, FailureKind kind, Operation operation) {
  return cause_of(kind, operation, named<Harm>(harm_names, object.at("harm")),
                  named<Circumstance>(circumstance_names, object.at("circumstance")));
}

/// What a summary adds to its failures: its `causes`, the worst first, and the `risk` of the worst.
inline Json json_of(std::span<const RankedCause> causes) {
  Json ranking{{"risk", nullptr}, {"causes", Json::array()}};
  if (!causes.empty()) ranking["risk"] = risk_of(causes.front().cause.harm).badge;
  for (const RankedCause& ranked : causes) {
    Json& entry = ranking["causes"].emplace_back(json_of(ranked.cause));
    entry.update({{"count", ranked.count}, {"failures", ranked.members}});
    for (const Operation operation : ranked.operations) {
      entry["operations"].push_back(info(operation).name);
    }
  }
  return ranking;
}

}  // namespace decadic::audit::stored
