#pragma once

#include <compare>
#include <istream>
#include <set>
#include <string>
#include <string_view>

namespace decadic::audit::dectest {

/// Names a row wherever its folder lies. Ids alone are not unique, even in the official suite.
struct RowKey {
  std::string file;
  std::string id;

  friend auto operator<=>(const RowKey&, const RowKey&) = default;
};

/// The rows that a subject may fail.
using KnownFailures = std::set<RowKey>;

/// Reads a list: a file's name and an id on each line. Throws, naming `source` and the line.
KnownFailures read_known_failures(std::istream& input, std::string_view source);

std::string known_failures_text(const KnownFailures& rows);

}  // namespace decadic::audit::dectest
