#include "audit/dectest/executor.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <future>
#include <mutex>

#include "audit/dectest/legacy.hpp"
#include "audit/dectest/writer.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"
#include "audit/subject/examiner.hpp"

namespace decadic::audit::dectest {
namespace {

/// Enough to hide an adapter's round trip, and few enough to share slow rows among the jobs.
constexpr std::size_t batch_rows = 256;
constexpr std::size_t batch_bytes = std::size_t{1} << 20;

/// Rows to ask in one go, as parallel arrays.
struct Batch {
  std::vector<Place> places;
  std::vector<std::string> ids;
  std::vector<Case> cases;
  std::vector<Outcome> expected, actual;
  std::vector<Verdict> verdicts;
  std::size_t bytes = 0;

  void add(const Place& place, Row row) {
    for (const std::string& operand : row.question.operands) bytes += operand.size();
    bytes += row.expected.result.size();
    places.push_back(place);
    ids.push_back(std::move(row.id));
    cases.push_back(std::move(row.question));
    expected.push_back(std::move(row.expected));
    actual.emplace_back();
    verdicts.emplace_back();
  }
  void abandon(Status status, const std::string& reason) {
    std::ranges::fill(actual, Outcome{reason, {}, status});
  }
  void put_to(Examiner& examiner) {
    examiner.examine(cases, expected, actual, verdicts);
    // A busy machine can hold up a sound row once, but hardly twice.
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (actual[i].status != Status::cut_off) continue;
      examiner.examine({&cases[i], 1}, {&expected[i], 1}, {&actual[i], 1}, {&verdicts[i], 1});
    }
  }
};

/// Needs an outcome that was not asked.
Skip skip_for(const Outcome& outcome) {
  if (outcome.status != Status::unsupported) return {Disposition::not_run, escaped(outcome.result)};
  return {Disposition::unsupported, "declined " + excerpt(outcome.result)};
}

Summary empty_summary(const Description& subject, const Options& options) {
  Summary summary;
  summary.subject = subject.name;
  summary.subject_version = subject.version;
  summary.shard = options.shard;
  summary.strict = options.strict;
  return summary;
}

/// What the shards of a run must have in common, beside their files.
std::string settings_text(const Description& subject, const Options& options) {
  std::set<std::string_view> chosen;
  for (const Operation operation : options.operations) chosen.insert(info(operation).name);
  const std::set globs(options.only.begin(), options.only.end());
  return fmt::format("{}\n{}\n{}\n{}\n{} {} {}\n{}", subject.name, subject.version,
                     fmt::join(globs, "\t"), fmt::join(chosen, " "), options.strict,
                     options.legacy_limits.has_value(), options.legacy_limits.value_or(false),
                     known_failures_text(options.known_failures));
}

/// One run. Jobs take turns to read rows and to record results, and ask their subjects at once.
class Execution {
 public:
  Execution(const FileSystem& file_system, const std::vector<std::filesystem::path>& paths,
            Converter convert, const Description& subject, const Options& options)
      : options_(options),
        claims_(subject.claims),
        summary_(empty_summary(subject, options)),
        reader_(file_system, paths, Parser(convert, options.private_names), summary_,
                settings_text(subject, options)) {}

  /// Runs rows until none is left. Starts a subject when it first needs one, unless given one.
  void work(const SubjectFactory& factory, std::optional<Examiner> examiner) {
    for (Batch batch = take(); !batch.cases.empty(); batch = take()) {
      try {
        if (!examiner) examiner.emplace(factory);
        batch.put_to(*examiner);
      } catch (const std::exception& cause) {
        batch.abandon(Status::not_started, cause.what());
      }
      // The signal may have reached an adapter too, which is no fault of its library.
      if (stopped()) batch.abandon(Status::not_run, "interrupted");
      record(batch);
    }
  }

  Summary finish() {
    summary_.tidy();
    std::ranges::sort(summary_.rows, {}, [](const RowRecord& row) { return row.place.order; });
    return std::move(summary_);
  }

 private:
  bool stopped() const { return options_.stop != nullptr && *options_.stop; }

  bool passes_filters(const Row& row) const {
    const auto matches = [&](const std::string& glob) {
      return fnmatch(glob.c_str(), row.id.c_str(), FNM_CASEFOLD) == 0;
    };
    if (!options_.only.empty() && std::ranges::none_of(options_.only, matches)) return false;
    return options_.operations.empty() ||
           (row.operation_known &&
            std::ranges::count(options_.operations, row.question.operation) > 0);
  }

  Batch take() {
    const std::lock_guard lock(mutex_);
    Batch batch;
    Place place;
    while (batch.cases.size() < batch_rows && batch.bytes < batch_bytes) {
      std::optional<Row> row = reader_.next(place);
      if (!row) break;
      if (!passes_filters(*row)) continue;
      place.order = next_order_++;
      if (!options_.shard.owns(place.order)) continue;
      if (const std::optional<Skip> skip = row->skip ? row->skip : prepare(*row)) {
        const std::optional operation = row->question.operation;
        count_skip(place, row->id, row->operation_known ? operation : std::nullopt, *skip);
      } else {
        batch.add(place, std::move(*row));
      }
    }
    return batch;
  }

  /// Sets the row's legacy limits for this subject, and says why it is not to be asked, if so.
  std::optional<Skip> prepare(Row& row) {
    const bool wanted = options_.legacy_limits.value_or(row.version.has_value());
    const bool applied =
        wanted && claims_.of(row.question.operation).features.has(Feature::legacy_limits);
    row.question.context.legacy_limits = applied;
    const std::optional<Excuse> lack = lacks(claims_, row.question, row.expected);
    if (lack != Excuse::operation && lack != Excuse::subset) {
      if ((wanted || row.version) && !applied && tests_legacy_limits(row)) {
        return Skip{Disposition::legacy, "decNumber's limits on exp, ln, log10 and power"};
      }
      if (tests_old_scaleb_limit(row)) {
        return Skip{Disposition::legacy, "a limit on scaleb that version 2.62 dropped"};
      }
    }
    if (lack) {
      ++summary_.not_asked[static_cast<std::size_t>(*lack)];
      return Skip{Disposition::unsupported, fmt::format("not claimed: {}", name_of(*lack))};
    }
    if (!stopped()) return std::nullopt;
    summary_.interrupted = true;
    return Skip{Disposition::not_run, "interrupted"};
  }

  void record(const Batch& batch) {
    const std::lock_guard lock(mutex_);
    for (std::size_t i = 0; i < batch.cases.size(); ++i) {
      if (was_asked(batch.actual[i])) {
        count_verdict(batch, i);
      } else {
        count_unasked(batch, i);
      }
    }
    if (summary_.failures.size() > failure_limit + failure_limit / 4) summary_.tidy();
    if (options_.on_progress) options_.on_progress(summary_.counters);
  }

  RowKey key_of(const Place& place, const std::string& id) const {
    return {summary_.files[place.file].name, escaped(id)};
  }

  bool is_known(const Place& place, const std::string& id) const {
    return !options_.known_failures.empty() && options_.known_failures.contains(key_of(place, id));
  }

  void count(const Place& place, const std::string& id, std::optional<Operation> operation,
             Disposition disposition) {
    ++summary_.counters[disposition];
    if (operation) ++summary_.by_operation[static_cast<std::size_t>(*operation)][disposition];
    if (options_.record_rows) summary_.rows.push_back({place, escaped(id), disposition});
  }

  void count_skip(const Place& place, const std::string& id, std::optional<Operation> operation,
                  const Skip& skip) {
    count(place, id, operation, skip.disposition);
    summary_.add_skips(skip.disposition, skip.reason, {1, place});
  }

  void count_unasked(const Batch& batch, std::size_t i) {
    const Outcome& outcome = batch.actual[i];
    count_skip(batch.places[i], batch.ids[i], batch.cases[i].operation, skip_for(outcome));
    if (outcome.status == Status::not_run) summary_.interrupted = true;
    if (outcome.status == Status::not_started) summary_.failed_start = escaped(outcome.result);
    if (outcome.status != Status::cut_off) return;
    summary_.cut_off.insert(key_of(batch.places[i], batch.ids[i]));
    if (is_known(batch.places[i], batch.ids[i])) count_known(summary_.known_cut_off);
  }

  /// For the row that was counted last.
  void count_known(std::uint64_t& counter) {
    ++counter;
    if (options_.record_rows) summary_.rows.back().known = true;
  }

  void count_verdict(const Batch& batch, std::size_t i) {
    const Place& place = batch.places[i];
    const Case& question = batch.cases[i];
    const Verdict& verdict = batch.verdicts[i];
    count(place, batch.ids[i], question.operation,
          verdict.passed() ? Disposition::passed : Disposition::failed);
    const bool known = is_known(place, batch.ids[i]);
    if (verdict.passed()) {
      if (known) summary_.now_passing.insert(key_of(place, batch.ids[i]));
      for (std::size_t excuse = 0; excuse < excuse_names.size(); ++excuse) {
        if (verdict.excused.has(static_cast<Excuse>(excuse))) ++summary_.excused[excuse];
      }
      return;
    }
    if (known) count_known(summary_.known);
    const Outcome& actual = batch.actual[i];
    const Outcome expected = expectation_of(claims_, question, batch.expected[i], actual);
    summary_.failures.push_back(
        {place, escaped(batch.ids[i]), question.operation,
         cause_of(*verdict.failure, question, expected, actual), question.context.precision, known,
         escaped(question_text(question)), to_string(question.context),
         escaped(answer_text(expected)),
         escaped(actual.status == Status::answered ? answer_text(actual) : actual.result)});
  }

  const Options& options_;
  const Claims claims_;
  std::mutex mutex_;  ///< Guards all below.
  Summary summary_;
  Reader reader_;
  std::uint64_t next_order_ = 0;
};

}  // namespace

Summary execute(const FileSystem& file_system, const std::vector<std::filesystem::path>& paths,
                Converter convert, const SubjectFactory& subject, const Options& options) {
  Examiner first(subject);
  Execution execution(file_system, paths, convert, first.description(), options);
  std::vector<std::future<void>> others;
  for (unsigned job = 1; job < options.jobs; ++job) {
    others.push_back(
        std::async(std::launch::async, [&] { execution.work(subject, std::nullopt); }));
  }
  execution.work(subject, std::move(first));
  for (std::future<void>& other : others) other.get();
  return execution.finish();
}

}  // namespace decadic::audit::dectest
