#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "audit/report/audit_tables.hpp"
#include "audit/report/evidence.hpp"
#include "audit/report/findings.hpp"
#include "audit/report/names.hpp"
#include "audit/report/pace.hpp"
#include "audit/report/page_view.hpp"
#include "audit/report/speed_tables.hpp"

namespace decadic::audit::report {
namespace {

Fields pace_heading(Length length) {
  const char* const sign = length == Length::short_operands ? "≤" : ">";
  return {{"heading", fmt::format("Time, {} {} digits", sign, short_digits)}};
}

/// One for each library. Bars are logarithmic, from a stub for the fastest to full width.
List pace_views(const Results& results, Length length) {
  std::vector<std::optional<Pace>> paces;
  Interval range{1, 2};
  for (const Library& library : results.libraries) {
    const double ratio =
        paces.emplace_back(pace_of(results, library, length)).value_or(Pace{}).ratio;
    range = {std::min(range.low, ratio), std::max(range.high, ratio)};
  }
  List views;
  for (const std::optional<Pace>& pace : paces) {
    Fields fields = pace_heading(length);
    if (pace) {
      const double share = std::log(pace->ratio / range.low) / std::log(range.high / range.low);
      fields.insert({{"ratio", figure(pace->ratio)},
                     {"cells", counted(pace->cells, "cell")},
                     {"width", fmt::format("{:.0f}", 6 + 94 * share)}});
    } else {
      fields["lack"] = why_no_pace(results, results.libraries[views.size()], length);
    }
    views.emplace_back(fields);
  }
  return views;
}

Fields row_fields(const Results& results, const Library& library) {
  const Evidence evidence = evidence_of(library);
  const std::vector<RankedFindings> causes = causes_of(library);
  Fields fields = heading_fields(results, library);
  fields.insert({{"version", library.seen.version},
                 {"has_faults", library.has_faults()},
                 {"worst", if_any(causes.empty() ? "" : headline_of(causes.front().ranked))},
                 {"others", if_any(causes.size() < 2 ? "" : grouped(causes.size() - 1))},
                 {"gaps", if_any(fmt::format("{}", fmt::join(evidence.gaps, ", ")))},
                 {"caveat", if_any(library.seen.caveat)}});
  const auto stage = [](const char* heading, std::uint64_t count, std::uint64_t failed,
                        const char* gap) {
    return Fields{{"heading", heading},
                  {"count", count == 0 ? View{false} : View{grouped(count)}},
                  {"failed", grouped(failed)},
                  {"gap", if_any(gap)}};
  };
  const events::Conformance official = library.conformance.value_or(events::Conformance{});
  const events::Hunt hunt = library.hunt.value_or(events::Hunt{});
  const char* const thinness = hunt.thin.empty() ? "" : "thin";
  fields["stages"] =
      List{stage("Official rows", evidence.official_rows, count_of(official.rows, "failed"),
                 official.cut_short ? "cut short" : ""),
           stage("Hunted cases", evidence.hunted_cases, hunt.failed,
                 hunt.cut_short ? "cut short" : thinness),
           stage("Workloads checked", evidence.workloads, library.failures.size(), "")};
  return fields;
}

List showcase_views(const Results& results) {
  const auto tile = [&](const Cell* cell) {
    const std::vector<const Entry*> ranked = ranking(*cell);
    return Fields{{"operation", showcase_title(*cell)},
                  {"workload", to_string(cell->workload)},
                  {"winner", title_of(*results.find(ranked[0]->subject))},
                  {"time", figure(ranked[0]->timing->median)},
                  {"next", title_of(*results.find(ranked[1]->subject))},
                  {"next_time", figure(ranked[1]->timing->median)},
                  {"clear", has_clear_winner(*cell, ranked)}};
  };
  List views;
  for (const Operands operands : {Operands::numbers, Operands::columns}) {
    const std::vector<const Cell*> cells = showcase(results, operands);
    if (cells.empty()) continue;
    const events::WorkloadId& first = cells.front()->workload;
    views.emplace_back(Fields{{"size", counted(first.size(), first.unit())},
                              {"of_columns", operands == Operands::columns},
                              {"tiles", list_of(cells, tile)}});
  }
  return views;
}

/// The answer in a few lines: who is right, who is plainly wrong, and who is fastest most often.
List lead_view(const Results& results) {
  List lines;
  const auto add = [&lines](std::string_view term, const std::string& words) {
    lines.emplace_back(Fields{{"term", std::string(term)}, {"words", words}});
  };
  for (const std::string_view badge :
       {name_of(Standing::no_fault), risk_of(Harm::wrong_value).badge,
        risk_of(Harm::crash).badge}) {
    std::vector<std::string> titles;
    for (const Library& library : results.libraries) {
      if (risk_of(results, library).badge == badge) titles.push_back(title_of(library));
    }
    if (!titles.empty()) add(badge, fmt::format("{}.", fmt::join(titles, ", ")));
  }
  events::Counts wins;
  const std::vector<const Cell*> contested = contested_cells(results);
  std::size_t duels = 0;
  for (const Cell* cell : contested) {
    const std::vector<const Entry*> ranked = ranking(*cell);
    if (ranked.size() == 2 && results.libraries.size() > 2) ++duels;
    if (has_clear_winner(*cell, ranked)) ++wins[title_of(*results.find(ranked.front()->subject))];
  }
  if (wins.empty()) return lines;
  const auto [title, count] =
      *std::ranges::max_element(wins, {}, &events::Counts::value_type::second);
  add("Most often fastest",
      fmt::format("{}, in {} of {} with no library left out{}.", title, grouped(count),
                  counted(contested.size(), "cell"),
                  duels == 0 ? "" : fmt::format("; only two have a time in {}", grouped(duels))));
  return lines;
}

const char* tone_of(const Results& results, const Library& library) {
  const std::optional<Harm> harm = worst_harm(library);
  if (!harm) return standing_of(results, library) == Standing::no_fault ? "right" : "untested";
  return *harm <= Harm::crash ? "wrong" : *harm <= Harm::exception ? "flawed" : "minor";
}

}  // namespace

Fields heading_fields(const Results& results, const Library& library) {
  const Risk risk = risk_of(results, library);
  return {{"title", title_of(library)},
          {"subject", library.seen.subject},
          {"badge", std::string(risk.badge)},
          {"tone", tone_of(results, library)},
          {"risk", std::string(risk.sentence)}};
}

View verdicts_view(const Results& results) {
  const List short_paces = pace_views(results, Length::short_operands);
  const List long_paces = pace_views(results, Length::long_operands);
  List rows;
  for (const Library& library : results.libraries) {
    Fields fields = row_fields(results, library);
    fields["paces"] = List{short_paces[rows.size()], long_paces[rows.size()]};
    rows.emplace_back(fields);
  }
  return Fields{
      {"lead", lead_view(results)},
      {"headings", List{pace_heading(Length::short_operands), pace_heading(Length::long_operands)}},
      {"libraries", rows},
      {"pace_caption", pace_caption(results)},
      {"contradictions", contradictions_note(results)},
      {"showcases", showcase_views(results)}};
}

}  // namespace decadic::audit::report
