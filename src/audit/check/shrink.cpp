#include "audit/check/shrink.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "audit/generate/exact.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit::check {
namespace {

/// Compared in this order.
struct Complexity {
  std::int64_t digits = 0;
  std::int64_t exponents = 0;
  std::int64_t digit_sum = 0;
  std::int64_t oddities = 0;

  friend auto operator<=>(const Complexity&, const Complexity&) = default;
};

Complexity complexity_of(const Case& question) {
  const Context& context = question.context;
  const auto limit_cost = [](std::int64_t limit) {
    return std::abs(limit) == Context{}.emax ? 0 : 1 + std::abs(limit);
  };
  Complexity sum{.digits = context.precision,
                 .exponents = limit_cost(context.emin) + limit_cost(context.emax),
                 .oddities = context.clamp + (context.rounding != Context{}.rounding)};
  for (const std::string& text : question.used_operands()) {
    sum.oddities += std::ssize(text);
    const std::optional<Number> number = parse_number(text);
    if (!number) {
      sum.digits += std::ssize(text);
      continue;
    }
    sum.digits += std::max<std::int64_t>(number->length(), 1);
    sum.exponents += std::abs(number->exponent);
    sum.digit_sum += number->is_finite() ? 0 : 10;
    for (const char digit : number->digits) sum.digit_sum += digit - '0';
  }
  return sum;
}

/// A case taken apart for editing.
struct Draft {
  Context context;
  std::vector<Number> operands;

  /// Those of the operands whose bit is set in `mask`.
  template <class Edit>
  void each(unsigned mask, const Edit& edit) {
    for (std::size_t i = 0; i < operands.size(); ++i) {
      if ((mask >> i & 1U) != 0) edit(operands[i]);
    }
  }
};

/// Takes the places from 10^`low` up to 10^(`low` + `count` - 1) out, and closes the gap from
/// below.
void erase_places(Number& number, std::int64_t low, std::int64_t count) {
  const std::int64_t from =
      std::clamp<std::int64_t>(number.adjusted() - (low + count) + 1, 0, number.length());
  const std::int64_t to = std::clamp<std::int64_t>(number.adjusted() - low + 1, 0, number.length());
  number.digits.erase(from, to - from);
  number.exponent =
      number.exponent < low ? number.exponent + count : std::max(number.exponent, low + count);
}

/// Calls `visit(start, count)` for pieces of [0, `size`), the largest first. Where pieces are many,
/// only some are visited, spread evenly. `visit` returns whether it changed the case, which ends
/// the walk.
template <class Visit>
bool any_piece(std::int64_t size, const Visit& visit) {
  const std::int64_t most_pieces = size > 400 ? 6 : 40;
  for (std::int64_t count = size; count > 0; count /= 2) {
    const std::int64_t room = size - count;
    const std::int64_t steps = std::min((room + count - 1) / count, most_pieces);
    for (std::int64_t step = 0; step <= steps; ++step) {
      if (visit(step == steps ? room : room / steps * step, count)) return true;
    }
  }
  return false;
}

class Shrinker {
 public:
  Shrinker(Subject& subject, FailureKind kind, Example& example,
           const std::function<bool()>& has_time)
      : subject_(subject), kind_(kind), example_(example), has_time_(has_time) {}

  void run() {
    for (bool changed = true; changed;) {
      changed = false;
      for (const auto step :
           {&Shrinker::simplify_context, &Shrinker::replace_operands, &Shrinker::drop_places,
            &Shrinker::move_exponents, &Shrinker::lower_digits, &Shrinker::drop_characters}) {
        while (has_time_() && (this->*step)()) changed = true;
      }
    }
  }

 private:
  const Case& question() const { return example_.question; }
  unsigned all_operands() const { return (1U << question().used_operands().size()) - 1; }

  bool attempt(Case candidate) {
    if (complexity_of(candidate) >= complexity_of(question())) return false;
    const Claims& claims = subject_.description().claims;
    Outcome expected = oracle::evaluate(candidate);
    if (expected.status != Status::answered || lacks(claims, candidate, expected)) return false;
    Outcome actual;
    subject_.evaluate({&candidate, 1}, {&actual, 1});
    if (actual.status == Status::unsupported || actual.status == Status::not_run) return false;
    if (judge(claims, candidate, expected, actual).failure != kind_) return false;
    example_ = {std::move(candidate), std::move(expected), std::move(actual)};
    return true;
  }

  /// An operand that is no number has the place of a NaN, so that it can be replaced.
  Draft draft() const {
    Draft parts{question().context, {}};
    for (const std::string& text : question().used_operands()) {
      parts.operands.push_back(
          parse_number(text).value_or(Number{.kind = Number::Kind::quiet_nan, .digits = {}}));
    }
    return parts;
  }

  template <class Edit>
  bool attempt_edit(const Edit& edit) {
    if (!has_time_()) return false;
    Draft parts = draft();
    edit(parts);
    const Context& context = parts.context;
    if (context.precision < 1 || context.emin > 0 || context.emax < 0) return false;
    Case candidate{question().operation, {}, context};
    for (std::size_t i = 0; i < parts.operands.size(); ++i) {
      Number& number = parts.operands[i];
      if (number.is_finite()) number.digits = generate::number_of(number.digits).digits;
      candidate.operands[i] = to_string(number);
    }
    return attempt(std::move(candidate));
  }

  bool simplify_context() {
    const std::int64_t precision = question().context.precision;
    for (std::int64_t cut = precision - 1; cut > 0; cut /= 2) {
      if (attempt_edit([&](Draft& parts) { parts.context.precision -= cut; })) return true;
    }
    const Context usual;
    return attempt_edit([](Draft& /*respelt*/) {}) ||
           attempt_edit([&](Draft& parts) { parts.context.clamp = usual.clamp; }) ||
           attempt_edit([&](Draft& parts) { parts.context.emin = usual.emin; }) ||
           attempt_edit([&](Draft& parts) { parts.context.emax = usual.emax; }) ||
           attempt_edit([&](Draft& parts) { parts.context.rounding = usual.rounding; });
  }

  bool replace_operands() {
    for (unsigned mask = all_operands(); mask > 0; --mask) {
      const auto edit = [&](const auto& change) {
        return attempt_edit([&](Draft& parts) { parts.each(mask, change); });
      };
      if (edit([](Number& number) { number = generate::integer(0); }) ||
          edit([](Number& number) { number = generate::integer(1); }) ||
          edit([](Number& number) { number.negative = false; })) {
        return true;
      }
    }
    return false;
  }

  /// Erases the same places of one operand or of several, so that sums and ties stay aligned.
  bool drop_places() {
    const Draft whole = draft();
    for (unsigned mask = all_operands(); mask > 0; --mask) {
      std::int64_t low = Number::exponent_bound;
      std::int64_t high = -low;
      Draft(whole).each(mask, [&](const Number& number) {
        low = std::min(low, number.exponent);
        high = std::max(high, number.adjusted());
      });
      const auto drop = [&](std::int64_t start, std::int64_t count) {
        return drop_places_at(mask, low + start, count);
      };
      if (any_piece(high - low + 1, drop)) return true;
    }
    return false;
  }

  bool drop_places_at(unsigned mask, std::int64_t low, std::int64_t count) {
    for (const bool with_precision : {true, false}) {
      for (const bool from_above : {true, false}) {
        const auto erase = [&](Number& number) {
          erase_places(number, low, count);
          if (from_above || !number.is_finite()) number.exponent -= count;
        };
        const bool changed = attempt_edit([&](Draft& parts) {
          parts.each(mask, erase);
          if (with_precision) parts.context.precision -= count;
        });
        if (changed) return true;
      }
    }
    return false;
  }

  /// Moves some exponents toward zero: alone, with a limit of the range, or against the others.
  bool move_exponents() {
    const Draft whole = draft();
    std::vector<std::int64_t> distances{whole.context.emax, whole.context.emin};
    for (const Number& number : whole.operands) distances.push_back(number.exponent);
    for (const std::int64_t distance : distances) {
      for (std::int64_t step = distance; step != 0; step /= 2) {
        for (unsigned mask = all_operands() + 1; mask-- > 0;) {
          if (move_exponents_by(mask, step)) return true;
        }
      }
    }
    return false;
  }

  bool move_exponents_by(unsigned mask, std::int64_t step) {
    const auto move = [&](const auto& also) {
      return attempt_edit([&](Draft& parts) {
        parts.each(mask, [&](Number& number) { number.exponent -= step; });
        also(parts);
      });
    };
    return move([](Draft& /*alone*/) {}) || move([&](Draft& parts) {
             (step > 0 ? parts.context.emax : parts.context.emin) -= step;
           }) ||
           move([&](Draft& parts) {
             parts.each(~mask, [&](Number& number) { number.exponent += step; });
           });
  }

  bool lower_digits() {
    bool changed = false;
    for (std::size_t i = 0; i < question().used_operands().size(); ++i) {
      const auto lower = [&](std::int64_t start, std::int64_t count) {
        for (const char digit : std::string_view(count == 1 ? "0125" : "0")) {
          changed |= attempt_edit([&](Draft& parts) {
            std::string& digits = parts.operands[i].digits;
            if (start + count <= std::ssize(digits)) digits.replace(start, count, count, digit);
            if (start == 0 && digit == '0' && count > 1 && !digits.empty()) digits.front() = '1';
          });
        }
        return false;
      };
      any_piece(draft().operands[i].length(), lower);
    }
    return changed;
  }

  /// For conversions, whose faults may lie in the spelling.
  bool drop_characters() {
    if (info(question().operation).operands != OperandKind::rounded) return false;
    return any_piece(std::ssize(question().operands[0]),
                     [&](std::int64_t start, std::int64_t count) {
                       Case candidate = question();
                       candidate.operands[0].erase(start, count);
                       return has_time_() && attempt(std::move(candidate));
                     });
  }

  Subject& subject_;
  FailureKind kind_;
  Example& example_;
  const std::function<bool()>& has_time_;
};

}  // namespace

bool is_simpler(const Case& a, const Case& b) {
  const auto key = [](const Case& each) {
    const Context& context = each.context;
    return std::tuple(complexity_of(each), each.operands, context.precision, context.rounding,
                      context.emin, context.emax);
  };
  return key(a) < key(b);
}

void shrink(Subject& subject, FailureKind kind, Example& example,
            const std::function<bool()>& has_time) {
  Shrinker(subject, kind, example, has_time).run();
}

}  // namespace decadic::audit::check
