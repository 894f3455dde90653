#include "audit/subject/child.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace decadic::audit {
namespace {

/// Starts `command` as the leader of a new process group, with `streams` as descriptors 0 to 3.
pid_t spawn(std::vector<std::string>& command, const std::array<int, 4>& streams) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  // Left ignored by our parent, this would have the kernel discard how each child ended.
  std::signal(SIGCHLD, SIG_DFL);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int target = 0;
  for (const int stream : streams) posix_spawn_file_actions_adddup2(&actions, stream, target++);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  pid_t id = 0;
  const int error =
      posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
  }
  return id;
}

/// Has the kernel kill the group once the other end of `reader`'s pipe closes. Unlike a signal
/// handler this works when we are killed outright, and unlike PR_SET_PDEATHSIG it reaches
/// grandchildren and ignores which thread started the child.
void kill_on_hangup(int reader, pid_t group) {
  fcntl(reader, F_SETOWN, -group);
  fcntl(reader, F_SETSIG, SIGKILL);
  fcntl(reader, F_SETFL, O_ASYNC);
}

std::size_t resident_pages(pid_t id) {
  std::size_t mapped = 0;
  std::size_t resident = 0;
  std::ifstream(fmt::format("/proc/{}/statm", id)) >> mapped >> resident;
  // Each thread lists the children that it started. Any of them may end meanwhile.
  std::error_code ended;
  std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", id), ended);
  for (; thread != end(thread); thread.increment(ended)) {
    std::ifstream children(thread->path() / "children");
    for (pid_t child = 0; children >> child;) resident += resident_pages(child);
  }
  return resident;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Child::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

Child::Child(std::vector<std::string> command)
    : id_(spawn(command, {input_.reader.get(), output_.writer.get(), errors_.writer.get(),
                          lifeline_.reader.get()})) {
  kill_on_hangup(lifeline_.reader.get(), id_);
  const rlimit no_core{};
  prlimit(id_, RLIMIT_CORE, &no_core, nullptr);  // Crashes are routine here.
  output_.writer = Descriptor();
  errors_.writer = Descriptor();
  for (const int end : {input(), output(), errors()}) fcntl(end, F_SETFL, O_NONBLOCK);
}

Child::~Child() {
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // In case it has moved to another group.
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
}

std::optional<std::string> Child::ending() const {
  siginfo_t state{};
  // Left unreaped, so that its id cannot pass to another process before the destructor uses it.
  waitid(P_PID, id_, &state, WEXITED | WNOHANG | WNOWAIT);
  if (state.si_pid == 0) return std::nullopt;
  if (state.si_code == CLD_EXITED) return fmt::format("exited with status {}", state.si_status);
  return fmt::format("ended by signal {} ({})", state.si_status, strsignal(state.si_status));
}

std::size_t Child::resident_bytes() const { return resident_pages(id_) * sysconf(_SC_PAGESIZE); }

}  // namespace decadic::audit
