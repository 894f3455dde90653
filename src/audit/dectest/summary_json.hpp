#pragma once

#include <nlohmann/json_fwd.hpp>

#include <ostream>

#include "audit/dectest/summary.hpp"

namespace decadic::audit::dectest {

/// One object, whose `kind` is "conform". It holds all of the summary but `rows`.
nlohmann::json summary_to_json(const Summary& summary);

/// Writes that object, without holding all of it in memory.
void write_json(std::ostream& out, const Summary& summary);

/// Throws if the object is of a newer format or is not what `write_json` writes.
Summary summary_from_json(const nlohmann::json& object);

}  // namespace decadic::audit::dectest
