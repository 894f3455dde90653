#pragma once

#include <sys/types.h>

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace decadic::audit {

/// An open file descriptor, or -1.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }

 private:
  int number_;
};

/// A program on three non-blocking pipes, in a process group of its own. The whole group dies with
/// this object, and with this process however that ends.
class Child {
 public:
  /// Finds `command[0]` on the path and starts it, with no shell. Throws if it cannot.
  explicit Child(std::vector<std::string> command);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  int input() const { return input_.writer.get(); }
  int output() const { return output_.reader.get(); }
  int errors() const { return errors_.reader.get(); }

  /// How the program ended, in words; nothing while it runs.
  std::optional<std::string> ending() const;
  /// The memory that the program and its descendants really use. Unlike a limit on address space,
  /// this suits virtual machines and sanitizers, which reserve far more than they touch.
  std::size_t resident_bytes() const;

 private:
  struct Pipe {
    Pipe();
    Descriptor reader;
    Descriptor writer;
  };

  Pipe input_;  ///< Both ends stay open, so that writing to a dead child raises no SIGPIPE.
  Pipe output_;
  Pipe errors_;
  Pipe lifeline_;
  pid_t id_ = 0;
};

}  // namespace decadic::audit
