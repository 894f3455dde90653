#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

#include "audit/events/event.hpp"

namespace decadic::audit::events {

inline constexpr int format_version = 2;

/// One JSON object and a line end.
std::string to_line(const Event& event);

/// Whether `text` starts as an event file does.
bool looks_like_events(std::string_view text);

/// Gives each event of the file called `name` to `sink`, and returns the last line's number if it
/// is cut short. Any other fault, and any that `sink` finds, throws with the name and the line.
std::optional<std::size_t> read_lines(std::istream& file, std::string_view name, const Sink& sink);

}  // namespace decadic::audit::events
