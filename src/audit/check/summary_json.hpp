#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

#include "audit/check/summary.hpp"

namespace decadic::audit::check {

inline constexpr std::string_view summary_kind = "check";

nlohmann::ordered_json summary_to_json(const Summary& summary);

/// Throws, naming the cause, if `json` is no summary, or one of a newer format.
Summary summary_from_json(const nlohmann::json& json);

}  // namespace decadic::audit::check
