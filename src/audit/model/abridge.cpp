#include "audit/model/abridge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "audit/model/fields.hpp"

namespace decadic::audit {
namespace {

constexpr std::size_t longest_word = 80;
constexpr std::size_t longest_run = 20;
constexpr std::size_t end_kept = 30;
constexpr std::size_t focus_reach = 8;

/// Gives up once the text is too long anyway.
std::string with_runs_packed(std::string_view word) {
  std::string packed;
  while (!word.empty() && packed.size() <= longest_word) {
    const std::size_t run = std::min(word.find_first_not_of(word.front()), word.size());
    packed += run > longest_run ? fmt::format("{{{}*{}}}", word.front(), run) : word.substr(0, run);
    word.remove_prefix(run);
  }
  return packed;
}

std::string left_out(std::string_view part) {
  return part.size() <= focus_reach ? std::string(part) : fmt::format("{{{} more}}", part.size());
}

std::string abridged_word(std::string_view word, std::size_t focus) {
  if (word.size() <= longest_word) return std::string(word);
  if (std::string packed = with_runs_packed(word); packed.size() <= longest_word) return packed;
  const std::string_view middle = word.substr(end_kept, word.size() - 2 * end_kept);
  std::string shown = left_out(middle);
  if (focus >= end_kept && focus - end_kept < middle.size()) {
    const std::size_t from = std::max(focus - end_kept, focus_reach) - focus_reach;
    const std::string_view around = middle.substr(from, 2 * focus_reach);
    shown = left_out(middle.substr(0, from)).append(around) +
            left_out(middle.substr(from + around.size()));
  }
  return fmt::format("{}{}{}", word.substr(0, end_kept), shown,
                     word.substr(word.size() - end_kept));
}

}  // namespace

std::string abridged(std::string_view text, std::string_view other) {
  const std::size_t focus = std::ranges::mismatch(text, other).in1 - text.begin();
  std::string shown;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = text.size() - rest.size();
    if (start > 0) shown += ' ';
    shown += abridged_word(take_field(rest, ' '), focus - std::min(focus, start));
  }
  return shown;
}

}  // namespace decadic::audit
