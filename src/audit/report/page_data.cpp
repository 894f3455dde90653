#include "audit/report/page_data.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "audit/report/coverage.hpp"
#include "audit/report/names.hpp"
#include "audit/report/speed_tables.hpp"

namespace decadic::audit::report {
namespace {

using Json = nlohmann::ordered_json;

/// To four significant digits or more, which keeps a large page small.
double shortened(double value) {
  const double scale =
      std::pow(10, std::clamp(3 - std::floor(std::log10(std::abs(value))), 0., 15.));
  return std::round(value * scale) / scale;
}

Json term_json(const Term& term) {
  return {{"name", term.name}, {"title", term.title}, {"line", term.line}};
}

class PageData {
 public:
  explicit PageData(const Results& results) : results_(results) {}

  Json make() && {
    for (const char* list :
         {"libraries", "suites", "scopes", "workloads", "cells", "absences", "means"}) {
      data_[list] = Json::array();
    }
    for (const Library& library : results_.libraries) {
      data_["libraries"].push_back({{"subject", library.seen.subject},
                                    {"title", title_of(library)},
                                    {"caveat", library.seen.caveat}});
    }
    for (const events::WorkloadId& workload : results_.workloads) add_workload(workload);
    std::set<Scope> scopes;
    for (const Cell& cell : results_.cells) {
      scopes.insert(cell.scope);
      add_cell(cell);
    }
    for (const Scope scope : scopes) data_["scopes"].push_back(term_json(scope_term(scope)));
    for (const Mean& mean : means(results_, Pairs::all)) add_mean(mean);
    data_["decisions"] = decision_names;
    data_["unreached"] = unreached_reason(results_);
    return std::move(data_);
  }

 private:
  std::size_t place_of(const std::string& subject) const {
    return results_.find(subject) - results_.libraries.data();
  }

  void add_workload(const events::WorkloadId& workload) {
    workloads_.emplace(workload, workloads_.size());
    Json& suites = data_["suites"];
    if (suites.empty() || suites.back()["name"] != workload.suite) {
      suites.push_back(term_json(suite_term(workload.suite)));
    }
    data_["workloads"].push_back({{"suite", workload.suite},
                                  {"operation", workload.operation},
                                  {"input", workload.input},
                                  {"size", workload.size()},
                                  {"unit", workload.unit()}});
  }

  void add_cell(const Cell& cell) {
    Json times = Json::array();
    Json absent = Json::array();
    Json pairs = Json::array();
    for (const Entry& entry : cell.entries) {
      if (entry.timing) {
        times.push_back(time_json(entry));
      } else {
        absent.push_back({place_of(entry.subject), absence_of(*entry.withheld)});
      }
    }
    for (const auto& [subject, baseline, comparison] : cell.pairs) {
      pairs.push_back({place_of(cell.entries[subject].subject),
                       place_of(cell.entries[baseline].subject), shortened(comparison.ratio),
                       shortened(comparison.interval.low), shortened(comparison.interval.high),
                       comparison.decision});
    }
    data_["cells"].push_back({{"workload", workloads_.at(cell.workload)},
                              {"scope", name_of(cell.scope)},
                              {"times", std::move(times)},
                              {"absent", std::move(absent)},
                              {"pairs", std::move(pairs)}});
  }

  Json time_json(const Entry& entry) const {
    const Timing& timing = *entry.timing;
    std::vector<double> datasets = timing.by_dataset;
    std::ranges::transform(datasets, datasets.begin(), shortened);
    return {{"library", place_of(entry.subject)},
            {"ns", shortened(timing.median)},
            {"low", shortened(timing.interval.low)},
            {"high", shortened(timing.interval.high)},
            {"datasets", datasets},
            {"samples", timing.samples},
            {"outliers", timing.outliers},
            {"contradicted", entry.contradicted}};
  }

  /// Its place in the list of absences, which holds each once.
  std::size_t absence_of(const events::Withheld& withheld) {
    Json absence{{"reason", name_of(withheld.reason)},
                 {"words", words_of(withheld.reason)},
                 {"detail", withheld.detail}};
    const auto& failures = results_.find(withheld.subject)->failures;
    const auto failure =
        std::ranges::find(failures, withheld.workload, &events::Withheld::workload);
    if (is_failure(withheld.reason) && failure != failures.end()) {
      absence["failure"] = failure_id(place_of(withheld.subject), failure - failures.begin());
    }
    const auto [known, is_new] = absences_.try_emplace(absence, absences_.size());
    if (is_new) data_["absences"].push_back(absence);
    return known->second;
  }

  void add_mean(const Mean& mean) {
    data_["means"].push_back({{"suite", mean.suite},
                              {"scope", name_of(mean.scope)},
                              {"subject", place_of(mean.subject)},
                              {"baseline", place_of(mean.baseline)},
                              {"cells", mean.cells},
                              {"ratio", mean.ratio},
                              {"lowest", mean.lowest},
                              {"highest", mean.highest}});
  }

  const Results& results_;
  Json data_;
  std::map<events::WorkloadId, std::size_t> workloads_;
  std::map<Json, std::size_t> absences_;
};

}  // namespace

std::string page_data(const Results& results) {
  std::string text;
  for (const char letter :
       PageData(results).make().dump(-1, ' ', false, Json::error_handler_t::replace)) {
    text.append(letter == '<' ? "\\u003c" : std::string_view(&letter, 1));
  }
  return text;
}

std::string failure_id(std::size_t library, std::size_t failure) {
  return fmt::format("failure-{}-{}", library, failure);
}

}  // namespace decadic::audit::report
