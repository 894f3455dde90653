#include "audit/events/json_lines.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>

#include "audit/check/summary_json.hpp"
#include "audit/dectest/format_one.hpp"
#include "audit/dectest/summary_json.hpp"
#include "audit/model/fields.hpp"
#include "audit/model/json.hpp"

// The library's macros need the name `nlohmann::json`, and each type's functions in its namespace.
namespace decadic::audit {

void to_json(nlohmann::json& json, Scope scope) { json = name_of(scope); }
void from_json(const nlohmann::json& json, Scope& scope) {
  scope = stored::named<Scope>(scope_names, json);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, index, count)

}  // namespace decadic::audit

namespace decadic::audit::check {

void to_json(nlohmann::json& json, const std::shared_ptr<const Summary>& summary) {
  if (summary) json = summary_to_json(*summary);
}
void from_json(const nlohmann::json& json, std::shared_ptr<const Summary>& summary) {
  if (!json.is_null()) summary = std::make_shared<Summary>(summary_from_json(json));
}

}  // namespace decadic::audit::check

namespace decadic::audit::dectest {

void to_json(nlohmann::json& json, const std::shared_ptr<const Summary>& summary) {
  if (summary) json = summary_to_json(*summary);
}
void from_json(const nlohmann::json& json, std::shared_ptr<const Summary>& summary) {
  if (!json.is_null()) summary = std::make_shared<Summary>(summary_from_json(json));
}

}  // namespace decadic::audit::dectest

namespace decadic::audit::events {

void to_json(nlohmann::json& json, Reason reason) { json = name_of(reason); }
void from_json(const nlohmann::json& json, Reason& reason) {
  reason = stored::named<Reason>(reason_names, json);
}

void to_json(nlohmann::json& json, Ending ending) {
  json = ending_names[static_cast<std::size_t>(ending)];
}
void from_json(const nlohmann::json& json, Ending& ending) {
  ending = stored::named<Ending>(ending_names, json);
}

void to_json(nlohmann::json& json, const Batch& batch) {
  json = {batch.dataset, batch.operations, batch.nanoseconds};
}
void from_json(const nlohmann::json& json, Batch& batch) {
  if (!std::ranges::all_of(json, &nlohmann::json::is_number_unsigned)) {
    throw std::runtime_error("a batch must hold three whole numbers");
  }
  batch = {json.at(0), json.at(1), json.at(2)};
}

void to_json(nlohmann::json& json, const WorkloadId& id) {
  json = {
      {"suite", id.suite}, {"operation", id.operation}, {"input", id.input}, {"digits", id.digits}};
  if (id.rows > 0) json["rows"] = id.rows;
}
void from_json(const nlohmann::json& json, WorkloadId& id) {
  id = {json.at("suite"), json.at("operation"), json.at("input"), json.at("digits"),
        json.value("rows", std::int64_t{0})};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Machine, id, processor, cores, system)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Method, batch, repetitions, processes, cell_budget, jit_warm_up,
                                   brisk, timeout)

void to_json(nlohmann::json& json, const Fault& fault) {
  json = {{"kind", fault.kind},       {"operation", fault.operation},
          {"count", fault.count},     {"question", fault.question},
          {"context", fault.context}, {"expected", fault.expected},
          {"actual", fault.actual},   {"command", fault.command},
          {"dectest", fault.dectest}, {"cause", stored::json_of(fault.cause)},
          {"place", fault.place},     {"everyday", fault.everyday}};
}
void from_json(const nlohmann::json& json, Fault& fault) {
  const auto kind = stored::named<FailureKind>(failure_kind_names, json.at("kind"));
  const auto operation = stored::named<Operation>(operation_names, json.at("operation"));
  fault = {std::string(name_of(kind)), std::string(info(operation).name),
           json.at("count"),           json.at("question"),
           json.at("context"),         json.at("expected"),
           json.at("actual"),          json.at("command"),
           json.at("dectest")};
  if (!json.contains("cause")) {  // Format 1.
    fault.cause =
        dectest::diagnose({kind, fault.question, fault.context, fault.expected, fault.actual})
            .cause;
    return;
  }
  fault.cause = stored::cause_in(json.at("cause"), kind, operation);
  json.at("place").get_to(fault.place);
  json.at("everyday").get_to(fault.everyday);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunStarted, command, tool_version, flags, time, seed, shard,
                                   machine, method, workloads, plan, arguments, corpus)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SubjectSeen, subject, argument, name, version, build, has_jit,
                                   caveat)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Missing, name, how_to_get)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Conformance, subject, corpus, rows, operations, not_asked,
                                   excused, cut_short, failed_rows, faults, summary)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hunt, subject, cases, failed, within_one_ulp, cut_short, faults,
                                   thin, summary)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DatasetMade, workload, dataset, cases, precision, sha256)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Validated, workload, subject, dataset)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Withheld, workload, subject, reason, detail, faults, scopes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Samples, workload, scope, subject, process, batches)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Measured, workload, scopes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunEnded, ending, seconds)

namespace {

/// In the order of `Event`'s alternatives.
constexpr std::array<std::string_view, std::variant_size_v<Event>> event_names{
    "run",       "subject",  "missing", "conformance", "hunt", "dataset",
    "validated", "withheld", "samples", "measured",    "end"};

constexpr int nesting_limit = 16;

template <std::size_t Index = 0>
Event event_named(const std::string& name, const nlohmann::json& json) {
  if constexpr (Index == event_names.size()) {
    throw std::runtime_error(fmt::format("unknown event '{}'", name));
  } else {
    if (name == event_names[Index]) return json.get<std::variant_alternative_t<Index, Event>>();
    return event_named<Index + 1>(name, json);
  }
}

/// Gives an event of format 1 the fields of today's.
void upgrade(nlohmann::json& json) {
  const nlohmann::json none = nlohmann::json::array();
  const std::string name = json.at("event");
  if (name == "run") {
    json.update({{"plan", none}, {"arguments", none}, {"corpus", ""}});
    json.at("method")["brisk"] = json.at("method").at("warm_until_level");
  }
  if (name == "subject") json["caveat"] = "";
  if (name == "hunt") json["thin"] = none;
  if (name == "hunt" || name == "conformance") json["summary"] = nullptr;
  if (name == "withheld") json["scopes"] = none;
}

Event event_from(nlohmann::json json) try {
  if (!json.contains("event")) throw std::runtime_error("not a decadic event");
  const std::int64_t version = json.at("format");
  if (version > format_version) {
    throw std::runtime_error(
        fmt::format("event format version {} is newer than this decadic reads (version {})",
                    version, format_version));
  }
  if (version == 1) upgrade(json);
  return event_named(json.at("event"), json);
} catch (const nlohmann::json::exception& error) {
  std::string_view cause = error.what();
  take_field(cause, ' ');  // The library's "[json.exception.NAME.ID]".
  throw std::runtime_error(fmt::format("malformed event: {}", cause));
}

/// The parser does not recurse, but copying what it made does.
bool nests_within(const nlohmann::json& json, int depth) {
  const auto fits = [depth](const nlohmann::json& part) { return nests_within(part, depth - 1); };
  return !json.is_structured() || (depth > 0 && std::all_of(json.begin(), json.end(), fits));
}

/// Discarded if `line` is not JSON.
nlohmann::json parse_line(const std::string& line) {
  nlohmann::json json = nlohmann::json::parse(line, nullptr, false);
  if (nests_within(json, nesting_limit)) return json;
  throw std::runtime_error("nested more deeply than any event");
}

bool is_blank(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

}  // namespace

std::string to_line(const Event& event) {
  nlohmann::json json = std::visit([](const auto& body) { return nlohmann::json(body); }, event);
  json["format"] = format_version;
  json["event"] = event_names[event.index()];
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

bool looks_like_events(std::string_view text) {
  const std::string first_line{text.substr(0, text.find('\n', text.find('{')))};
  return nlohmann::json::parse(first_line, nullptr, false).contains("event");
}

std::optional<std::size_t> read_lines(std::istream& file, std::string_view name, const Sink& sink) {
  std::size_t number = 0;
  std::size_t events = 0;
  for (std::string line; std::getline(file, line);) {
    ++number;
    if (is_blank(line)) continue;
    try {
      nlohmann::json json = parse_line(line);
      if (json.is_discarded() && events > 0 && (file >> std::ws).eof()) return number;
      if (json.is_discarded()) throw std::runtime_error("not a line of JSON in UTF-8");
      const Event event = event_from(std::move(json));
      if (events++ == 0 && !std::holds_alternative<RunStarted>(event)) {
        throw std::runtime_error("the first event must be 'run'");
      }
      sink(event);
    } catch (const std::exception& error) {
      throw std::runtime_error(fmt::format("{}:{}: {}", name, number, error.what()));
    }
  }
  if (events == 0) throw std::runtime_error(fmt::format("{} holds no events", name));
  return std::nullopt;
}

}  // namespace decadic::audit::events
