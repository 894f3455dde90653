#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

#include "audit/report/results.hpp"

namespace decadic::audit::report {

/// The object that `--json` prints; docs/bench.md describes it.
nlohmann::ordered_json summary_json(const Results& results);

/// The fields that name a cell.
nlohmann::ordered_json cell_name_json(const events::WorkloadId& workload, Scope scope);

/// Compact, or indented by two. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const nlohmann::ordered_json& json, bool indented = true);

}  // namespace decadic::audit::report
