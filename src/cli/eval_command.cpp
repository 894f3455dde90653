#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "audit/dectest/writer.hpp"
#include "audit/eval/evaluate.hpp"
#include "audit/model/abridge.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"

namespace decadic::cli {
namespace {

namespace eval = audit::eval;

struct EvalArguments {
  std::string expression;
  std::vector<std::string> subjects{"decadic"};
  audit::Context context;
  Timeout timeout = default_timeout;
  bool steps = false;
  bool json = false;
};

struct EvalRow {
  std::string subject;
  eval::Evaluation evaluation;
  std::optional<std::size_t> difference;  ///< From the oracle's result.
};

/// Shows the line of the error, or the part of it around the error, above a caret.
std::string locate(const eval::SyntaxError& error, std::string_view text) {
  constexpr std::size_t reach = 40;
  const std::size_t start = error.offset - std::min(error.offset, reach);
  std::string shown(text.substr(start, 2 * reach));
  std::ranges::replace_if(
      shown, [](unsigned char letter) { return letter < ' '; }, ' ');
  return fmt::format("column {}: {}\n  {}\n  {:>{}}", error.offset + 1, error.what(), shown, '^',
                     error.offset - start + 1);
}

eval::Expression read_expression(const std::string& text) {
  try {
    return eval::parse_expression(text);
  } catch (const eval::SyntaxError& error) {
    throw std::runtime_error(locate(error, text));
  }
}

std::vector<EvalRow> evaluate_everywhere(const EvalArguments& arguments) {
  const eval::Expression expression = read_expression(arguments.expression);
  std::vector<EvalRow> rows;
  const auto oracle = find_subject("oracle", arguments.timeout)();
  const auto add_row = [&](const std::string& name) {
    if (std::ranges::count(rows, name, &EvalRow::subject) > 0) return;
    const auto subject = name == "oracle" ? nullptr : find_subject(name, arguments.timeout)();
    EvalRow& row = rows.emplace_back(EvalRow{
        name, evaluate(subject ? *subject : *oracle, *oracle, expression, arguments.context), {}});
    const audit::Outcome& outcome = row.evaluation.outcome;
    if (outcome.status != audit::Status::answered) return;
    row.difference = eval::first_difference(outcome.result, rows.front().evaluation.outcome.result);
  };
  add_row("oracle");
  if (const audit::Outcome& truth = rows.front().evaluation.outcome;
      truth.status != audit::Status::answered) {
    throw std::runtime_error("the oracle has no answer: " + truth.result);
  }
  std::ranges::for_each(arguments.subjects, add_row);
  return rows;
}

std::string answer_or_cause(const audit::Outcome& outcome) {
  if (outcome.status != audit::Status::answered)
    return "no answer: " + audit::printable(outcome.result);
  const std::string conditions = to_string(outcome.conditions);
  return audit::printable(outcome.result, outcome.result.size()) +
         (conditions.empty() ? "" : "  " + conditions);
}

std::string_view kind_of(const eval::TakenStep& step) { return name_of(*step.failure); }

void print_eval_row(const EvalRow& row, std::size_t width, bool all_steps) {
  fmt::print("{:<{}}  {}\n", row.subject, width, answer_or_cause(row.evaluation.outcome));
  if (row.difference) fmt::print("{:>{}}\n", '^', width + 3 + *row.difference);
  for (const eval::TakenStep& step : row.evaluation.steps) {
    if (!all_steps && &step != row.evaluation.first_wrong_step()) continue;
    const auto shown = [all_steps](const std::string& text, const std::string& other) {
      return all_steps ? text : audit::abridged(text, other);
    };
    const std::string actual = answer_or_cause(step.actual);
    const std::string expected = answer_or_cause(step.expected);
    fmt::print("  {} -> {}\n", shown(audit::dectest::question_text(step.question), ""),
               shown(actual, expected));
    if (step.failure) fmt::print("    {}; expected {}\n", kind_of(step), shown(expected, actual));
  }
}

nlohmann::ordered_json eval_row_json(const EvalRow& row) {
  const audit::Outcome& outcome = row.evaluation.outcome;
  nlohmann::ordered_json json{{"subject", row.subject}};
  json[outcome.status == audit::Status::answered ? "result" : "no_answer"] = outcome.result;
  json["conditions"] = to_string(outcome.conditions);
  if (row.difference) json["first_difference"] = *row.difference;
  if (const eval::TakenStep* step = row.evaluation.first_wrong_step()) {
    json["wrong_step"] = {{"kind", kind_of(*step)},
                          {"case", audit::dectest::question_text(step->question)},
                          {"expected", answer_or_cause(step->expected)},
                          {"actual", answer_or_cause(step->actual)}};
  }
  return json;
}

ExitStatus run_eval(const EvalArguments& arguments) {
  const std::vector<EvalRow> rows = evaluate_everywhere(arguments);
  if (arguments.json) {
    nlohmann::ordered_json json{{"expression", arguments.expression},
                                {"context", to_string(arguments.context)}};
    for (const EvalRow& row : rows) json["results"].push_back(eval_row_json(row));
    print_json(json);
  } else {
    std::size_t width = 0;
    for (const EvalRow& row : rows) width = std::max(width, row.subject.size());
    for (const EvalRow& row : rows) print_eval_row(row, width, arguments.steps);
  }
  const auto is_wrong = [](const EvalRow& row) {
    return row.evaluation.first_wrong_step() != nullptr;
  };
  return std::ranges::any_of(rows, is_wrong) ? ExitStatus::wrong : ExitStatus::ok;
}

std::string only_expression(const CLI::App& command) {
  std::vector<std::string> words = command.get_option("EXPR")->results();
  for (const std::string& word : command.remaining()) {
    if (word != "--") words.push_back(word);
  }
  if (words.size() == 1) return words.front();
  throw std::runtime_error(words.empty()
                               ? "eval needs an expression"
                               : fmt::format("eval takes one expression, in quotes, but got '{}'",
                                             fmt::join(words, "', '")));
}

void add_context_options(CLI::App& command, audit::Context& context) {
  const std::string modes = fmt::format("{}", fmt::join(audit::rounding_names, " "));
  const auto store_rounding = [&context, modes](const std::string& name) {
    const std::optional<audit::Rounding> rounding = audit::find_rounding(name);
    if (!rounding)
      throw CLI::ValidationError("--rounding", fmt::format("'{}' is none of: {}", name, modes));
    context.rounding = *rounding;
  };
  constexpr int widest = 999'999'999;
  command.add_option("--precision", context.precision, "The digits of a result")
      ->check(CLI::Range(1, widest))
      ->capture_default_str();
  command.add_option_function<std::string>("--rounding", store_rounding, modes)
      ->default_str("half_even");
  command.add_option("--emin", context.emin, "The least exponent of a normal number")
      ->check(CLI::Range(-widest, 0));
  command.add_option("--emax", context.emax, "The greatest exponent")->check(CLI::Range(0, widest));
  command.add_flag("--clamp", context.clamp, "Keep exponents at most emax - precision + 1");
}

}  // namespace

Action declare_eval(CLI::App& command) {
  const auto arguments = std::make_shared<EvalArguments>();
  command.add_option("EXPR")->description("Such as 'sqrt(2) * 1.10 - 1/3'");
  command.allow_extras();  // An expression that starts with a minus looks like an unknown option.
  add_list_option(command, "--subjects,--subject", arguments->subjects,
                  "The libraries to set beside the oracle")
      ->default_str("decadic");
  add_context_options(command, arguments->context);
  command.add_flag("--steps", arguments->steps, "Show each operation");
  add_timeout_option(command, arguments->timeout);
  add_json_flag(command, arguments->json);
  return [arguments, &command] {
    arguments->expression = only_expression(command);
    return run_eval(*arguments);
  };
}

}  // namespace decadic::cli
