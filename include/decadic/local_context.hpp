#pragma once

#include "decadic/context.hpp"

namespace decadic {

/// Replaces the thread's context until the end of the scope. The old one then returns with the
/// flags that it had.
class [[nodiscard]] LocalContext {
 public:
  explicit LocalContext(const Context& context) : outer_(current_context()) {
    current_context() = context;
  }
  /// Starts with no flags. Throws std::invalid_argument if a setting is out of range.
  explicit LocalContext(const Settings& settings) : LocalContext(Context{settings}) {}
  LocalContext(const LocalContext&) = delete;
  LocalContext& operator=(const LocalContext&) = delete;
  ~LocalContext() { current_context() = outer_; }

 private:
  Context outer_;
};

}  // namespace decadic
