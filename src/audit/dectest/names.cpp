#include "audit/dectest/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "audit/dectest/lines.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::dectest {
namespace {

/// The fewest letters to insert, drop or replace, ignoring their case.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (to_lower(letter) == to_lower(to[i - 1]) ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, replaced}));
    }
  }
  return row.back();
}

}  // namespace

void require_private(std::string_view name, const PrivateNames& private_names,
                     std::string_view role, std::span<const std::string_view> known) {
  const auto is_it = [&](const std::string& other) { return equal_ignoring_case(name, other); };
  if (std::ranges::any_of(private_names, is_it)) return;
  constexpr std::size_t letters_compared = 32;
  const std::string_view nearest = std::ranges::min(known, {}, [&](std::string_view other) {
    return edit_distance(name.substr(0, letters_compared), other);
  });
  throw BadLine(
      fmt::format("unknown {} {}; the nearest is {}, and --private-names allows one of your own",
                  role, excerpt(name), nearest));
}

}  // namespace decadic::audit::dectest
