#include "cli/bench_subjects.hpp"

#include <fmt/core.h>

#include <map>

namespace decadic::cli {

std::vector<audit::bench::Contender> start_contenders(const std::vector<std::string>& names,
                                                      Timeout timeout) {
  std::vector<audit::bench::Contender> contenders;
  std::map<std::string, int> copies;
  for (const std::string& name : names) {
    const int copy = ++copies[name];
    contenders.emplace_back(copy == 1 ? name : fmt::format("{}#{}", name, copy),
                            find_timed_subject(name, timeout));
  }
  return contenders;
}

audit::events::SubjectSeen sighting_of(const audit::bench::Contender& contender) {
  const audit::Description& about = contender.description();
  return {contender.id(), about.name, about.version, about.build, about.has_jit};
}

}  // namespace decadic::cli
