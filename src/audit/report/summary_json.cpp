#include "audit/report/summary_json.hpp"

#include <nlohmann/json.hpp>

#include "audit/report/coverage.hpp"
#include "audit/report/evidence.hpp"
#include "audit/report/findings.hpp"
#include "audit/report/names.hpp"
#include "audit/report/speed_tables.hpp"

namespace decadic::audit::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr int summary_format = 1;

std::string dumped(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

Json workload_json(const events::WorkloadId& workload) {
  Json json{{"suite", workload.suite},
            {"operation", workload.operation},
            {"input", workload.input},
            {"digits", workload.digits}};
  if (workload.rows > 0) json["rows"] = workload.rows;
  return json;
}

Json cell_name_json(const events::WorkloadId& workload, Scope scope) {
  Json json = workload_json(workload);
  json["scope"] = name_of(scope);
  return json;
}

Json timing_json(const Entry& entry) {
  Json json{{"subject", entry.subject}, {"nanoseconds", nullptr}};
  if (const auto& timing = entry.timing) {
    json.update({{"nanoseconds", timing->median},
                 {"low", timing->interval.low},
                 {"high", timing->interval.high},
                 {"by_dataset", timing->by_dataset},
                 {"samples", timing->samples},
                 {"processes", timing->processes},
                 {"outliers", timing->outliers},
                 {"contradicted", entry.contradicted}});
  } else {
    json.update({{"withheld", entry.verdict()}, {"detail", entry.withheld->detail}});
  }
  return json;
}

Json paired_json(const Entry& entry, const Entry& baseline, const Comparison& comparison) {
  return {{"subject", entry.subject},
          {"baseline", baseline.subject},
          {"ratio", comparison.ratio},
          {"low", comparison.interval.low},
          {"high", comparison.interval.high},
          {"decision", name_of(comparison.decision)},
          {"delta", comparison.delta},
          {"nanoseconds", entry.timing->median},
          {"baseline_nanoseconds", baseline.timing->median},
          {"contradicted", entry.contradicted || baseline.contradicted}};
}

Json comparison_json(const Entry& entry, const Entry& baseline) {
  if (entry.comparison) return paired_json(entry, baseline, *entry.comparison);
  std::string detail = "it was not timed together with the baseline";
  if (baseline.withheld) detail = "the baseline has no time: " + baseline.withheld->detail;
  if (entry.withheld) detail = entry.withheld->detail;
  return {{"subject", entry.subject}, {"baseline", baseline.subject},
          {"ratio", nullptr},         {"low", nullptr},
          {"high", nullptr},          {"decision", entry.verdict()},
          {"detail", detail}};
}

void add_cell(Json& summary, const Cell& cell) {
  const auto add = [&](const char* list, const Json& fields) {
    summary[list].push_back(cell_name_json(cell.workload, cell.scope));
    summary[list].back().update(fields);
  };
  for (const Entry& entry : cell.entries) {
    add("timings", timing_json(entry));
    if (&entry != &cell.entries.front()) add("cells", comparison_json(entry, cell.entries.front()));
  }
  for (const auto& [subject, baseline, comparison] : cell.pairs) {
    add("pairs", paired_json(cell.entries[subject], cell.entries[baseline], comparison));
  }
}

Json library_json(const Results& results, const Library& library) {
  const Evidence evidence = evidence_of(library);
  Json json{{"subject", library.seen.subject},
            {"label", library.label},
            {"title", title_of(library)},
            {"version", library.seen.version},
            {"build", library.seen.build},
            {"caveat", library.seen.caveat},
            {"verdict", name_of(standing_of(results, library))},
            {"risk", risk_of(results, library).badge},
            {"rests_on",
             {{"official_rows", evidence.official_rows},
              {"hunted_cases", evidence.hunted_cases},
              {"workloads", evidence.workloads},
              {"gaps", evidence.gaps}}},
            {"faults", Json::array()}};
  if (library.conformance) json["conformance"] = library.conformance->rows;
  if (const auto& hunt = library.hunt) {
    json["hunt"] = {
        {"cases", hunt->cases}, {"failed", hunt->failed}, {"within_one_ulp", hunt->within_one_ulp}};
  }
  for (const auto& [source, fault] : findings_of(library)) {
    json["faults"].push_back({{"found_by", source},
                              {"kind", fault.kind},
                              {"harm", name_of(fault.cause.harm)},
                              {"cause", name_of(fault.cause)},
                              {"count", fault.count},
                              {"question", fault.question},
                              {"context", fault.context},
                              {"expected", fault.expected},
                              {"actual", fault.actual},
                              {"command", fault.command}});
  }
  return json;
}

Json mean_json(const Mean& mean) {
  return {{"suite", mean.suite},       {"scope", name_of(mean.scope)}, {"subject", mean.subject},
          {"baseline", mean.baseline}, {"cells", mean.cells},          {"ratio", mean.ratio},
          {"lowest", mean.lowest},     {"highest", mean.highest}};
}

}  // namespace

std::string to_json_text(const Results& results, const std::string& report_path,
                         const std::string& shard_events) {
  Json summary{{"kind", results.runs.front().started.command},
               {"format", summary_format},
               {"partial", results.unfinished || results.lacks_shards},
               {"warnings", results.warnings}};
  if (!report_path.empty()) summary["report"] = report_path;
  for (const char* list :
       {"runs", "subjects", "means", "cells", "timings", "pair_means", "pairs", "unreached"}) {
    summary[list] = Json::array();
  }
  for (const Run& run : results.runs) {
    summary["runs"].push_back({{"command", run.command_line()},
                               {"time", run.started.time},
                               {"processor", run.started.machine.processor},
                               {"flags", run.started.flags}});
  }
  for (const Library& library : results.libraries) {
    summary["subjects"].push_back(library_json(results, library));
  }
  for (const Mean& mean : means(results)) summary["means"].push_back(mean_json(mean));
  for (const Mean& mean : means(results, Pairs::all)) {
    summary["pair_means"].push_back(mean_json(mean));
  }
  for (const Cell& cell : results.cells) add_cell(summary, cell);
  for (const events::WorkloadId& workload : unreached_workloads(results)) {
    summary["unreached"].push_back(workload_json(workload));
  }
  if (!shard_events.empty()) summary["events"] = shard_events;
  return dumped(summary) + '\n';
}

std::optional<std::string> events_in_summary(const std::string& text) {
  const auto top_level_only = [](int depth, Json::parse_event_t, Json&) { return depth <= 1; };
  const Json summary = Json::parse(text, top_level_only, false);
  if (!summary.contains("timings")) return std::nullopt;
  return summary.value("events", "");
}

std::string to_json_text(const Changes& changes) {
  Json summary{{"kind", "compare"},
               {"format", summary_format},
               {"regression", changes.has_regression()},
               {"warnings", changes.warnings},
               {"compared", changes.cells_compared},
               {"changed", Json::array()},
               {"new_failures", Json::array()}};
  for (const ChangedCell& cell : changes.cells) {
    summary["changed"].push_back(cell_name_json(cell.workload, cell.scope));
    summary["changed"].back().update({{"subject", cell.subject},
                                      {"before", cell.before},
                                      {"after", cell.after},
                                      {"decision", cell.is_slower() ? "slower" : "faster"}});
  }
  for (const auto& [subject, source, what] : changes.failures) {
    summary["new_failures"].push_back({{"subject", subject}, {"found_by", source}, {"case", what}});
  }
  return dumped(summary) + '\n';
}

}  // namespace decadic::audit::report
