#include "cli/recorder.hpp"

#include <fmt/chrono.h>
#include <sys/file.h>

#include <cerrno>
#include <utility>

#include "audit/events/json_lines.hpp"
#include "audit/events/machine.hpp"
#include "audit/model/fields.hpp"
#include "cli/event_files.hpp"
#include "cli/files.hpp"
#include "cli/print.hpp"
#include "cli/report_files.hpp"

namespace decadic::cli {
namespace {

void set_earlier_results_aside(const std::filesystem::path& folder) {
  std::vector<std::string> names(report_file_names.begin(), report_file_names.end());
  if (file_size(folder / events_file_name) > 0) names.emplace_back(events_file_name);
  std::erase_if(names, [&](const std::string& name) { return !exists(folder / name); });
  if (names.empty()) return;
  int number = 1;
  while (exists(folder / "earlier" / std::to_string(number))) ++number;
  const std::filesystem::path place = folder / "earlier" / std::to_string(number);
  create_directories(place);
  for (const std::string& name : names) rename(folder / name, place / name);
  warn("the earlier results are now in " + place.string());
}

std::vector<std::string> own_arguments() {
  const std::string line = read_file("/proc/self/cmdline");
  std::string_view rest = line;
  audit::take_field(rest, '\0');
  std::vector<std::string> arguments;
  while (!rest.empty()) arguments.emplace_back(audit::take_field(rest, '\0'));
  return arguments;
}

}  // namespace

Recorder::Recorder(const std::filesystem::path& folder) {
  if (folder.empty()) return;
  path_ = folder / events_file_name;
  make_folder(folder);
  open();
}

void Recorder::resume(const audit::events::Sink& also) {
  may_append_ = true;
  if (file_size(path_) == 0) return;
  ResultFile file = read_result_file(path_);
  file.text.resize(file.text.rfind('\n') + 1);  // Drops a line that a kill cut short.
  read_events({file}, [&](const audit::events::Event& event) {
    collector_.add(event);
    also(event);
  });
  resize_file(path_, file.text.size());
}

void Recorder::open() {
  file_.reset();
  file_.reset(std::fopen(path_.c_str(), "ae"));
  if (!file_) fail_on_file("write", path_);
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw std::runtime_error(
        fmt::format("another run is writing {}; give each its own --out", path_.string()));
  }
}

void Recorder::start(audit::events::RunStarted run,
                     std::span<const audit::events::SubjectSeen> subjects) {
  is_shard_ = run.shard.count > 1;
  run.tool_version = DECADIC_VERSION;
  run.flags = DECADIC_FLAGS;
  run.time = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  run.machine = audit::events::this_machine();
  run.workloads = run.plan.size();
  run.arguments = own_arguments();
  record(run);
  for (const audit::events::SubjectSeen& subject : subjects) record(subject);
}

void Recorder::record(const audit::events::Event& event) {
  collector_.add(event);
  if (is_shard_) shard_events_ += audit::events::to_line(event);
  if (!file_) return;
  if (!std::exchange(may_append_, true)) {
    set_earlier_results_aside(path_.parent_path());
    open();
  }
  const std::string line = audit::events::to_line(event);
  if (std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0) {
    fail_on_file("write", path_);
  }
}

void Recorder::end(audit::events::Ending ending) {
  record(audit::events::RunEnded{ending, elapsed().count()});
}

std::chrono::duration<double> Recorder::elapsed() const {
  return std::chrono::steady_clock::now() - began_;
}

}  // namespace decadic::cli
