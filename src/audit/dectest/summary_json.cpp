#include "audit/dectest/summary_json.hpp"

#include <nlohmann/json.hpp>

#include <stdexcept>

#include "audit/dectest/format_one.hpp"
#include "audit/model/json.hpp"

namespace decadic::audit::dectest {
namespace {

using nlohmann::json;
using stored::count_at;
using stored::named;

constexpr int summary_version = 2;

std::string dumped(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

json counters_json(const Counters& counters) {
  json object{{"selected", counters.selected()},
              {"executable", counters.executable()},
              {"skipped", counters.skipped()}};
  for (std::size_t i = 0; i < disposition_names.size(); ++i) {
    object[std::string(disposition_names[i])] = counters.counts[i];
  }
  return object;
}

Counters counters_from(const json& object) {
  Counters counters;
  for (std::size_t i = 0; i < disposition_names.size(); ++i) {
    counters.counts[i] = count_at(object, std::string(disposition_names[i]));
  }
  if (counters.selected() != count_at(object, "selected") ||
      counters.executable() != count_at(object, "executable")) {
    throw std::runtime_error("the counters do not add up");
  }
  return counters;
}

json place_json(const Summary& summary, const Place& place) {
  return {{"order", place.order}, {"file", summary.files[place.file].path}, {"line", place.line}};
}

using FileIndexes = std::map<std::string, std::size_t>;

Place place_from(const FileIndexes& files, const json& object) {
  const auto file = files.find(object.at("file"));
  if (file == files.end()) throw std::runtime_error("a row is in none of the files");
  return {count_at(object, "order"), file->second, count_at(object, "line")};
}

json failure_json(const Summary& summary, const Failure& failure) {
  json object = place_json(summary, failure.place);
  object.update({{"id", failure.id},
                 {"operation", info(failure.operation).name},
                 {"kind", name_of(failure.cause.kind)},
                 {"cause", stored::json_of(failure.cause)},
                 {"precision", failure.precision},
                 {"known", failure.known},
                 {"question", failure.question},
                 {"context", failure.context},
                 {"expected", failure.expected},
                 {"actual", failure.actual}});
  return object;
}

Diagnosis diagnosis_from(const json& failure, std::uint64_t format) {
  const auto kind = named<FailureKind>(failure_kind_names, failure.at("kind"));
  if (format == 1) {
    const auto text = [&](const char* key) { return failure.at(key).get<std::string_view>(); };
    return diagnose({kind, text("question"), text("context"), text("expected"), text("actual")});
  }
  const auto operation = named<Operation>(operation_names, failure.at("operation"));
  return {operation, stored::cause_in(failure.at("cause"), kind, operation),
          failure.at("precision")};
}

Failure failure_from(const FileIndexes& files, const json& object, std::uint64_t format) {
  const auto [operation, cause, precision] = diagnosis_from(object, format);
  return {place_from(files, object),
          object.at("id"),
          operation,
          cause,
          precision,
          object.at("known"),
          object.at("question"),
          object.at("context"),
          object.at("expected"),
          object.at("actual")};
}

void add_breakdowns(const Summary& summary, json& object) {
  object["operations"] = object["excuses"] = json::object();
  for (std::size_t i = 0; i < operations.size(); ++i) {
    if (summary.by_operation[i].selected() == 0) continue;
    object["operations"][std::string(operations[i].name)] = counters_json(summary.by_operation[i]);
  }
  for (std::size_t i = 0; i < excuse_names.size(); ++i) {
    if (summary.not_asked[i] + summary.excused[i] == 0) continue;
    object["excuses"][std::string(excuse_names[i])] = {{"not_asked", summary.not_asked[i]},
                                                       {"excused", summary.excused[i]}};
  }
  object["skips"] = json::array();
  for (const auto& [why, group] : summary.skips) {
    object["skips"].push_back({{"disposition", name_of(why.first)},
                               {"reason", why.second},
                               {"count", group.count},
                               {"first", place_json(summary, group.first)}});
  }
}

void read_breakdowns(const json& object, const FileIndexes& files, Summary& summary) {
  for (const auto& entry : object.at("operations").items()) {
    summary.by_operation[named<std::size_t>(operation_names, entry.key())] =
        counters_from(entry.value());
  }
  for (const auto& entry : object.at("excuses").items()) {
    const auto index = named<std::size_t>(excuse_names, entry.key());
    summary.not_asked[index] = count_at(entry.value(), "not_asked");
    summary.excused[index] = count_at(entry.value(), "excused");
  }
  for (const json& skip : object.at("skips")) {
    summary.add_skips(named<Disposition>(disposition_names, skip.at("disposition")),
                      skip.at("reason"),
                      {count_at(skip, "count"), place_from(files, skip.at("first"))});
  }
}

json problems_json(const std::vector<Problem>& problems) {
  json list = json::array();
  for (const auto& [file, line, cause] : problems) {
    list.push_back({{"file", file}, {"line", line}, {"cause", cause}});
  }
  return list;
}

std::vector<Problem> problems_from(const json& list) {
  std::vector<Problem> problems;
  for (const json& problem : list) {
    problems.push_back({problem.at("file"), count_at(problem, "line"), problem.at("cause")});
  }
  return problems;
}

json rows_json(const auto& rows) {
  json list = json::array();
  for (const auto& [file, id] : rows) list.push_back({{"file", file}, {"id", id}});
  return list;
}

void read_rows(const json& list, auto& rows) {
  for (const json& row : list) rows.insert(RowKey{row.at("file"), row.at("id")});
}

void add_lists(const Summary& summary, json& object) {
  object["files"] = json::array();
  for (const auto& [path, name] : summary.files) {
    object["files"].push_back({{"path", path}, {"name", name}});
  }
  object["problems"] = problems_json(summary.problems);
  object["warnings"] = problems_json(summary.warnings);
  object["now_passing"] = rows_json(summary.now_passing);
  object["cut_off"] = rows_json(summary.cut_off);
}

FileIndexes read_lists(const json& object, Summary& summary) {
  FileIndexes files;
  for (const json& file : object.at("files")) {
    files.emplace(file.at("path"), summary.files.size());
    summary.files.push_back({file.at("path"), file.at("name")});
  }
  summary.problems = problems_from(object.at("problems"));
  summary.warnings = problems_from(object.at("warnings"));
  read_rows(object.at("now_passing"), summary.now_passing);
  return files;
}

json without_failures(const Summary& summary) {
  json object = counters_json(summary.counters);
  object.update({{"kind", "conform"},
                 {"format", summary_version},
                 {"subject", summary.subject},
                 {"subject_version", summary.subject_version},
                 {"shard", stored::json_of(summary.shard)},
                 {"fingerprint", summary.fingerprint},
                 {"strict", summary.strict},
                 {"total", summary.total},
                 {"known", summary.known},
                 {"known_cut_off", summary.known_cut_off},
                 {"interrupted", summary.interrupted},
                 {"failed_start", summary.failed_start}});
  object.update(stored::json_of(causes_of(summary)));
  add_breakdowns(summary, object);
  add_lists(summary, object);
  return object;
}

}  // namespace

json summary_to_json(const Summary& summary) {
  json object = without_failures(summary);
  json& failures = object["failures"] = json::array();
  for (const Failure& failure : summary.failures)
    failures.push_back(failure_json(summary, failure));
  return object;
}

void write_json(std::ostream& out, const Summary& summary) {
  // The failures follow one at a time: as one tree they would take several times their size.
  std::string head = dumped(without_failures(summary));
  head.back() = ',';
  out << head << "\"failures\":[";
  const char* separator = "";
  for (const Failure& failure : summary.failures) {
    out << std::exchange(separator, ",") << dumped(failure_json(summary, failure));
  }
  out << "]}\n";
}

Summary summary_from_json(const json& object) {
  const std::uint64_t format = stored::format_of(object, "conform", summary_version);
  Summary summary;
  summary.subject = object.at("subject");
  summary.subject_version = object.at("subject_version");
  summary.shard = stored::shard_in(object.at("shard"));
  summary.fingerprint = object.at("fingerprint");
  summary.strict = object.at("strict");
  summary.total = count_at(object, "total");
  summary.known = count_at(object, "known");
  summary.counters = counters_from(object);
  const FileIndexes files = read_lists(object, summary);
  read_breakdowns(object, files, summary);
  for (const json& failure : object.at("failures")) {
    summary.failures.push_back(failure_from(files, failure, format));
  }
  if (format == 1) {  // It does not say why rows were not run.
    summary.interrupted = summary.counters[Disposition::not_run] > 0;
    return summary;
  }
  summary.interrupted = object.at("interrupted");
  read_rows(object.at("cut_off"), summary.cut_off);
  summary.known_cut_off = count_at(object, "known_cut_off");
  summary.failed_start = object.at("failed_start");
  return summary;
}

}  // namespace decadic::audit::dectest
