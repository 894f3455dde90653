#include "audit/bench/contender.hpp"

#include <sys/resource.h>

#include <algorithm>

namespace decadic::audit::bench {
namespace {

/// Each process holds several pipes, so a dozen subjects pass the usual limit of 1,024.
void allow_many_descriptors() {
  constexpr rlim_t ample = 65'536;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, ample));
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

events::SubjectSeen Contender::sighting() const {
  return {id(),
          name_,
          description_.name,
          description_.version,
          description_.build,
          description_.has_jit,
          description_.caveat};
}

TimedSubject& Contender::slot(std::size_t index) {
  if (index >= processes_.size()) processes_.resize(index + 1);
  if (!processes_[index]) processes_[index] = factory_();
  return *processes_[index];
}

void enter(std::vector<Contender>& contenders, const std::string& name,
           TimedSubjectFactory factory) {
  allow_many_descriptors();
  const auto copies = std::ranges::count(contenders, name, &Contender::name);
  contenders.emplace_back(name, std::move(factory), static_cast<int>(copies) + 1);
}

bool any_can_time(std::span<const Contender> contenders, const Suite& suite) {
  return std::ranges::any_of(
      contenders, [&](const Contender& contender) { return suite.suits(contender.description()); });
}

std::vector<events::SubjectSeen> sightings(std::span<const Contender> contenders) {
  std::vector<events::SubjectSeen> seen;
  std::ranges::transform(contenders, std::back_inserter(seen), &Contender::sighting);
  return seen;
}

}  // namespace decadic::audit::bench
