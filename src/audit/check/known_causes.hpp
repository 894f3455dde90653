#pragma once

#include <istream>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "audit/check/example.hpp"

namespace decadic::audit::check {

/// The causes by which a subject may fail, each in the operations listed for it.
class KnownCauses {
 public:
  KnownCauses() = default;
  /// Reads a list: on each line a cause's name, then its operations, or none for any. Throws,
  /// naming `source` and the line.
  KnownCauses(std::istream& input, std::string_view source);

  bool empty() const { return operations_.empty(); }
  bool has(const Example& example) const;
  void add(const Example& example);
  std::string text() const;

 private:
  std::map<std::string, std::set<Operation>> operations_;  ///< An empty set stands for all.
};

}  // namespace decadic::audit::check
