#include "audit/model/cause.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "audit/model/fields.hpp"
#include "audit/model/names.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit {
namespace {

/// An ordinary number has no more digits than this, and lies no more places from the point.
constexpr std::int64_t ordinary_digits = 100;
/// A short result does not make a larger precision ordinary, as work may follow the precision.
constexpr std::int64_t ordinary_precision = 1000;

/// Its exponent is still ordinary if it lies up to `slack` further out.
Circumstance circumstance_of_number(std::string_view text, const Context& context,
                                    std::int64_t slack = 0) {
  using enum Circumstance;
  const std::optional<Number> number = parse_number(text);
  // Format 1 stored a long number with its middle left out.
  if (!number) return std::ssize(text) > ordinary_digits ? great_length : special_value;
  if (!number->is_finite()) return special_value;
  const std::int64_t reach = ordinary_digits + slack;
  if (number->exponent > reach || number->adjusted() < -reach ||
      number->adjusted() >= context.emax || number->adjusted() <= context.emin) {
    return range_edge;
  }
  return number->length() > ordinary_digits ? great_length : ordinary;
}

Circumstance circumstance_of_result(const Case& question, const Outcome& expected) {
  using enum Condition;
  if (!(expected.conditions & Conditions{overflow, underflow, subnormal, clamped}).empty()) {
    return Circumstance::range_edge;
  }
  const bool numeric = info(question.operation).result != ResultKind::truth &&
                       question.operation != Operation::number_class;
  if (!numeric) return Circumstance::ordinary;
  // The digits that rounding drops or that cancel show in the exponent.
  std::int64_t digits = 0;
  for (const std::string& operand : question.used_operands()) digits += std::ssize(operand);
  return circumstance_of_number(expected.result, question.context, digits);
}

Circumstance circumstance_of_context(const Context& context) {
  const std::int64_t reach = std::min(context.emax, -context.emin);
  if (!context.extended || reach == 0 || reach < context.precision - 1) {
    return Circumstance::degenerate_context;
  }
  return context.precision > ordinary_precision ? Circumstance::great_length
                                                : Circumstance::ordinary;
}

/// What two results differ in. Needs two that do.
Harm harm_of_results(const Outcome& expected, const Outcome& actual) {
  const std::optional<Number> wanted = parse_number(expected.result);
  const std::optional<Number> found = parse_number(actual.result);
  if (!wanted || !found || wanted->kind != found->kind) return Harm::wrong_value;
  if (wanted->is_nan()) return wanted == found ? Harm::exponent : Harm::nan_payload;
  if (reduced(*wanted) == reduced(*found)) return Harm::exponent;
  return wanted->is_zero() && found->is_zero() ? Harm::sign_of_zero : Harm::wrong_value;
}

/// Whether two results say the same, however each is spelt.
bool say_the_same(std::string_view a, std::string_view b) {
  const std::optional<Number> number = parse_number(a);
  const std::optional<bool> truth = parse_truth(a);
  return (number && number == parse_number(b)) || (truth.has_value() && truth == parse_truth(b));
}

/// As it would be in an ordinary case.
Harm harm_of(FailureKind kind, const Outcome& expected, const Outcome& actual) {
  switch (kind) {
    case FailureKind::wrong_value: return harm_of_results(expected, actual);
    case FailureKind::wrong_exponent: return Harm::exponent;
    case FailureKind::wrong_sign_of_zero: return Harm::sign_of_zero;
    case FailureKind::wrong_conditions: return Harm::conditions;
    case FailureKind::within_one_ulp: return Harm::one_ulp;
    case FailureKind::timed_out:
    case FailureKind::crashed: return Harm::crash;
    case FailureKind::threw:
    case FailureKind::adapter_fault: return Harm::exception;
    case FailureKind::depends_on_state: break;
  }
  if (actual.status == Status::crashed) return Harm::crash;
  if (actual.status != Status::answered) return Harm::exception;
  const bool right_result =
      expected.result == actual.result ||
      (expected.conditions != actual.conditions && say_the_same(expected.result, actual.result));
  return right_result ? Harm::conditions : harm_of_results(expected, actual);
}

Operation family_of(Operation operation) {
  using enum Domain;
  constexpr EnumSet<Domain> shared{conversion, sum,       integer_quotient, logarithm,  integral,
                                   ordering,   neighbour, logical,          digit_shift};
  const Domain domain = info(operation).domain;
  if (!shared.has(domain)) return operation;
  return std::ranges::find(operations, domain, &OperationInfo::domain)->operation;
}

/// From 0, for what nearly every program does, to 3.
int obscurity_of(Operation operation) {
  using enum Domain;
  constexpr EnumSet<Domain> daily{sum, product, quotient, places};
  constexpr EnumSet<Domain> common{conversion, integral, ordering};
  constexpr EnumSet<Domain> rare{any, exponent, neighbour, logical, digit_shift};
  const Domain domain = info(operation).domain;
  if (daily.has(domain) || operation == Operation::quantize) return 0;
  if (common.has(domain)) return 1;
  return rare.has(domain) ? 3 : 2;
}

/// The symptom without its circumstance.
std::string failing_of(const Cause& cause) {
  if (cause.kind == FailureKind::depends_on_state) {
    return fmt::format("{} that depends on earlier state", name_of(cause.harm));
  }
  if (cause.kind == FailureKind::wrong_value) {
    if (cause.harm == Harm::nan_payload) return "wrong NaN payload";
    if (cause.harm == Harm::exponent) return "wrong spelling";
    if (cause.harm == Harm::sign_of_zero) return "misspelt zero";
  }
  return std::string(name_of(cause.kind));
}

}  // namespace

Risk risk_of(Harm harm) {
  constexpr std::string_view details = "Wrong details";
  constexpr std::array<Risk, harm_names.size()> risks{{
      {"Wrong values", "Ordinary input can give a wrong number."},
      {"Crashes or hangs", "Ordinary input can end or stall the program."},
      {"Wrong in extreme cases",
       "Results can be wrong at the limits of the range or the context, at great length, or with "
       "special values."},
      {"Crashes or hangs in extreme cases", "Extreme input can end or stall the program."},
      {"Throws", "Valid input can get an exception or an unreadable answer."},
      {details, "The right value can come with other trailing zeros, or in another spelling."},
      {details, "A zero can have the wrong sign."},
      {details, "The flags or traps of a right result can be wrong."},
      {details, "A NaN can have the wrong sign or payload."},
      {details,
       "The last digit of exp, ln, log10 or power can be off by one, as the specification allows."},
  }};
  return risks[static_cast<std::size_t>(harm)];
}

Circumstance circumstance_of(const Case& question, const Outcome& expected) {
  Circumstance last = std::max(circumstance_of_context(question.context),
                               circumstance_of_result(question, expected));
  for (const std::string& operand : question.used_operands()) {
    last = std::max(last, circumstance_of_number(operand, question.context));
  }
  return last;
}

Cause cause_of(FailureKind kind, const Case& question, const Outcome& expected,
               const Outcome& actual) {
  Harm harm = harm_of(kind, expected, actual);
  // The case that shows a fault of state is seldom the one to blame, and a convention about
  // exponents, zeros or payloads is the same one everywhere.
  const bool anywhere =
      kind == FailureKind::depends_on_state || (harm > Harm::exception && harm != Harm::conditions);
  Circumstance circumstance =
      anywhere ? Circumstance::ordinary : circumstance_of(question, expected);
  if (circumstance != Circumstance::ordinary) {
    if (harm == Harm::conditions || kind == FailureKind::timed_out) {
      circumstance = Circumstance::extreme;
    }
    if (harm == Harm::wrong_value) harm = Harm::extreme_value;
    if (harm == Harm::crash) harm = Harm::extreme_crash;
  }
  return cause_of(kind, question.operation, harm, circumstance);
}

Cause cause_of(FailureKind kind, Operation operation, Harm harm, Circumstance circumstance) {
  const bool own_arithmetic = harm <= Harm::exception &&
                              circumstance <= Circumstance::great_length &&
                              is_tied_to_operation(kind);
  return {harm, circumstance, kind,
          own_arithmetic ? std::optional(family_of(operation)) : std::nullopt};
}

std::string name_of(const Cause& cause) {
  std::string name = failing_of(cause);
  if (cause.family) name += fmt::format(".{}", info(*cause.family).name);
  if (cause.circumstance != Circumstance::ordinary) {
    name += fmt::format(".{}", name_of(cause.circumstance));
  }
  for (char& letter : name) letter = letter == ' ' ? '-' : to_lower(letter);
  return name;
}

std::string symptom_of(const Cause& cause) {
  constexpr std::array<std::string_view, circumstance_names.size()> phrases{
      "",
      " at great length",
      " at a large exponent or the edge of the range",
      " in a degenerate context",
      " with special values",
      " on extreme input"};
  return failing_of(cause).append(phrases[static_cast<std::size_t>(cause.circumstance)]);
}

bool is_everyday(std::int64_t precision) {
  return std::ranges::count(everyday_precisions, precision) > 0;
}

bool is_gross(std::string_view expected, std::string_view actual) {
  const std::optional<Number> wanted = parse_number(take_field(expected, ' '));
  const std::optional<Number> found = parse_number(take_field(actual, ' '));
  if (!wanted || !found) return false;
  if (!wanted->is_finite() || !found->is_finite() || wanted->is_zero() || found->is_zero())
    return true;
  return !within_units(*wanted, *found, 9, std::min(wanted->exponent, found->exponent));
}

std::vector<RankedCause> rank_causes(std::span<const Sighting> sightings) {
  std::map<Cause, std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < sightings.size(); ++i) groups[sightings[i].cause].push_back(i);
  std::vector<RankedCause> causes;
  for (auto& [cause, members] : groups) {
    std::ranges::stable_sort(members, {}, [&](std::size_t i) {
      const Sighting& sighting = sightings[i];
      return std::tuple(obscurity_of(sighting.operation), sighting.operation, sighting.size);
    });
    RankedCause& ranked = causes.emplace_back(RankedCause{cause, 0, {}, std::move(members)});
    for (const std::size_t i : ranked.members) {
      ranked.gross |= sightings[i].gross && cause.kind == FailureKind::wrong_value;
      ranked.count += sightings[i].count;
      if (ranked.operations.empty() || ranked.operations.back() != sightings[i].operation) {
        ranked.operations.push_back(sightings[i].operation);
      }
    }
  }
  std::ranges::stable_sort(causes, {}, [](const RankedCause& ranked) {
    return std::tuple(ranked.cause.harm, obscurity_of(ranked.operations.front()), !ranked.gross,
                      ~ranked.count);
  });
  return causes;
}

std::string headline_of(const RankedCause& ranked) {
  constexpr std::size_t most_named = 3;
  const std::size_t all = ranked.operations.size();
  std::vector<std::string_view> names;
  for (const Operation operation : std::span(ranked.operations).first(std::min(all, most_named))) {
    names.push_back(info(operation).name);
  }
  return fmt::format("{}{}: {}", fmt::join(names, ", "),
                     all > most_named ? fmt::format(" and {} more", all - most_named) : "",
                     symptom_of(ranked.cause));
}

}  // namespace decadic::audit
