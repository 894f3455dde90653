// An amount is digits between ornaments: blanks, a sign or parentheses, and a currency.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "decadic/money.hpp"
#include "decadic/text.hpp"
#include "decadic/trap.hpp"
#include "engine/convert/quoted.hpp"
#include "engine/kernel/text.hpp"
#include "engine/word/text.hpp"

namespace decadic {
namespace detail {
namespace {

using std::string_view;

enum class Mark { other, blank, space, apostrophe, plus, minus, open, close, currency };

struct Character {
  Mark mark;
  std::size_t size;
};

/// The first character of a text in UTF-8. Needs a text that is not empty.
Character first_character(string_view text) {
  static constexpr auto ascii = [] {
    std::array<Mark, 128> marks{};
    marks['\t'] = marks['\r'] = marks['\n'] = Mark::blank;
    marks[' '] = Mark::space;
    marks['\''] = Mark::apostrophe;
    marks['+'] = Mark::plus;
    marks['-'] = Mark::minus;
    marks['('] = Mark::open;
    marks[')'] = Mark::close;
    marks['$'] = Mark::currency;
    return marks;
  }();
  // The cent sign is no currency here, as it changes the unit.
  static constexpr std::pair<string_view, Mark> others[]{
      {"\u00a0", Mark::space},    {"\u202f", Mark::space},      {"\u2009", Mark::space},
      {"\u2007", Mark::space},    {"\u2019", Mark::apostrophe}, {"\u2212", Mark::minus},
      {"\u00a3", Mark::currency}, {"\u00a4", Mark::currency},   {"\u00a5", Mark::currency},
      {"\u058f", Mark::currency}, {"\u09f3", Mark::currency},   {"\u0e3f", Mark::currency},
      {"\uffe5", Mark::currency}, {"\uffe6", Mark::currency},   {"\ufeff", Mark::blank}};
  if (const auto byte = static_cast<unsigned char>(text[0]); byte < ascii.size()) {
    return {ascii[byte], 1};
  }
  // The block of currency symbols, from U+20A0 to U+20BF.
  if (text.size() >= 3 && text.starts_with("\xe2\x82") && (text[2] & 0xe0) == 0xa0) {
    return {Mark::currency, 3};
  }
#pragma GCC unroll 16
  for (const auto& [spelling, mark] : others) {
    if (text.starts_with(spelling)) return {mark, spelling.size()};
  }
  return {Mark::other, 1};
}

bool starts_with_digit(string_view text) {
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

/// Whether the text starts with a mark that is not empty. Most are one byte, and need no call.
bool starts_with_mark(string_view text, string_view mark) {
  return !text.empty() && !mark.empty() && text[0] == mark[0] &&
         (mark.size() == 1 || text.starts_with(mark));
}

bool has_digit(string_view mark) {
  for (; !mark.empty(); mark.remove_prefix(1)) {
    if (starts_with_digit(mark)) return true;
  }
  return false;
}

bool is_usable(const AmountStyle& style) {
  return !style.point.empty() && !starts_with_mark(style.group, style.point) &&
         !has_digit(style.point) && !has_digit(style.group);
}

/// Takes an amount apart from left to right. Each step gives the cause of a refusal, or null.
class AmountReader {
 public:
  AmountReader(string_view text, const AmountStyle& style) : rest_(text), style_(style) {}

  const char* read(Decimal& value) {
    if (!is_usable(style_)) {
      return "the style needs a point that differs from its group mark, and neither may hold a "
             "digit; set both point and group";
    }
    if (const char* cause = take_ornaments(true)) return cause;
    if (const char* cause = take_integer()) return cause;
    const bool has_point = starts_with_mark(rest_, style_.point);
    if (has_point) {
      if (rest_.data() == name_end_) return "the point may end the currency's name; add it to that";
      rest_.remove_prefix(style_.point.size());
      fraction_ = take_digits();
    }
    const bool had_minus = negative_;
    if (digits_ == 0) return rest_.empty() ? "it has no digits" : stray();
    if (const char* cause = take_ornaments(false)) return cause;
    if (!rest_.empty()) return stray();
    if (has_point && fraction_.empty() && negative_ != had_minus) {
      return "a dash after the point may mean a minus, or no cents";
    }
    if (is_open_) return "a parenthesis is not closed";
    store(value);
    return nullptr;
  }

 private:
  static constexpr std::size_t word_digits = 19;

  /// Takes what stands before the digits, or after them.
  const char* take_ornaments(bool before) {
    while (!rest_.empty() && !starts_with_digit(rest_)) {
      const bool is_name = starts_with_mark(rest_, style_.currency);
      const auto [mark, size] =
          is_name ? Character{Mark::currency, style_.currency.size()} : first_character(rest_);
      if (mark == Mark::currency) {
        if (std::exchange(has_currency_, true)) return "it has two currencies";
      } else if (mark == Mark::plus || mark == Mark::minus || (mark == Mark::open && before)) {
        if (std::exchange(has_sign_, true)) return "it has two signs, or a sign and parentheses";
        negative_ = mark != Mark::plus;
        is_open_ = mark == Mark::open;
      } else if (mark == Mark::close && !before && is_open_) {
        is_open_ = false;
      } else if (mark != Mark::blank && mark != Mark::space) {
        break;
      }
      rest_.remove_prefix(size);
      if (is_name) name_end_ = rest_.data();
    }
    return nullptr;
  }

  /// Takes a run of digits, and keeps the value of all so far while a word holds it.
  [[gnu::always_inline]] string_view take_digits() {
    std::size_t count = 0;
    for (; starts_with_digit(rest_.substr(count)); ++count) {
      if (count == word_digits) [[unlikely]] {
        count = kernel::skip_digits(rest_.data(), rest_.data() + rest_.size()) - rest_.data();
        break;
      }
      word_ = word_ * 10 + (rest_[count] - '0');
    }
    const string_view run(rest_.data(), count);
    rest_.remove_prefix(count);
    digits_ += count;
    return run;
  }

  /// The next character, if it parts two groups of digits. All spaces are alike, and all
  /// apostrophes; the style's own mark is `other`.
  [[gnu::always_inline]] std::optional<Character> group_mark() const {
    if (rest_.empty() || starts_with_mark(rest_, style_.point)) return std::nullopt;
    Character next = first_character(rest_);
    if (next.mark != Mark::space && next.mark != Mark::apostrophe) {
      if (!starts_with_mark(rest_, style_.group)) return std::nullopt;
      next = {Mark::other, style_.group.size()};
    }
    return starts_with_digit(rest_.substr(next.size)) ? std::optional(next) : std::nullopt;
  }

  /// Takes each group of three that stands between two of the next byte, and says if there was one.
  bool take_thousands() {
    const std::size_t before = digits_;
    const char mark = rest_[0];
    for (; rest_.size() > 5 && rest_[4] == mark && starts_with_digit(rest_.substr(5));
         rest_.remove_prefix(4), digits_ += 3) {
      const U64 three = load_bytes<std::uint32_t>(rest_.data()) >> 8;
      if ((not_digits(Window{three}) & 7) != 0) break;
      word_ = word_ * 1000 + value_of_digits((three ^ zero_characters) << 40);
    }
    return digits_ != before;
  }

  /// Groups are threes, or twos and a last three as in India. The first may be shorter.
  const char* take_integer() {
    const string_view first = integer_ = take_digits();
    std::optional<Character> mark = first.empty() ? std::nullopt : group_mark();
    if (!mark) return nullptr;
    const Mark kind = mark->mark;
    std::size_t inner = 0;  // The size of the groups between the first and the last.
    std::size_t last = mark->size == 1 && take_thousands() ? 3 : 0;
    if (last != 0) leading_ = first.size();
    for (; mark; mark = group_mark()) {
      if (mark->mark != kind) return "it is grouped by two different marks";
      if (last != 0 && std::exchange(inner, last) + last == 5) return misgrouped;
      rest_.remove_prefix(mark->size);
      last = take_digits().size();
      if (last != 2 && last != 3) return misgrouped;
    }
    if (last != 3 || first.size() > (inner == 2 ? 2 : 3) || first[0] == '0') return misgrouped;
    integer_ = {first.data(), rest_.data()};
    // Some marks of one kind differ in size.
    if (integer_.size() != first.size() + (digits_ - first.size()) / 3 * 4) leading_ = 0;
    return nullptr;
  }

  /// Why the rest belongs to no amount.
  const char* stray() const {
    if (starts_with_mark(rest_, style_.point)) return "it has a second point, in this style";
    if (starts_with_mark(rest_, style_.group)) {
      return "the grouping does not fit the style: a group mark is not between whole digits";
    }
    if (starts_with_digit(rest_)) return "its digits are in two pieces";
    if (rest_[0] == '.' || rest_[0] == ',') return "it has a point or comma that the style lacks";
    if (rest_[0] == '(' || rest_[0] == ')') return "its parentheses do not enclose it";
    if (digits_ != 0 && (rest_[0] | 0x20) == 'e' && rest_.find_first_of("0123456789") <= 2) {
      return "it has an exponent, so a spreadsheet may have dropped digits";
    }
    return "it has text that is no digit, sign or currency of the style, in UTF-8; a name such as "
           "CHF must be set as the currency";
  }

  void store(Decimal& value) const {
    const I64 exponent = -std::ssize(fraction_);
    if (digits_ <= word_digits) return assign(value, Fields::finite(negative_, word_, exponent));
    std::array<char, 128> local;
    std::string spilled(digits_ < local.size() ? 0 : digits_ + 1, '0');
    char* const first = spilled.empty() ? local.data() : spilled.data();
    char* out = first;
    if (integer_.size() + fraction_.size() == digits_) {
      out = std::copy(integer_.begin(), integer_.end(), out);
    } else if (leading_ != 0) {
      out = std::copy_n(integer_.data(), leading_, out);
      for (std::size_t at = leading_; at < integer_.size(); at += 4, out += 3) {
        store_bytes(out, load_bytes<std::uint32_t>(&integer_[at]) >> 8);
      }
    } else {
      for (const char& c : integer_) {
        *out = c;
        out += starts_with_digit({&c, 1});
      }
    }
    from_chars(first, std::copy(fraction_.begin(), fraction_.end(), out), value);
    assign_shared(value, fields_of(value).with_sign(negative_).with_exponent(exponent));
  }

  static constexpr const char* misgrouped =
      "the grouping does not fit the style: groups have three digits, or two before the last, and "
      "the first has no leading zero; is the point another mark?";

  string_view rest_;
  const AmountStyle& style_;
  string_view integer_;  ///< With its group marks.
  string_view fraction_;
  const char* name_end_ = nullptr;  ///< Of the style's currency.
  std::size_t leading_ = 0;  ///< The first group's size, if each other is a byte and three digits.
  std::size_t digits_ = 0;
  U64 word_ = 0;
  bool has_currency_ = false;
  bool has_sign_ = false;
  bool is_open_ = false;
  bool negative_ = false;
};

}  // namespace
}  // namespace detail

[[gnu::flatten]] const char* try_parse_amount(Decimal& value, std::string_view text,
                                              const AmountStyle& style) {
  return detail::AmountReader(text, style).read(value);
}

Decimal parse_amount(std::string_view text, const AmountStyle& style) {
  Decimal value;
  if (const char* cause = try_parse_amount(value, text, style)) [[unlikely]] {
    using detail::quoted;
    throw Trap(quoted(text) + " is not an amount with the point " + quoted(style.point) +
                   " and the group mark " + quoted(style.group) + ": " + cause,
               {Condition::conversion_syntax, Condition::invalid_operation}, Decimal::nan());
  }
  return value;
}

}  // namespace decadic
