#include "audit/report/summary_json.hpp"

#include <nlohmann/json.hpp>

#include "audit/report/evidence.hpp"
#include "audit/report/findings.hpp"
#include "audit/report/pace.hpp"
#include "audit/report/speed_tables.hpp"

namespace decadic::audit::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr int summary_format = 1;

std::string dumped(const Json& json, int indent = 2) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json cell_name_json(const events::WorkloadId& workload, Scope scope) {
  return {{"suite", workload.suite},
          {"operation", workload.operation},
          {"input", workload.input},
          {"digits", workload.digits},
          {"scope", name_of(scope)}};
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
            {"version", library.seen.version},
            {"build", library.seen.build},
            {"verdict", name_of(standing_of(results, library))},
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

Json page_cell(const Cell& cell) {
  Json json = cell_name_json(cell.workload, cell.scope);
  json["clear"] = has_clear_winner(cell, ranking(cell));
  for (const Entry& entry : cell.entries) {
    Json fields = timing_json(entry);
    if (const auto& paired = entry.comparison) {
      fields["ratio"] = {{"value", paired->ratio},
                         {"low", paired->interval.low},
                         {"high", paired->interval.high},
                         {"decision", entry.verdict()}};
    }
    json["entries"].push_back(fields);
  }
  return json;
}

}  // namespace

std::string to_json_text(const Results& results, const std::string& report_path,
                         const std::string& shard_events) {
  Json summary{{"kind", results.runs.front().started.command},
               {"format", summary_format},
               {"partial", results.unfinished || results.lacks_shards},
               {"warnings", results.warnings}};
  if (!report_path.empty()) summary["report"] = report_path;
  for (const char* list : {"subjects", "means", "cells", "timings", "pair_means", "pairs"}) {
    summary[list] = Json::array();
  }
  for (const Library& library : results.libraries) {
    summary["subjects"].push_back(library_json(results, library));
  }
  for (const Mean& mean : means(results)) summary["means"].push_back(mean_json(mean));
  for (const Mean& mean : means(results, Pairs::all)) {
    summary["pair_means"].push_back(mean_json(mean));
  }
  for (const Cell& cell : results.cells) add_cell(summary, cell);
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

std::string page_data(const Results& results) {
  Json data{{"libraries", Json::array()}, {"cells", Json::array()}};
  for (const Library& library : results.libraries) {
    data["libraries"].push_back({{"subject", library.seen.subject}, {"label", library.label}});
  }
  for (const Cell& cell : results.cells) data["cells"].push_back(page_cell(cell));
  std::string text;
  for (const char letter : dumped(data, -1)) {
    text.append(letter == '<' ? "\\u003c" : std::string_view(&letter, 1));
  }
  return text;
}

}  // namespace decadic::audit::report
