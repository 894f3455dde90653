#include "audit/campaign/resume.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "audit/model/printable.hpp"
#include "audit/subject/command_line.hpp"

namespace decadic::audit::campaign {
namespace {

/// The folder may be someone else's, so its events choose no program to run.
std::vector<std::string> stored_subjects(const Ledger& earlier) {
  std::vector<std::string> names;
  std::ranges::transform(earlier.subjects(), std::back_inserter(names),
                         &events::SubjectSeen::argument);
  if (std::ranges::none_of(names,
                           [](const std::string& name) { return name.starts_with("cmd:"); })) {
    return names;
  }
  throw std::runtime_error(
      fmt::format("the run to resume names a program; to run it, add --subjects {}",
                  shell_word(escaped(fmt::format("{}", fmt::join(names, ","))))));
}

std::filesystem::path stored_corpus(const Choices& named, const Ledger& earlier) {
  const std::string& stored = earlier.corpus();
  std::error_code absent;
  if (std::filesystem::is_directory(stored, absent)) {
    if (named.corpus.empty()) return stored;
    if (equivalent(named.corpus, stored, absent)) return named.corpus;
    throw std::runtime_error(
        fmt::format("the run to resume used the corpus {}; leave out --corpus, or start a new run",
                    escaped(stored)));
  }
  const bool finished = std::ranges::all_of(
      earlier.subjects(),
      [&](const events::SubjectSeen& seen) { return earlier.has_finished_tests(seen.subject); });
  if (stored.empty() || finished || !named.corpus.empty()) return named.corpus;
  throw std::runtime_error(fmt::format(
      "the run to resume used the corpus {}, which is gone; say where it is with --corpus",
      escaped(stored)));
}

}  // namespace

Choices resume(Choices named, const Ledger& earlier) {
  if (named.subjects.empty()) named.subjects = stored_subjects(earlier);
  named.corpus = stored_corpus(named, earlier);
  if (!named.seed) named.seed = earlier.seed();
  return named;
}

}  // namespace decadic::audit::campaign
