#include "cli/recorder.hpp"

#include <fmt/chrono.h>
#include <sys/file.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "audit/events/json_lines.hpp"
#include "audit/events/machine.hpp"
#include "cli/files.hpp"
#include "cli/report_files.hpp"

namespace decadic::cli {
namespace {

[[noreturn]] void fail_on_events(std::string_view verb, const std::filesystem::path& path) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          fmt::format("cannot {} {}", verb, path.string()));
}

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
  fmt::print(stderr, "decadic: the earlier results are now in {}\n", place.string());
}

}  // namespace

void read_events(const std::filesystem::path& path, audit::report::Collector& collector,
                 const audit::events::Sink& also) {
  const std::filesystem::path name = is_directory(path) ? path / events_file_name : path;
  std::ifstream file(name, std::ios::binary);
  if (!file) fail_on_events("read", name);
  const auto add = [&](const audit::events::Event& event) {
    collector.add(event);
    also(event);
  };
  const std::optional<std::size_t> cut = audit::events::read_lines(file, name.string(), add);
  if (!cut) return;
  collector.warn(fmt::format("The last line of {} (line {}) is truncated; the rest is used.",
                             name.filename().string(), *cut));
}

Recorder::Recorder(const std::filesystem::path& folder, bool resume) {
  if (folder.empty()) return;
  path_ = folder / events_file_name;
  create_directories(folder);
  open();
  if (resume) {
    audit::report::Collector readable;
    read_events(path_, readable);
    resize_file(path_, read_file(path_).rfind('\n') + 1);  // Drops a line that a kill cut short.
    read_events(path_, collector_);
  } else {
    set_earlier_results_aside(folder);
    open();
  }
}

void Recorder::open() {
  file_.reset();
  file_.reset(std::fopen(path_.c_str(), "ae"));
  if (!file_) fail_on_events("write", path_);
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw std::runtime_error(
        fmt::format("another run is writing {}; give each its own --out", path_.string()));
  }
}

void Recorder::start(audit::events::RunStarted run) {
  run.tool_version = DECADIC_VERSION;
  run.time = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  run.machine = audit::events::this_machine();
  record(run);
}

void Recorder::record(const audit::events::Event& event) {
  collector_.add(event);
  if (!file_) return;
  const std::string line = audit::events::to_line(event);
  if (std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0) {
    fail_on_events("write", path_);
  }
}

void Recorder::end(audit::events::Ending ending) {
  record(audit::events::RunEnded{ending, elapsed().count()});
}

std::chrono::duration<double> Recorder::elapsed() const {
  return std::chrono::steady_clock::now() - began_;
}

}  // namespace decadic::cli
