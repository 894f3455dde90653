#include "audit/check/summary_json.hpp"

#include <nlohmann/json.hpp>

#include "audit/model/fields.hpp"
#include "audit/model/json.hpp"

namespace decadic::audit::check {
namespace {

using Json = nlohmann::ordered_json;

using stored::count_at;
using stored::named;

constexpr unsigned summary_version = 2;

/// Of the statuses that a failed case can have.
constexpr std::array<std::string_view, 6> status_names{"answered",  "unsupported", "threw",
                                                       "timed out", "crashed",     "unreadable"};

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <class Value>
std::optional<Value> read_optional(const stored::Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

Json write_counts(std::span<const std::string_view> names, std::span<const std::uint64_t> counts) {
  Json json = Json::object();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (counts[i] > 0) json[std::string(names[i])] = counts[i];
  }
  return json;
}

void read_counts(const stored::Json& json, std::span<const std::string_view> names,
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
          {"cut_off", tally.cut_off},
          {"most_digits", tally.most_digits},
          {"reached", write_counts(trait_names, tally.reached)}};
}

Tally read_tally(const stored::Json& json) {
  Tally tally{named<Operation>(operation_names, json.at("operation")),
              count_at(json, "cases"),
              count_at(json, "failed"),
              count_at(json, "within_one_ulp"),
              count_at(json, "unsupported"),
              count_at(json, "not_run"),
              json.at("most_digits")};
  read_counts(json.at("reached"), trait_names, tally.reached);
  tally.cut_off = json.value("cut_off", tally.cut_off);  // Not in format 1.
  return tally;
}

Json write_context(const Context& context) {
  return {{"precision", context.precision},
          {"rounding", name_of(context.rounding)},
          {"emin", context.emin},
          {"emax", context.emax},
          {"clamp", context.clamp}};
}

Context read_context(const stored::Json& json) {
  return {json.at("precision"), named<Rounding>(rounding_names, json.at("rounding")),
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

Outcome read_outcome(const stored::Json& json) {
  Outcome outcome{json.at("result"), {}, named<Status>(status_names, json.at("status"))};
  for (const stored::Json& name : json.at("conditions")) {
    outcome.conditions.add(named<Condition>(condition_names, name));
  }
  return outcome;
}

Json write_example(const Plan& plan, const Example& example, std::uint64_t first) {
  Json json{{"operands", example.question.used_operands()},
            {"context", write_context(example.question.context)},
            {"expected", write_outcome(example.expected)},
            {"actual", write_outcome(example.actual)},
            {"replay", replay_command(plan, example, first)}};
  if (example.at_own_length) json["expected_at_own_length"] = write_outcome(example.wanted);
  return json;
}

Example read_example(const stored::Json& json, Operation operation, FailureKind kind) {
  Case question{operation, {}, read_context(json.at("context"))};
  for (std::size_t i = 0; i < question.used_operands().size(); ++i) {
    json.at("operands").at(i).get_to(question.operands[i]);
  }
  const Outcome wanted = read_outcome(json.value("expected_at_own_length", json.at("expected")));
  const Outcome actual = read_outcome(json.at("actual"));
  return {
      question, read_outcome(json.at("expected")),        wanted,
      actual,   cause_of(kind, question, wanted, actual), json.contains("expected_at_own_length")};
}

Json write_failure(const Plan& plan, const Failure& failure) {
  Json json{{"operation", info(failure.operation()).name},
            {"kind", name_of(failure.cause().kind)},
            {"cause", stored::json_of(failure.cause())},
            {"count", failure.count},
            {"first", failure.first},
            {"known", failure.known}};
  json.update(write_example(plan, failure.example, failure.first));
  if (failure.everyday) json["everyday"] = write_example(plan, *failure.everyday, failure.first);
  return json;
}

Failure read_failure(const stored::Json& json) {
  const auto operation = named<Operation>(operation_names, json.at("operation"));
  const auto kind = named<FailureKind>(failure_kind_names, json.at("kind"));
  Failure failure{count_at(json, "count"), count_at(json, "first"),
                  read_example(json, operation, kind)};
  if (json.contains("everyday")) failure.everyday = read_example(json["everyday"], operation, kind);
  failure.known = json.value("known", false);  // Not in format 1.
  return failure;
}

void read_library(const stored::Json& json, Summary& summary) {
  const std::string library = json.at("library");  // All that format 1 has.
  std::string_view version = library;
  summary.name = json.value("name", std::string(take_field(version, ' ')));
  summary.version = json.value("version", std::string(version));
}

void read_ending(const stored::Json& json, std::uint64_t format, Summary& summary) {
  summary.seconds = json.at("seconds");
  summary.interrupted = json.at("interrupted");
  if (format == 1) {  // A failed start left no trace in it, unless cases were not run.
    summary.cut_short = summary.interrupted ? summary.plan.cases || summary.shard.count > 1
                                            : count_at(json, "not_run") > 0;
    return;
  }
  summary.cut_short = json.at("cut_short");
  summary.failed_start = json.at("failed_start");
}

}  // namespace

Json summary_to_json(const Summary& summary) {
  const Plan& plan = summary.plan;
  Json json{{"kind", summary_kind},
            {"format", summary_version},
            {"subject", plan.subject},
            {"library", summary.library()},
            {"name", summary.name},
            {"version", summary.version},
            {"known_list", summary.known_list},
            {"seed", plan.seed},
            {"digits", {{"least", plan.sizes.least}, {"most", or_null(plan.sizes.most)}}},
            {"operations_left_out", summary.operations_left_out},
            {"planned", or_null(plan.cases)},
            {"shard", stored::json_of(summary.shard)},
            {"seconds", summary.seconds},
            {"interrupted", summary.interrupted},
            {"cut_short", summary.cut_short},
            {"failed_start", summary.failed_start}};
  json.update(write_tally(summary.total()));
  json["known"] = summary.known();
  json["thin"] = summary.thin_operations();
  json.update(stored::json_of(causes_of(summary)));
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

Summary summary_from_json(const nlohmann::json& json) {
  const std::uint64_t format = stored::format_of(json, std::string(summary_kind), summary_version);
  Summary summary;
  const stored::Json& digits = json.at("digits");
  summary.plan = {.subject = json.at("subject"),
                  .seed = json.at("seed"),
                  .operations = {},
                  .sizes = {digits.at("least"), read_optional<std::int64_t>(digits.at("most"))},
                  .cases = read_optional<std::uint64_t>(json.at("planned"))};
  summary.shard = stored::shard_in(json.at("shard"));
  read_library(json, summary);
  // These two are not in format 1.
  summary.known_list = json.value("known_list", "");
  summary.operations_left_out = json.value("operations_left_out", std::uint64_t{0});
  read_ending(json, format, summary);
  read_counts(json.at("excused"), excuse_names, summary.excused);
  for (const stored::Json& entry : json.at("operations")) {
    summary.plan.operations.push_back(summary.tallies.emplace_back(read_tally(entry)).operation);
  }
  for (const stored::Json& entry : json.at("failures")) summary.add(read_failure(entry));
  return summary;
}

}  // namespace decadic::audit::check
