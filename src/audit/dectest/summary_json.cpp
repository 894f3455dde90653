#include "audit/dectest/summary_json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::dectest {
namespace {

using nlohmann::json;
using Names = std::span<const std::string_view>;

constexpr int summary_version = 1;

std::string dumped(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

std::size_t index_of(Names names, const std::string& name) {
  if (const auto index = find_name<std::size_t>(names, name)) return *index;
  throw std::runtime_error("unknown name " + excerpt(name));
}

std::uint64_t count_at(const json& object, const char* key) {
  if (object.at(key).is_number_unsigned()) return object.at(key);
  throw std::runtime_error(fmt::format("'{}' is not a count", key));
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
    counters.counts[i] = count_at(object, std::string(disposition_names[i]).c_str());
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
                 {"kind", name_of(failure.kind)},
                 {"known", failure.known},
                 {"question", failure.question},
                 {"context", failure.context},
                 {"expected", failure.expected},
                 {"actual", failure.actual}});
  return object;
}

Failure failure_from(const FileIndexes& files, const json& object) {
  return {place_from(files, object),
          object.at("id"),
          static_cast<FailureKind>(index_of(failure_kind_names, object.at("kind"))),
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
    const std::optional<Operation> operation = find_operation(entry.key());
    if (!operation) throw std::runtime_error("unknown operation " + excerpt(entry.key()));
    summary.by_operation[static_cast<std::size_t>(*operation)] = counters_from(entry.value());
  }
  for (const auto& entry : object.at("excuses").items()) {
    const std::size_t index = index_of(excuse_names, entry.key());
    summary.not_asked[index] = count_at(entry.value(), "not_asked");
    summary.excused[index] = count_at(entry.value(), "excused");
  }
  for (const json& skip : object.at("skips")) {
    summary.add_skips(static_cast<Disposition>(index_of(disposition_names, skip.at("disposition"))),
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

void add_lists(const Summary& summary, json& object) {
  object["files"] = object["now_passing"] = json::array();
  for (const auto& [path, name] : summary.files) {
    object["files"].push_back({{"path", path}, {"name", name}});
  }
  object["problems"] = problems_json(summary.problems);
  object["warnings"] = problems_json(summary.warnings);
  for (const auto& [file, id] : summary.now_passing) {
    object["now_passing"].push_back({{"file", file}, {"id", id}});
  }
}

FileIndexes read_lists(const json& object, Summary& summary) {
  FileIndexes files;
  for (const json& file : object.at("files")) {
    files.emplace(file.at("path"), summary.files.size());
    summary.files.push_back({file.at("path"), file.at("name")});
  }
  summary.problems = problems_from(object.at("problems"));
  summary.warnings = problems_from(object.at("warnings"));
  for (const json& row : object.at("now_passing")) {
    summary.now_passing.insert({row.at("file"), row.at("id")});
  }
  return files;
}

}  // namespace

void write_json(std::ostream& out, const Summary& summary) {
  json object = counters_json(summary.counters);
  object.update({{"kind", "conform"},
                 {"format", summary_version},
                 {"subject", summary.subject},
                 {"subject_version", summary.subject_version},
                 {"shard", {{"index", summary.shard.index}, {"count", summary.shard.count}}},
                 {"fingerprint", summary.fingerprint},
                 {"strict", summary.strict},
                 {"total", summary.total},
                 {"known", summary.known}});
  add_breakdowns(summary, object);
  add_lists(summary, object);
  // The failures follow one at a time: as one tree they would take several times their size.
  std::string head = dumped(object);
  head.back() = ',';
  out << head << "\"failures\":[";
  const char* separator = "";
  for (const Failure& failure : summary.failures) {
    out << std::exchange(separator, ",") << dumped(failure_json(summary, failure));
  }
  out << "]}\n";
}

Summary summary_from_json(const json& object) {
  if (!object.contains("kind") || object["kind"] != "conform") {
    throw std::runtime_error("it is not the output of conform --json");
  }
  if (const std::uint64_t version = count_at(object, "format"); version > summary_version) {
    throw std::runtime_error(
        fmt::format("the summary has format {}, and this decadic reads up to format {}", version,
                    summary_version));
  }
  Summary summary;
  summary.subject = object.at("subject");
  summary.subject_version = object.at("subject_version");
  summary.shard = {count_at(object.at("shard"), "index"), count_at(object.at("shard"), "count")};
  if (summary.shard.index >= summary.shard.count) {
    throw std::runtime_error("the shard is not I/N with I < N");
  }
  summary.fingerprint = object.at("fingerprint");
  summary.strict = object.at("strict");
  summary.total = count_at(object, "total");
  summary.known = count_at(object, "known");
  summary.counters = counters_from(object);
  const FileIndexes files = read_lists(object, summary);
  read_breakdowns(object, files, summary);
  for (const json& failure : object.at("failures")) {
    summary.failures.push_back(failure_from(files, failure));
  }
  return summary;
}

}  // namespace decadic::audit::dectest
