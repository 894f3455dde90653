#include "audit/report/page.hpp"

#include <algorithm>

#include "audit/report/audit_tables.hpp"
#include "audit/report/coverage.hpp"
#include "audit/report/findings.hpp"
#include "audit/report/names.hpp"
#include "audit/report/page/assets.hpp"
#include "audit/report/page_data.hpp"
#include "audit/report/page_view.hpp"

// Fills page/page.html. The templates escape every value but the assets and `page_data`.
namespace decadic::audit::report {
namespace {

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
                               {"zero", text == "0"},
                               {"is_command", table.columns[i].heading == "command"},
                               {"is_empty", text.empty()}});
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

View official_view(const Results& results) {
  List views;
  for (const Library& library : results.libraries) {
    if (!library.conformance) continue;
    const events::Counts& rows = library.conformance->rows;
    std::uint64_t total = 0;
    for (const auto& [disposition, count] : rows) total += count;
    const std::uint64_t passed = count_of(rows, "passed");
    const std::uint64_t failed = count_of(rows, "failed");
    views.emplace_back(Fields{{"library", title_of(library)},
                              {"passed", grouped(passed)},
                              {"failed", grouped(failed)},
                              {"skipped", grouped(total - passed - failed)},
                              {"corpus", library.conformance->corpus},
                              {"by_operation", table_view(conformance_table({&library, 1}), 1)},
                              {"excuses", table_view(excuses_table({&library, 1}), 1)}});
  }
  return views.empty() ? View{false} : View{Fields{{"libraries", views}}};
}

}  // namespace

std::string to_html(const Results& results) {
  const events::RunStarted& first = results.runs.front().started;
  const auto missing_view = [](const events::Missing& missing) {
    return Fields{{"name", missing.name}, {"how_to_get", missing.how_to_get}};
  };
  Fields fields{
      {"date", first.time.substr(0, first.time.find('T'))},
      {"processor", first.machine.processor},
      {"warnings", list_of(results.warnings, [](const std::string& text) { return text; })},
      {"missing", list_of(results.missing, missing_view)},
      {"verdicts", verdicts_view(results)},
      {"faults", faults_view(results)},
      {"any_cell", !results.cells.empty()},
      {"any_pair", !results.cells.empty() && results.libraries.size() > 1},
      {"coverage", coverage_text(results)},
      {"unreached", table_view(unreached_table(results))},
      {"workloads", table_view(workloads_table(results))},
      {"hunts", table_view(hunts_table(results))},
      {"official", official_view(results)},
      {"versions", table_view(versions_table(results))},
      {"runs", table_view(runs_table(results))},
      {"fingerprints", table_view(fingerprints_table(results))},
      {"style", std::string(assets::style)},
      {"script", std::string(assets::script)},
      {"chart_library", std::string(assets::chart_library)},
      {"data", page_data(results)}};
  for (const auto& [name, text] : assets::partials) {
    fields[std::string(name)] =
        kainjow::mustache::partial{[text = text] { return std::string(text); }};
  }
  return kainjow::mustache::mustache{std::string(assets::page)}.render(View{fields});
}

}  // namespace decadic::audit::report
