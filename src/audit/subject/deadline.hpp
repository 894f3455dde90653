#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "audit/subject/launch.hpp"

// The answer of a case that timed out states its deadline, so a stored one can be replayed too.
namespace decadic::audit {

inline constexpr std::string_view no_reply_words = "no reply within ";

inline std::string no_reply_within(Seconds deadline) {
  return fmt::format("{}{:g} s", no_reply_words, deadline.count());
}

/// What a command needs to time out as `answer` did: " --timeout 2". Empty for any other answer,
/// and at the default deadline.
inline std::string timeout_option_for(std::string_view answer) {
  if (!answer.starts_with(no_reply_words) ||
      answer.starts_with(no_reply_within(Launch{}.timeout))) {
    return "";
  }
  answer.remove_prefix(no_reply_words.size());
  return fmt::format(" --timeout {}", answer.substr(0, answer.find_first_not_of("0123456789.e+-")));
}

}  // namespace decadic::audit
