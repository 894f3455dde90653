#include "audit/check/summary_json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

#include "audit/model/names.hpp"

namespace decadic::audit::check {
namespace {

using Json = nlohmann::ordered_json;

constexpr int summary_version = 1;

constexpr std::array<std::string_view, 7> status_names{
    "answered", "unsupported", "threw", "timed out", "crashed", "unreadable", "not run"};

template <class Value>
Value known(std::optional<Value> value, const Json& name) {
  if (!value) throw std::runtime_error(fmt::format("unknown name {}", name.dump()));
  return *value;
}

template <class Enum>
Enum read_name(std::span<const std::string_view> names, const Json& name) {
  return known(find_name<Enum>(names, name.get<std::string>()), name);
}

Operation read_operation(const Json& name) {
  return known(find_operation(name.get<std::string>()), name);
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <class Value>
std::optional<Value> read_optional(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

Json write_counts(std::span<const std::string_view> names, std::span<const std::uint64_t> counts) {
  Json json = Json::object();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (counts[i] > 0) json[std::string(names[i])] = counts[i];
  }
  return json;
}

void read_counts(const Json& json, std::span<const std::string_view> names,
                 std::span<std::uint64_t> counts) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    counts[i] = json.value(std::string(names[i]), std::uint64_t{0});
  }
}

Json write_tally(const Tally& tally) {
  return {{"cases", tally.cases},
          {"failed", tally.failed},
          {"within_one_ulp", tally.within_one_ulp},
          {"unsupported", tally.unsupported},
          {"not_run", tally.not_run},
          {"most_digits", tally.most_digits},
          {"reached", write_counts(trait_names, tally.reached)}};
}

Tally read_tally(const Json& json) {
  Tally tally{read_operation(json.at("operation")),
              json.at("cases"),
              json.at("failed"),
              json.at("within_one_ulp"),
              json.at("unsupported"),
              json.at("not_run"),
              json.at("most_digits")};
  read_counts(json.at("reached"), trait_names, tally.reached);
  return tally;
}

Json write_context(const Context& context) {
  return {{"precision", context.precision},
          {"rounding", name_of(context.rounding)},
          {"emin", context.emin},
          {"emax", context.emax},
          {"clamp", context.clamp}};
}

Context read_context(const Json& json) {
  return {json.at("precision"), read_name<Rounding>(rounding_names, json.at("rounding")),
          json.at("emin"), json.at("emax"), json.at("clamp")};
}

Json write_outcome(const Outcome& outcome) {
  Json conditions = Json::array();
  for (std::size_t i = 0; i < condition_names.size(); ++i) {
    if (outcome.conditions.has(static_cast<Condition>(i))) conditions.push_back(condition_names[i]);
  }
  return {{"status", status_names[static_cast<std::size_t>(outcome.status)]},
          {"result", outcome.result},
          {"conditions", conditions}};
}

Outcome read_outcome(const Json& json) {
  Outcome outcome{json.at("result"), {}, read_name<Status>(status_names, json.at("status"))};
  for (const Json& name : json.at("conditions")) {
    outcome.conditions.add(read_name<Condition>(condition_names, name));
  }
  return outcome;
}

Json write_failure(const Plan& plan, const Failure& failure) {
  const auto& [question, expected, actual] = failure.example;
  return {{"operation", info(question.operation).name},
          {"kind", name_of(failure.kind)},
          {"count", failure.count},
          {"first", failure.first},
          {"operands", question.used_operands()},
          {"context", write_context(question.context)},
          {"expected", write_outcome(expected)},
          {"actual", write_outcome(actual)},
          {"replay", replay_command(plan, failure)}};
}

Failure read_failure(const Json& json) {
  Case question{read_operation(json.at("operation")), {}, read_context(json.at("context"))};
  for (std::size_t i = 0; i < question.used_operands().size(); ++i) {
    json.at("operands").at(i).get_to(question.operands[i]);
  }
  return {read_name<FailureKind>(failure_kind_names, json.at("kind")),
          json.at("count"),
          json.at("first"),
          {question, read_outcome(json.at("expected")), read_outcome(json.at("actual"))}};
}

}  // namespace

Json summary_to_json(const Summary& summary) {
  const Plan& plan = summary.plan;
  Json json{{"kind", summary_kind},
            {"format", summary_version},
            {"subject", plan.subject},
            {"library", summary.library},
            {"seed", plan.seed},
            {"digits", {{"least", plan.sizes.least}, {"most", or_null(plan.sizes.most)}}},
            {"planned", or_null(plan.cases)},
            {"shard", {{"index", summary.shard.index}, {"count", summary.shard.count}}},
            {"seconds", summary.seconds},
            {"interrupted", summary.interrupted}};
  json.update(write_tally(summary.total()));
  json["excused"] = write_counts(excuse_names, summary.excused);
  json["operations"] = json["failures"] = Json::array();
  for (const Tally& tally : summary.tallies) {
    Json entry{{"operation", info(tally.operation).name}};
    entry.update(write_tally(tally));
    json["operations"].push_back(std::move(entry));
  }
  for (const Failure& failure : summary.failures) {
    json["failures"].push_back(write_failure(plan, failure));
  }
  return json;
}

Summary summary_from_json(const nlohmann::json& stored) {
  const Json json = stored;
  if (!json.contains("kind") || json["kind"].get<std::string>() != summary_kind) {
    throw std::runtime_error("it is not the output of check --json");
  }
  if (json.at("format") != summary_version) {
    throw std::runtime_error(
        fmt::format("the summary has format {}, and this decadic reads format {}",
                    json.at("format").dump(), summary_version));
  }
  Summary summary;
  const Json& digits = json.at("digits");
  summary.plan = {.subject = json.at("subject"),
                  .seed = json.at("seed"),
                  .operations = {},
                  .sizes = {digits.at("least"), read_optional<std::int64_t>(digits.at("most"))},
                  .cases = read_optional<std::uint64_t>(json.at("planned"))};
  summary.shard = {json.at("shard").at("index"), json.at("shard").at("count")};
  json.at("library").get_to(summary.library);
  summary.seconds = json.at("seconds");
  summary.interrupted = json.at("interrupted");
  read_counts(json.at("excused"), excuse_names, summary.excused);
  for (const Json& entry : json.at("operations")) {
    summary.plan.operations.push_back(summary.tallies.emplace_back(read_tally(entry)).operation);
  }
  for (const Json& entry : json.at("failures")) summary.add(read_failure(entry));
  return summary;
}

}  // namespace decadic::audit::check
