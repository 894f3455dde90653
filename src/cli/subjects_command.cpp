#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <memory>
#include <string>
#include <vector>

#include "audit/subject/claims_text.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"
#include "cli/subject_registry.hpp"

namespace decadic::cli {
namespace {

using Listing = nlohmann::ordered_json;

Listing listing_of(const KnownLibrary& library) {
  Listing entry{{"name", library.name}, {"present", library.present}};
  if (!library.present) {
    entry["how_to_get"] = library.how_to_get;
    return entry;
  }
  try {
    const audit::Description description =
        find_subject(library.name, default_timeout)()->description();
    entry["version"] = description.version;
    entry["build"] = description.build;
    entry["jit"] = description.has_jit;
    entry["claims"] = Listing::object();
    for (const auto& [topic, words] : audit::describe(description.claims))
      entry["claims"][topic] = words;
  } catch (const std::runtime_error& error) {
    entry["present"] = false;
    entry["how_to_get"] = error.what();
  }
  return entry;
}

void print_wrapped(const std::string& label, const std::string& words) {
  constexpr std::size_t width = 100;
  constexpr std::size_t indent = 14;
  fmt::print("  {:<{}} ", label, indent - 3);
  std::size_t column = std::max(indent, label.size() + 3);
  std::string_view rest = words;
  for (; column + rest.size() > width; column = indent) {
    const std::size_t end = rest.rfind(' ', width - std::min(column, width));
    if (end == std::string_view::npos) break;
    fmt::print("{}\n{:{}}", rest.substr(0, end), "", indent);
    rest.remove_prefix(end + 1);
  }
  fmt::print("{}\n", rest);
}

void print_listing(const Listing& entry) {
  const auto text = [&](const char* key) { return entry[key].get<std::string>(); };
  if (entry.contains("how_to_get")) {
    fmt::print("{}: missing; {}\n", text("name"), text("how_to_get"));
    return;
  }
  fmt::print("{} {}{}\n", text("name"), text("version"),
             text("build").empty() ? "" : " (" + text("build") + ")");
  for (const auto& claim : entry["claims"].items()) print_wrapped(claim.key(), claim.value());
}

ExitStatus list_subjects(const std::vector<std::string>& names, bool json) {
  std::vector<KnownLibrary> libraries = known_libraries();
  libraries.insert(libraries.begin() + 1, {"oracle", true, ""});
  if (!names.empty()) libraries.clear();
  for (const std::string& name : names) {
    find_subject(name, default_timeout)();  // One that is asked for by name must start.
    libraries.push_back({name, true, ""});
  }
  Listing entries = Listing::array();
  for (const KnownLibrary& library : libraries) {
    entries.push_back(listing_of(library));
    if (json) continue;
    if (entries.size() > 1) fmt::print("\n");
    print_listing(entries.back());
  }
  if (json) print_json({{"subjects", entries}});
  return ExitStatus::ok;
}

}  // namespace

Action declare_subjects(CLI::App& command) {
  const auto names = std::make_shared<std::vector<std::string>>();
  const auto json = std::make_shared<bool>();
  command.add_option("SUBJECT", *names,
                     "List only these; cmd:PROGRAM names an adapter of your own");
  add_json_flag(command, *json);
  return [=] { return list_subjects(*names, *json); };
}

}  // namespace decadic::cli
