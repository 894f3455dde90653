#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "audit/report/difference.hpp"
#include "audit/report/findings.hpp"
#include "audit/report/page_data.hpp"
#include "audit/report/page_view.hpp"
#include "audit/report/table.hpp"

namespace decadic::audit::report {
namespace {

/// For page/example.html.
Fields example_fields(const events::Fault& fault) {
  const auto piece_view = [](const Piece& piece) {
    return Fields{{"text", piece.text}, {"differs", piece.differs}, {"is_aside", piece.is_aside}};
  };
  const Difference difference = difference_in(fault);
  return {{"question", fault.question},
          {"context", fault.context},
          {"expected", list_of(difference.expected, piece_view)},
          {"actual", list_of(difference.actual, piece_view)},
          {"command", fault.command}};
}

View cause_view(const RankedFindings& cause) {
  const events::Fault& smallest = cause.findings.front().fault;
  std::set<std::string> sources;
  std::vector<std::string> operations;
  List everyday;
  List timed;
  for (const auto& [source, fault] : cause.findings) {
    sources.insert(source);
    if (std::ranges::count(operations, fault.operation) == 0) operations.push_back(fault.operation);
    if (everyday.empty()) everyday = list_of(fault.everyday, example_fields);
    if (timed.empty() && source == benchmark_source && &fault != &smallest) {
      timed.emplace_back(example_fields(fault));
    }
  }
  return Fields{{"harm", std::string(name_of(cause.ranked.cause.harm))},
                {"grave", cause.ranked.cause.harm <= Harm::crash},
                {"headline", headline_of(cause.ranked)},
                {"failures", counted(cause.ranked.count, "failure")},
                {"operations", fmt::format("{}", fmt::join(operations, ", "))},
                {"sources", fmt::format("{}", fmt::join(sources, " and the "))},
                {"smallest", example_fields(smallest)},
                {"everyday", everyday},
                {"timed", timed}};
}

/// The benchmark's failures one by one, for the cells that they cost their times.
List failure_views(std::size_t place, const Library& library) {
  List views;
  for (const events::Withheld& failure : library.failures) {
    views.emplace_back(Fields{{"id", failure_id(place, views.size())},
                              {"workload", to_string(failure.workload)},
                              {"detail", failure.detail},
                              {"examples", list_of(failure.faults, example_fields)}});
  }
  return views;
}

}  // namespace

View faults_view(const Results& results) {
  if (std::ranges::none_of(results.libraries, &Library::has_faults)) return {false};
  std::vector<std::vector<RankedFindings>> causes;
  std::set<Harm> harms;
  for (const Library& library : results.libraries) {
    for (const RankedFindings& cause : causes.emplace_back(causes_of(library))) {
      harms.insert(cause.ranked.cause.harm);
    }
  }
  std::set<std::pair<Harm, std::size_t>> worst_first;
  for (std::size_t place = 0; place < causes.size(); ++place) {
    if (const auto harm = worst_harm(results.libraries[place])) worst_first.emplace(*harm, place);
  }
  List libraries;
  for (const auto& entry : worst_first) {
    const std::size_t place = entry.second;
    const Library& library = results.libraries[place];
    const auto tally = [&](Harm harm) {
      const auto count = std::ranges::count(
          causes[place], harm, [](const RankedFindings& cause) { return cause.ranked.cause.harm; });
      return Fields{{"harm", std::string(name_of(harm))},
                    {"grave", harm <= Harm::crash},
                    {"count", count == 0 ? View{false} : View{grouped(count)}}};
    };
    Fields fields = heading_fields(results, library);
    fields.insert({{"tallies", list_of(harms, tally)},
                   {"causes", list_of(causes[place], cause_view)},
                   {"cause_count", counted(causes[place].size(), "cause")},
                   {"workload_failures", failure_views(place, library)}});
    libraries.emplace_back(fields);
  }
  const auto harm_view = [](Harm harm) {
    return Fields{{"harm", std::string(name_of(harm))},
                  {"sentence", std::string(risk_of(harm).sentence)}};
  };
  return Fields{{"harms", list_of(harms, harm_view)}, {"libraries", libraries}};
}

}  // namespace decadic::audit::report
