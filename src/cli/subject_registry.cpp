#include "cli/subject_registry.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <stdexcept>

#include "audit/model/fields.hpp"
#include "audit/subject/adapter_subject.hpp"
#include "audit/subject/command_line.hpp"
#include "cli/interrupt.hpp"
#include "cli/print.hpp"

namespace decadic::cli {
namespace {

struct BundledAdapter {
  std::string_view name;
  std::string_view runtime;  ///< The command that runs `file`, unless that is a program.
  std::string_view file;
  std::string_view how_to_get;
  std::string_view argument{};
  std::string_view needed_file = file;  ///< Present only where the library is.
};

// The heap limits lie below the harness's cap, so that each runtime collects garbage in time. With
// its default young generation, Java runs at half speed until it has touched 100 MB of new pages.
// A benchmark starts with the first two, and the slow starters come last.
constexpr std::array<BundledAdapter, 18> bundled_adapters{{
    {"decadic", "", "decadic-adapter-decadic", "build the target adapter_decadic"},
    {"libmpdec", "", "decadic-adapter-libmpdec",
     "install micromamba, or libmpdec 4 with its header, and build again with make"},
    {"decnumber", "", "decadic-adapter-decnumber",
     "install Debian's libdfp-dev and build again with make"},
    {"intel", "", "decadic-adapter-intel",
     "install Debian's libintelrdfpmath-dev and build again with make"},
    {"boost", "", "decadic-adapter-boost",
     "install micromamba, or Boost 1.91 or later, and build again with make"},
    {"rust_decimal", "", "rust/rust_decimal", "install Rust and build again with make"},
    {"bigdecimal", "", "rust/bigdecimal", "install Rust and build again with make"},
    {"apd", "", "go/apd", "install Go and build again with make"},
    {"shopspring", "", "go/shopspring", "install Go and build again with make"},
    {"python", "python3", "python/adapter.py", "install Debian's python3"},
    {"decadic-python", "python3", "python/adapter.py",
     "install Debian's python3-dev and build again with make", "decadic",
     "python/decadic/__init__.py"},
    {"java", "java -Xmx1g -Xmn16m -XX:+UseSerialGC -jar", "java/adapter.jar",
     "install Debian's default-jdk-headless and build again with make"},
    {"decimaljs", "node --max-old-space-size=1024", "decimaljs/adapter.js",
     "install Debian's nodejs and npm and build again with make"},
    {"decadic-columns", "python3", "sql/decadic_adapter.py",
     "install Debian's python3-dev and python3-pip and build again with make", "",
     "python/decadic/__init__.py"},
    {"pyarrow", "python3", "sql/pyarrow_adapter.py", "install Debian's python3 and python3-pip"},
    {"polars", "python3", "sql/polars_adapter.py", "install Debian's python3 and python3-pip"},
    {"duckdb", "python3", "sql/duckdb_adapter.py", "install Debian's python3 and python3-pip"},
    {"postgres", "python3", "sql/postgres_adapter.py",
     "install Debian's postgresql, python3 and python3-pip"},
}};

constexpr std::array<std::string_view, 4> column_engines{"decadic-columns", "pyarrow", "polars",
                                                         "duckdb"};

constexpr BundledAdapter oracle_adapter{"oracle", "", "decadic-adapter-oracle",
                                        "build the target adapter_oracle"};

bool is_on_path(const std::string& program) {
  const char* const path = std::getenv("PATH");
  for (std::string_view folders = path != nullptr ? path : ""; !folders.empty();) {
    const std::filesystem::path folder = audit::take_field(folders, ':');
    if (access((folder / program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

/// Empty if the adapter or its runtime is missing.
std::vector<std::string> command_of(const BundledAdapter& adapter) {
  const auto prefix = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
  const auto folder = prefix / DECADIC_ADAPTER_DIR;
  std::vector<std::string> command = audit::split_command(adapter.runtime);
  if (!exists(folder / adapter.needed_file) || (!command.empty() && !is_on_path(command.front())))
    return {};
  command.push_back(folder / adapter.file);
  if (!adapter.argument.empty()) command.emplace_back(adapter.argument);
  return command;
}

std::vector<std::string> require_command(const BundledAdapter& adapter) {
  std::vector<std::string> command = command_of(adapter);
  if (!command.empty()) return command;
  throw std::runtime_error(fmt::format("{} is missing: {}", adapter.name, adapter.how_to_get));
}

std::vector<std::string> command_for(const std::string& name) {
  if (constexpr std::string_view prefix = "cmd:"; name.starts_with(prefix)) {
    std::vector<std::string> command = audit::split_command(name.substr(prefix.size()));
    if (command.empty()) throw std::runtime_error("cmd: needs a program, as in cmd:./my-adapter");
    return command;
  }
  if (name == oracle_adapter.name) return require_command(oracle_adapter);
  const auto* adapter = std::ranges::find(bundled_adapters, name, &BundledAdapter::name);
  if (adapter == bundled_adapters.end()) {
    std::string names;
    for (const BundledAdapter& known : bundled_adapters) names.append(known.name).append(", ");
    throw std::runtime_error(
        fmt::format("no subject is called '{}'; there are {}oracle and cmd:PROGRAM", name, names));
  }
  return require_command(*adapter);
}

audit::TimedSubjectFactory launcher_of(const std::string& name, Timeout timeout) {
  const audit::Launch launch{
      .command = command_for(name),
      .timeout = timeout,
      .stop = &interrupt_flag(),
      .on_noise = [name, once = std::make_shared<std::once_flag>()](const std::string& noise) {
        std::call_once(*once, [&] { warn(name + ": " + noise); });
      }};
  return [launch] { return audit::start_adapter(launch); };
}

}  // namespace

audit::SubjectFactory find_subject(const std::string& name, Timeout timeout) {
  return launcher_of(name, timeout);
}

audit::TimedSubjectFactory find_timed_subject(const std::string& name, Timeout timeout) {
  if (name == oracle_adapter.name) throw std::runtime_error("the oracle cannot be timed");
  return launcher_of(name, timeout);
}

std::vector<KnownLibrary> known_libraries() {
  std::vector<KnownLibrary> libraries;
  libraries.reserve(bundled_adapters.size());
  for (const BundledAdapter& adapter : bundled_adapters) {
    libraries.push_back({std::string(adapter.name), !command_of(adapter).empty(),
                         std::string(adapter.how_to_get),
                         std::ranges::count(column_engines, adapter.name) > 0});
  }
  return libraries;
}

}  // namespace decadic::cli
