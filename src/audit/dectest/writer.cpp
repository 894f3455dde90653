#include "audit/dectest/writer.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "audit/dectest/lines.hpp"
#include "audit/model/names.hpp"

namespace decadic::audit::dectest {

std::string question_text(const Case& question) {
  // Other runners know the modular power only as `power` with three operands.
  const bool modular = question.operation == Operation::power_mod;
  std::string text{info(modular ? Operation::power : question.operation).name};
  for (const std::string& operand : question.used_operands()) text += ' ' + as_token(operand);
  return text;
}

std::string answer_text(const Outcome& outcome) {
  const std::string conditions = to_string(outcome.conditions);
  return as_token(outcome.result) + (conditions.empty() ? "" : " ") + conditions;
}

Writer::Writer() : text_(fmt::format("{}{}\n", format_comment, format_version)) {}

void Writer::comment(std::string_view words) {
  text_ += "-- ";
  for (const char letter : words) {
    if (letter == '\n' || letter == '\r') {
      text_ += "\n-- ";
    } else {
      text_ += letter == '\0' ? ' ' : letter;
    }
  }
  text_ += '\n';
}

void Writer::row(std::string_view id, const Case& question, const Outcome& expected) {
  const std::string line =
      fmt::format("{} {} -> {}", as_token(id), question_text(question), answer_text(expected));
  if (line.find_first_of("\r\n") != std::string::npos) {
    throw std::invalid_argument(fmt::format("row {} holds a line end", id));
  }
  set_context(question.context);
  text_ += line + '\n';
}

void Writer::set_context(const Context& context) {
  const auto set = [&](std::string_view keyword, auto field, const auto& value) {
    if (context_ && (*context_).*field == context.*field) return;
    text_ += fmt::format("{}: {}\n", keyword, value);
  };
  if (context.legacy_limits != context_.value_or(Context{}).legacy_limits) {
    text_ += context.legacy_limits ? "version: 2.62\n" : "version: none\n";
  }
  set("extended", &Context::extended, int{context.extended});
  set("precision", &Context::precision, context.precision);
  set("rounding", &Context::rounding, name_of(context.rounding));
  set("maxExponent", &Context::emax, context.emax);
  set("minExponent", &Context::emin, context.emin);
  set("clamp", &Context::clamp, int{context.clamp});
  context_ = context;
}

}  // namespace decadic::audit::dectest
