#include "audit/report/summary_json.hpp"

#include <nlohmann/json.hpp>

#include "audit/report/speed_tables.hpp"

namespace decadic::audit::report {
namespace {

using Json = nlohmann::ordered_json;

Json timing_json(const Entry& entry) {
  Json json{{"subject", entry.subject}, {"nanoseconds", nullptr}};
  if (const auto& timing = entry.timing) {
    json.update({{"nanoseconds", timing->median},
                 {"low", timing->interval.low},
                 {"high", timing->interval.high},
                 {"by_dataset", timing->by_dataset},
                 {"samples", timing->samples},
                 {"processes", timing->processes},
                 {"outliers", timing->outliers}});
  } else {
    json.update({{"withheld", entry.verdict()}, {"detail", entry.withheld->detail}});
  }
  return json;
}

Json comparison_json(const Entry& entry, const Entry& baseline) {
  Json json{{"subject", entry.subject}, {"baseline", baseline.subject},
            {"ratio", nullptr},         {"low", nullptr},
            {"high", nullptr},          {"decision", entry.verdict()}};
  if (const auto& paired = entry.comparison) {
    json.update({{"ratio", paired->ratio},
                 {"low", paired->interval.low},
                 {"high", paired->interval.high},
                 {"delta", paired->delta},
                 {"nanoseconds", entry.timing->median},
                 {"baseline_nanoseconds", baseline.timing->median}});
  } else {
    json["detail"] = entry.withheld ? entry.withheld->detail
                                    : "the baseline has no time: " + baseline.withheld->detail;
  }
  return json;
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
}

Json library_json(const Library& library) {
  return {{"subject", library.seen.subject},
          {"name", library.seen.name},
          {"version", library.seen.version},
          {"build", library.seen.build},
          {"wrong", library.was_wrong()}};
}

}  // namespace

nlohmann::ordered_json summary_json(const Results& results) {
  Json summary{{"format", 1}, {"partial", results.partial}, {"warnings", results.warnings}};
  for (const char* list : {"subjects", "means", "cells", "timings"}) summary[list] = Json::array();
  for (const Library& library : results.libraries) {
    summary["subjects"].push_back(library_json(library));
  }
  for (const Mean& mean : means(results)) {
    summary["means"].push_back({{"suite", mean.suite},
                                {"scope", events::name_of(mean.scope)},
                                {"subject", mean.subject},
                                {"baseline", mean.baseline},
                                {"cells", mean.cells},
                                {"ratio", mean.ratio},
                                {"lowest", mean.lowest},
                                {"highest", mean.highest}});
  }
  for (const Cell& cell : results.cells) add_cell(summary, cell);
  return summary;
}

nlohmann::ordered_json cell_name_json(const events::WorkloadId& workload, Scope scope) {
  return {{"suite", workload.suite},
          {"operation", workload.operation},
          {"input", workload.input},
          {"digits", workload.digits},
          {"scope", events::name_of(scope)}};
}

std::string json_text(const nlohmann::ordered_json& json, bool indented) {
  return json.dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace decadic::audit::report
