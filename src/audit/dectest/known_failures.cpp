#include "audit/dectest/known_failures.hpp"

#include <fmt/core.h>

#include "audit/dectest/lines.hpp"

namespace decadic::audit::dectest {
namespace {

constexpr std::string_view list_header = "-- decadic known failures, format ";
constexpr int list_version = 1;

}  // namespace

KnownFailures read_known_failures(std::istream& input, std::string_view source) {
  KnownFailures rows;
  read_list(input, source, list_header, list_version, [&](std::span<Token> tokens) {
    if (tokens.size() != 2) throw BadLine("expected a file's name and a row's id");
    rows.insert({tokens[0].text, tokens[1].text});
  });
  return rows;
}

std::string known_failures_text(const KnownFailures& rows) {
  std::string text = fmt::format("{}{}\n", list_header, list_version);
  for (const auto& [file, id] : rows) text += fmt::format("{} {}\n", as_token(file), as_token(id));
  return text;
}

}  // namespace decadic::audit::dectest
