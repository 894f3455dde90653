#include "cli/print.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "audit/report/table.hpp"

namespace decadic::cli {

void print_json(const nlohmann::ordered_json& json) {
  fmt::print("{}\n", json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
}

void warn(const std::string& text) {
  fmt::print(stderr, "decadic: {}\n", audit::report::plain_line(text));
}

}  // namespace decadic::cli
