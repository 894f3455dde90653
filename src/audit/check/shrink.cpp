#include "audit/check/shrink.hpp"

#include <algorithm>
#include <utility>

#include "audit/check/complexity.hpp"
#include "audit/generate/exact.hpp"
#include "audit/generate/generator.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit::check {
namespace {

/// A case taken apart for editing.
struct Draft {
  /// An operand that is no number becomes a NaN.
  explicit Draft(const Case& question) : context(question.context) {
    for (const std::string& text : question.used_operands()) {
      operands.push_back(
          parse_number(text).value_or(Number{.kind = Number::Kind::quiet_nan, .digits = {}}));
    }
  }

  /// The lowest place, and the count of places, that the operands in `mask` cover.
  std::pair<std::int64_t, std::int64_t> places(unsigned mask) {
    std::int64_t low = Number::exponent_bound;
    std::int64_t high = -low;
    each(mask, [&](const Number& number) {
      low = std::min(low, number.exponent);
      high = std::max(high, number.adjusted());
    });
    return {low, high - low + 1};
  }

  /// Those of the operands whose bit is set in `mask`.
  template <class Edit>
  void each(unsigned mask, const Edit& edit) {
    for (std::size_t i = 0; i < operands.size(); ++i) {
      if ((mask >> i & 1U) != 0) edit(operands[i]);
    }
  }

  Context context;
  std::vector<Number> operands;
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

/// Offers `visit(start, count)` pieces of [0, `size()`), the largest first, and returns whether it
/// took any, which may change the size. Where pieces are many, a few evenly spread are offered.
template <class Size, class Visit>
bool offer_pieces(const Size& size, const Visit& visit) {
  const auto offer = [&](std::int64_t count) {
    const std::int64_t room = size() - count;
    if (room < 0) return false;
    const std::int64_t steps =
        std::min<std::int64_t>((room + count - 1) / count, size() > 200 ? 2 : 40);
    for (std::int64_t step = 0; step <= steps; ++step) {
      if (visit(step == steps ? room : room / steps * step, count)) return true;
    }
    return room > 1 && visit(room - 1, count);  // Spares a leading digit.
  };
  bool taken = false;
  for (std::int64_t count = size(); count > 0; count /= 2) {
    while (offer(count)) taken = true;
  }
  return taken;
}

class Shrinker {
 public:
  Shrinker(Subject& subject, Example& example, const ShrinkOptions& options)
      : subject_(subject), example_(example), options_(options) {}

  void run() {
    edit_while_simpler();
    if (options_.draws_afresh && draw_simpler()) edit_while_simpler();
  }

 private:
  void edit_while_simpler() {
    for (bool changed = true; changed;) {
      changed = false;
      for (const auto step :
           {&Shrinker::simplify_context, &Shrinker::replace_operands, &Shrinker::drop_places,
            &Shrinker::move_exponents, &Shrinker::lower_digits, &Shrinker::drop_characters}) {
        changed |= (this->*step)();
      }
    }
  }

  /// No edit keeps the tie in a quotient or a logarithm, but a smaller one may be drawn afresh.
  bool draw_simpler() {
    // A rare fault takes more draws, which are worth their time while the example is hard to read.
    const auto draws = [&] {
      return complexity_.digits > 60 && complexity_.digits <= 300 ? 30'000 : 2000;
    };
    const Operation operation = question().operation;
    Random random{static_cast<std::uint64_t>(operation)};
    bool changed = false;
    for (int i = 0; i < draws() && options_.has_time(); ++i) {
      const std::int64_t most = std::min<std::int64_t>(complexity_.digits, 300);
      const std::int64_t size = random.log_between(1, most / 4 + 1);
      Case candidate = generate::draw_case(random, operation, claim(), size, most);
      if (i % 2 == 0) candidate.context.rounding = question().context.rounding;
      changed |= attempt(std::move(candidate));
    }
    return changed;
  }

  const Case& question() const { return example_.question; }
  const Claim& claim() const { return subject_.description().claims.of(question().operation); }
  unsigned all_operands() const { return (1U << question().used_operands().size()) - 1; }

  bool attempt(Case candidate) {
    // What is printed must be what the subject was given.
    Context& context = candidate.context;
    if (example_.at_own_length) {
      context = {generate::ample_precision(claim(), candidate, complexity_.digits),
                 context.rounding};
    }
    context = nearest_context(claim(), context);
    if (options_.keeps_precision && context.precision != question().context.precision) return false;
    const Complexity complexity = complexity_of(candidate);
    if (complexity >= complexity_) return false;
    std::optional<Example> failure = try_case(subject_, std::move(candidate));
    if (!failure) return false;
    options_.on_failure(*failure);
    if (failure->cause != example_.cause || right_digits(*failure) > right_digits_) return false;
    example_ = std::move(*failure);
    complexity_ = complexity;
    draft_ = Draft(question());
    return true;
  }

  template <class Edit>
  bool attempt_edit(const Edit& edit) {
    if (!options_.has_time()) return false;
    Draft parts = draft_;
    edit(parts);
    const Context& context = parts.context;
    if (context.precision < 1 || context.emin > 0 || context.emax < 0 ||
        generate::clamps_integers(context))
      return false;
    Context kept = question().context;
    kept.rounding = context.rounding;
    Case candidate{question().operation, question().operands,
                   claim().formats.empty() ? context : kept};
    for (std::size_t i = 0; i < parts.operands.size(); ++i) {
      Number& number = parts.operands[i];
      if (number == draft_.operands[i]) continue;  // Its spelling may be the point.
      if (number.is_finite()) number.digits = generate::number_of(number.digits).digits;
      candidate.operands[i] = to_string(number);
    }
    return attempt(std::move(candidate));
  }

  bool simplify_context() {
    const Context usual;
    bool changed = attempt_edit([&](Draft& parts) { parts.context.clamp = usual.clamp; });
    changed |= attempt_edit([&](Draft& parts) { parts.context.emin = usual.emin; });
    changed |= attempt_edit([&](Draft& parts) { parts.context.emax = usual.emax; });
    changed |= attempt_edit([&](Draft& parts) { parts.context.rounding = usual.rounding; });
    for (std::int64_t cut = question().context.precision - 1; cut > 0; cut /= 2) {
      while (attempt_edit([&](Draft& parts) { parts.context.precision -= cut; })) changed = true;
    }
    return changed;
  }

  bool replace_operands() {
    bool changed = false;
    for (unsigned mask = all_operands(); mask > 0; --mask) {
      const auto edit = [&](const auto& change) {
        changed |= attempt_edit([&](Draft& parts) { parts.each(mask, change); });
      };
      edit([](Number& number) { number = generate::integer(0); });
      edit([](Number& number) { number = generate::integer(1); });
      edit([](Number& number) { number.negative = false; });
    }
    return changed;
  }

  /// Erases the same places of one operand or of several, so that sums and ties stay aligned.
  bool drop_places() {
    bool changed = false;
    for (unsigned mask = all_operands(); mask > 0; --mask) {
      changed |=
          offer_pieces([&] { return draft_.places(mask).second; },
                       [&](std::int64_t start, std::int64_t count) {
                         return drop_places_at(mask, draft_.places(mask).first + start, count);
                       });
    }
    return changed;
  }

  bool drop_places_at(unsigned mask, std::int64_t low, std::int64_t count) {
    bool has_digits = false;
    draft_.each(mask, [&](const Number& number) {
      has_digits |=
          number.length() > 1 && number.exponent < low + count && number.adjusted() >= low;
    });
    for (const bool with_precision : {true, false}) {
      if (!with_precision && !has_digits) break;  // That would only move exponents, and slowly.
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
    std::vector<std::int64_t> distances{draft_.context.emax, draft_.context.emin};
    for (const Number& number : draft_.operands)
      distances.insert(distances.begin(), number.exponent);
    bool changed = false;
    for (const std::int64_t distance : distances) {
      for (std::int64_t step = distance; step != 0; step /= 2) {
        for (unsigned mask = all_operands() + 1; mask-- > 0;)
          changed |= move_exponents_by(mask, step);
      }
    }
    return changed;
  }

  bool move_exponents_by(unsigned mask, std::int64_t step) {
    const auto move = [&](const auto& also) {
      return attempt_edit([&](Draft& parts) {
        parts.each(mask, [&](Number& number) { number.exponent -= step; });
        also(parts);
      });
    };
    const auto alone = [](Draft& /*parts*/) {};
    const auto with_limit = [&](Draft& parts) {
      (step > 0 ? parts.context.emax : parts.context.emin) -= step;
    };
    const auto against_others = [&](Draft& parts) {
      parts.each(~mask, [&](Number& number) { number.exponent += step; });
    };
    return move(alone) || move(with_limit) || move(against_others);
  }

  bool lower_digits() {
    bool changed = false;
    for (std::size_t i = 0; i < draft_.operands.size(); ++i) {
      const auto lower = [&](std::int64_t start, std::int64_t count) {
        return std::ranges::any_of(std::string_view(count == 1 ? "0125" : "0"), [&](char digit) {
          return attempt_edit([&](Draft& parts) {
            std::string& digits = parts.operands[i].digits;
            digits.replace(start, count, count, digit);
            if (digits.front() == '0' && count > 1) digits.front() = '1';
          });
        });
      };
      changed |= offer_pieces([&] { return draft_.operands[i].length(); }, lower);
    }
    return changed;
  }

  /// For conversions, whose faults may lie in the spelling.
  bool drop_characters() {
    if (info(question().operation).operands != OperandKind::rounded) return false;
    Case respelt = question();
    respelt.operands[0] = to_string(draft_.operands[0]);
    return attempt(std::move(respelt)) ||
           offer_pieces([&] { return std::ssize(question().operands[0]); },
                        [&](std::int64_t start, std::int64_t count) {
                          Case candidate = question();
                          candidate.operands[0].erase(start, count);
                          return options_.has_time() && attempt(std::move(candidate));
                        });
  }

  Subject& subject_;
  Example& example_;
  const ShrinkOptions& options_;
  int right_digits_ = right_digits(example_);
  Complexity complexity_ = complexity_of(question());
  Draft draft_{question()};
};

}  // namespace

void shrink(Subject& subject, Example& example, const ShrinkOptions& options) {
  Shrinker(subject, example, options).run();
}

}  // namespace decadic::audit::check
