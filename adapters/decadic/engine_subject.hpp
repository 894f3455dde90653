#pragma once

#include <memory>

#include "audit/subject/subject.hpp"

namespace decadic::adapter {

/// The engine, answering in this process.
std::unique_ptr<audit::Subject> make_engine_subject();

}  // namespace decadic::adapter
