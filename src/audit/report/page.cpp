#include "audit/report/page.hpp"

#include <fmt/format.h>
#include <kainjow/mustache.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include "audit/report/audit_tables.hpp"
#include "audit/report/evidence.hpp"
#include "audit/report/findings.hpp"
#include "audit/report/pace.hpp"
#include "audit/report/page/assets.hpp"
#include "audit/report/speed_tables.hpp"
#include "audit/report/summary_json.hpp"

// Fills page/page.html. The template escapes every value but the assets and `page_data`.
namespace decadic::audit::report {
namespace {

using View = kainjow::mustache::data;
using Fields = kainjow::mustache::object;
using List = kainjow::mustache::list;

template <class Range, class Convert>
List list_of(const Range& range, Convert convert) {
  List list;
  for (const auto& item : range) list.emplace_back(convert(item));
  return list;
}

/// Leaves out the first `skipped` columns. An empty table is false, and so not shown.
View table_view(const Table& table, std::size_t skipped = 0) {
  if (table.rows.empty()) return {false};
  const auto cells = [&](const auto& text_of) {
    List list;
    for (std::size_t i = skipped; i < table.columns.size(); ++i) {
      const std::string& text = text_of(i);
      list.emplace_back(Fields{{"text", text},
                               {"heading", table.columns[i].heading},
                               {"numeric", table.columns[i].numeric},
                               {"zero", text == "0"}});
    }
    return list;
  };
  const auto row_view = [&](const std::vector<std::string>& row) {
    return Fields{{"cells", cells([&](std::size_t i) { return row[i]; })}};
  };
  return Fields{{"title", table.title},
                {"columns", cells([&](std::size_t i) { return table.columns[i].heading; })},
                {"rows", list_of(table.rows, row_view)}};
}

/// Bars are logarithmic, from a stub for the fastest library to full width for the slowest.
View pace_view(const Results& results, const Library& library, Length length) {
  const std::optional<Pace> pace = pace_of(results, library, length);
  if (!pace) return {false};
  Interval range{1, 2};
  for (const Library& other : results.libraries) {
    const double ratio = pace_of(results, other, length).value_or(Pace{}).ratio;
    range = {std::min(range.low, ratio), std::max(range.high, ratio)};
  }
  const double share = std::log(pace->ratio / range.low) / std::log(range.high / range.low);
  return Fields{{"ratio", figure(pace->ratio)},
                {"cells", grouped(pace->cells)},
                {"width", fmt::format("{:.0f}", 6 + 94 * share)}};
}

View finding_view(const Finding& finding) {
  const events::Fault& fault = finding.fault;
  return Fields{
      {"source", finding.source},      {"kind", fault.kind},         {"operation", fault.operation},
      {"count", grouped(fault.count)}, {"question", fault.question}, {"context", fault.context},
      {"expected", fault.expected},    {"actual", fault.actual},     {"command", fault.command}};
}

void add_stages(Fields& fields, const Library& library) {
  if (const auto& conformance = library.conformance) {
    std::uint64_t total = 0;
    for (const auto& [disposition, count] : conformance->rows) total += count;
    const std::uint64_t passed = count_of(conformance->rows, "passed");
    const std::uint64_t failed = count_of(conformance->rows, "failed");
    fields["official"] = Fields{{"passed", grouped(passed)},
                                {"failed", grouped(failed)},
                                {"skipped", grouped(total - passed - failed)},
                                {"cut_short", conformance->cut_short},
                                {"corpus", conformance->corpus},
                                {"by_operation", table_view(conformance_table({&library, 1}), 1)},
                                {"excuses", table_view(excuses_table({&library, 1}), 1)}};
  }
  if (const auto& hunt = library.hunt) {
    fields["hunt"] = Fields{
        {"hung", std::ranges::any_of(hunt->faults, is_hang)},
        {"cases", grouped(hunt->cases)},
        {"failed", grouped(hunt->failed)},
        {"one_ulp", hunt->within_one_ulp > 0 ? View{grouped(hunt->within_one_ulp)} : View{false}}};
  }
}

void add_findings(Fields& fields, const Library& library) {
  constexpr std::size_t shown_at_first = 1;
  const std::vector<Finding> findings = findings_of(library);
  const std::size_t shown = std::min(shown_at_first, findings.size());
  List broken;
  for (const events::Withheld& failure : library.failures) {
    if (!failure.faults.empty()) continue;
    broken.emplace_back(fmt::format("{}: {}", to_string(failure.workload), failure.detail));
  }
  fields["has_faults"] = library.has_faults();
  fields["fault_digest"] = fault_digest(library);
  fields["failure_counts"] = failure_counts(library);
  fields["findings"] = list_of(std::span(findings).first(shown), finding_view);
  fields["more"] =
      shown == findings.size()
          ? View{false}
          : View{Fields{{"number", grouped(findings.size() - shown)},
                        {"findings", list_of(std::span(findings).subspan(shown), finding_view)}}};
  fields["broken"] = broken;
}

View library_view(const Results& results, const Library& library) {
  constexpr std::array<const char*, 4> styles{"untested", "right", "flawed", "wrong"};
  const Standing standing = standing_of(results, library);
  Fields fields{{"index", std::to_string(&library - results.libraries.data())},
                {"label", library.label},
                {"version", library.seen.version},
                {"standing", std::string(name_of(standing))},
                {"gaps", fmt::format("{}", fmt::join(evidence_of(library).gaps, ", "))},
                {"standing_style", styles[static_cast<std::size_t>(standing)]},
                {"short", pace_view(results, library, Length::short_operands)},
                {"long", pace_view(results, library, Length::long_operands)}};
  add_stages(fields, library);
  add_findings(fields, library);
  return fields;
}

View tile_view(const Results& results, const Cell& cell) {
  const std::vector<const Entry*> ranked = ranking(cell);
  return Fields{{"operation", cell.workload.operation},
                {"workload", to_string(cell.workload)},
                {"winner", results.label(ranked[0]->subject)},
                {"time", figure(ranked[0]->timing->median)},
                {"next", results.label(ranked[1]->subject)},
                {"next_time", figure(ranked[1]->timing->median)},
                {"clear", has_clear_winner(cell, ranked)}};
}

View showcase_view(const Results& results) {
  const std::vector<const Cell*> cells = showcase(results);
  if (cells.empty()) return {false};
  return Fields{
      {"digits", grouped(cells.front()->workload.digits)},
      {"tiles", list_of(cells, [&](const Cell* cell) { return tile_view(results, *cell); })}};
}

/// The answer in a few lines: who stands where, and who is fastest most often.
List lead_view(const Results& results) {
  List lines;
  const auto add = [&lines](std::string_view term, const std::string& words) {
    lines.emplace_back(Fields{{"term", std::string(term)}, {"words", words}});
  };
  for (const Standing standing : {Standing::no_fault, Standing::wrong_values}) {
    std::vector<std::string> labels;
    for (const Library& library : results.libraries) {
      if (standing_of(results, library) == standing) labels.push_back(library.label);
    }
    if (!labels.empty()) add(name_of(standing), fmt::format("{}.", fmt::join(labels, ", ")));
  }
  events::Counts wins;
  std::size_t contested = 0;
  for (const Cell* cell : headline_cells(results)) {
    const std::vector<const Entry*> ranked = ranking(*cell);
    if (ranked.size() > 1) ++contested;
    if (has_clear_winner(*cell, ranked)) ++wins[results.label(ranked.front()->subject)];
  }
  if (wins.empty()) return lines;
  const auto [label, count] =
      *std::ranges::max_element(wins, {}, &events::Counts::value_type::second);
  add("Most often fastest", fmt::format("{}, in {} of {} cells.", label, count, contested));
  return lines;
}

/// How much of the plan was timed.
std::string coverage_text(const Results& results) {
  std::set<events::WorkloadId> timed;
  for (const Cell& cell : results.cells) timed.insert(cell.workload);
  const Run& last = results.runs.back();
  if (!last.ended || last.ended->ending != events::Ending::budget) {
    return fmt::format("Workloads timed: {}.", grouped(timed.size()));
  }
  return fmt::format(
      "The time budget covered {} of the {} workloads; decadic audit --resume adds more.",
      grouped(timed.size()), grouped(last.started.workloads));
}

}  // namespace

std::string to_html(const Results& results) {
  const events::RunStarted& first = results.runs.front().started;
  const auto any_library = [&](auto holds) {
    return std::ranges::any_of(results.libraries, holds);
  };
  const auto missing_view = [](const events::Missing& missing) {
    return Fields{{"name", missing.name}, {"how_to_get", missing.how_to_get}};
  };
  const View view{
      Fields{{"date", first.time.substr(0, first.time.find('T'))},
             {"processor", first.machine.processor},
             {"warnings", list_of(results.warnings, [](const std::string& text) { return text; })},
             {"missing", list_of(results.missing, missing_view)},
             {"libraries",
              list_of(results.libraries,
                      [&](const Library& library) { return library_view(results, library); })},
             {"lead", lead_view(results)},
             {"short_digits", std::to_string(short_digits)},
             {"pace_caption", pace_caption(results)},
             {"coverage", coverage_text(results)},
             {"showcase", showcase_view(results)},
             {"any_fault", any_library(&Library::has_faults)},
             {"any_official",
              any_library([](const Library& library) { return library.conformance.has_value(); })},
             {"any_cell", !results.cells.empty()},
             {"means", table_view(means_table(results))},
             {"versions", table_view(versions_table(results))},
             {"runs", table_view(runs_table(results))},
             {"fingerprints", table_view(fingerprints_table(results))},
             {"table", kainjow::mustache::partial{[] { return std::string(assets::table); }}},
             {"fault", kainjow::mustache::partial{[] { return std::string(assets::fault); }}},
             {"style", std::string(assets::style)},
             {"script", std::string(assets::script)},
             {"chart_library", std::string(assets::chart_library)},
             {"data", page_data(results)}}};
  return kainjow::mustache::mustache{std::string(assets::page)}.render(view);
}

}  // namespace decadic::audit::report
