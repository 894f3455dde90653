#include "audit/events/machine.hpp"

#include <fmt/core.h>
#include <sys/utsname.h>

#include <fstream>
#include <thread>

#include "audit/model/sha256.hpp"

namespace decadic::audit::events {
namespace {

/// The first value of a field of /proc/cpuinfo, or nothing.
std::string processor_field(std::string_view name) {
  std::ifstream file("/proc/cpuinfo");
  for (std::string line; std::getline(file, line);) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with(fmt::format("{}\t", name)) && colon != std::string::npos) {
      return line.substr(colon + 2);
    }
  }
  return {};
}

/// With the model's numbers, since a virtual machine's name for it is often vague.
std::string processor_name() {
  const std::string name = processor_field("model name");
  if (name.empty()) return "Arm part " + processor_field("CPU part");
  return fmt::format("{} (family {}, model {})", name, processor_field("cpu family"),
                     processor_field("model"));
}

}  // namespace

Machine this_machine() {
  utsname host{};
  uname(&host);
  return {.id = sha256(host.nodename).substr(0, 8),
          .processor = processor_name(),
          .cores = std::thread::hardware_concurrency(),
          .system = fmt::format("{} {} {}", host.sysname, host.release, host.machine)};
}

std::string to_string(const Machine& machine) {
  return fmt::format("{}, {} cores, {}, host {}", machine.processor, machine.cores, machine.system,
                     machine.id);
}

}  // namespace decadic::audit::events
