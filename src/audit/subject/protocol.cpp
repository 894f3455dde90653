#include "audit/subject/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "audit/model/fields.hpp"
#include "audit/model/names.hpp"
#include "audit/model/number.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit {
namespace {

/// Whether every library can be expected to read the text, if it is a number at all.
bool is_plain(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && is_digit(text.front()) && is_digit(text.back());
}

/// Spelling is put to the test only in conversions, and only if the subject claims the text form.
void append_operands(std::string& request, const Claim& claim, const Case& question) {
  const bool verbatim = info(question.operation).operands == OperandKind::rounded &&
                        claim.features.has(Feature::text_form);
  for (const std::string& operand : question.used_operands()) {
    request += '\t';
    std::optional<Number> number =
        verbatim || is_plain(operand) ? std::nullopt : parse_number(operand);
    if (number && number->is_nan() && !claim.features.has(Feature::payloads)) {
      number = Number{.kind = number->kind, .digits = ""};
    }
    request += number ? to_string(*number) : operand;
  }
}

/// A request for a dataset, whose `manner` says how to hold it.
std::string dataset_request(std::string_view verb, std::string_view manner, const Claim& claim,
                            std::span<const Case> cases) {
  const OperationInfo& operation = info(cases.front().operation);
  std::string request =
      fmt::format("{}\t{}\t{}\t{}", verb, operation.name, manner, operation.arity);
  for (const Case& question : cases) append_operands(request, claim, question);
  return request;
}

Outcome unreadable(std::string cause) { return {std::move(cause), {}, Status::unreadable}; }

}  // namespace

bool can_carry(const Case& question) {
  return std::ranges::all_of(question.used_operands(), [](const std::string& operand) {
    return std::ranges::none_of(operand, [](char byte) {
      return byte == '\t' || byte == '\n' || byte == '\r' || byte == '\0';
    });
  });
}

std::string context_request(const Context& context) {
  return fmt::format("context\t{}\t{}\t{}\t{}\t{:d}\t{:d}\t{:d}", context.precision,
                     name_of(context.rounding), context.emin, context.emax, context.clamp,
                     context.extended, context.legacy_limits);
}

std::string eval_request(const Claim& claim, const Case& question) {
  std::string request =
      question.result_encoding == Encoding::none
          ? "eval\t"
          : fmt::format("encode\t{}\t", static_cast<int>(question.result_encoding));
  request += info(question.operation).name;
  append_operands(request, claim, question);
  return request;
}

std::string load_request(const Claim& claim, std::span<const Case> cases, Scope scope) {
  return dataset_request("load", name_of(scope), claim, cases);
}

std::string fill_request(const Claim& claim, std::span<const Case> cases, const Columns& columns) {
  const std::string manner = fmt::format("{}\t{}", columns.rows, fmt::join(columns.types, " "));
  return dataset_request("fill", manner, claim, cases);
}

Outcome read_reply(std::string_view reply) {
  std::string_view rest = reply;
  const std::string_view status = take_field(rest);
  if (status == "ok") return {std::string(rest), {}, Status::answered};
  if (status == "unsupported") return {printable(rest), {}, Status::unsupported};
  if (status != "error") {
    return unreadable("a reply starts with ok, unsupported or error, but its first field is " +
                      excerpt(status));
  }
  const std::string_view kind = take_field(rest);
  const std::string message = printable(rest);
  if (kind == "threw") return {message, {}, Status::threw};
  if (kind == "memory") return {"ran out of memory", {}, Status::crashed};
  if (kind == "request") {
    return unreadable("the adapter did not understand the request: " + message);
  }
  return unreadable("the kind of an error is threw, memory or request, but read " + excerpt(kind));
}

Outcome read_eval_reply(std::string_view reply) {
  if (reply == "ok") return unreadable("the reply has no result");
  Outcome outcome = read_reply(reply);
  if (outcome.status != Status::answered) return outcome;
  std::string_view names = outcome.result;
  const std::string_view result = take_field(names);
  if (std::ranges::any_of(result, [](char byte) { return byte < ' ' || byte > '~'; })) {
    return unreadable("the result is not printable ASCII: " + excerpt(result));
  }
  while (!names.empty()) {
    const std::string_view name = take_field(names, ' ');
    if (name.empty()) continue;
    const std::optional<Condition> condition = find_condition(name);
    if (!condition) return unreadable("no condition is called " + excerpt(name));
    outcome.conditions.add(*condition);
  }
  outcome.result.resize(result.size());
  return outcome;
}

}  // namespace decadic::audit
