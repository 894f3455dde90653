#include <algorithm>
#include <istream>
#include <ostream>

#include "decadic/format.hpp"
#include "decadic/text.hpp"
#include "engine/convert/punctuation.hpp"

namespace decadic {

namespace detail {
namespace {

FormatSpec spec_of(const std::ostream& stream) {
  const auto flags = stream.flags();
  const auto adjustment = flags & std::ios::adjustfield;
  const auto notation = flags & std::ios::floatfield;
  FormatSpec spec;
  spec.fill[0] = stream.fill();
  spec.align = adjustment == std::ios::left ? '<' : adjustment == std::ios::internal ? '=' : '>';
  spec.sign = (flags & std::ios::showpos) != 0 ? '+' : '-';
  spec.keep_point = (flags & std::ios::showpoint) != 0;
  spec.width.value = std::max<I64>(stream.width(), 0);
  spec.localized = true;
  if (notation == std::ios::fixed || notation == std::ios::scientific) {
    spec.type = notation == std::ios::fixed ? 'f' : (flags & std::ios::uppercase) != 0 ? 'E' : 'e';
    // As in printf, a negative precision is the default one.
    const I64 precision = stream.precision() < 0 ? 6 : stream.precision();
    spec.precision = {Count::Source::value, std::min(precision, max_format_count)};
  }
  return spec;
}

/// Takes from a stream the characters that can make up a number, and spells them for `from_chars`.
class NumberScanner {
 public:
  explicit NumberScanner(std::istream& stream) : stream_(stream), local_(stream.getloc()) {}

  /// Nothing if separators are misplaced: "1,5" is not fifteen.
  std::optional<std::string> scan() {
    take("+-");
    if (take("iInNsS")) {
      take_all("aAfFiInNtTyY0123456789");
      return text_;
    }
    const bool well_grouped = take_whole_part();
    if (take(local_.marks().point)) {
      text_.back() = '.';
      take_all(digits);
    }
    if (take("eE")) {
      take("+-");
      take_all(digits);
    }
    return well_grouped ? std::optional(text_) : std::nullopt;
  }

 private:
  static constexpr const char* digits = "0123456789";

  bool take(std::string_view choices) {
    if (!stream_.good()) return false;
    const auto next = stream_.peek();
    if (!stream_.good() || choices.find(static_cast<char>(next)) == choices.npos) return false;
    text_.push_back(static_cast<char>(stream_.get()));
    return true;
  }

  void take_all(std::string_view choices) {
    while (take(choices)) {
    }
  }

  bool take_whole_part() {
    const Punctuation marks = local_.marks();
    const std::size_t start = text_.size();
    take_all(digits + std::string(marks.group));
    if (marks.group.empty()) return true;
    const std::string written = text_.substr(start);
    text_.erase(std::remove(text_.begin() + start, text_.end(), marks.group[0]), text_.end());
    const std::string bare = text_.substr(start);
    const Groups groups = groups_of(std::ssize(bare), marks);
    std::string regrouped(groups.separators + bare.size(), ' ');
    spread(regrouped.data(), bare.data(), groups, marks);
    return written == bare || written == regrouped;
  }

  std::istream& stream_;
  LocaleMarks local_;
  std::string text_;
};

bool read_whole(const std::string& text, Decimal& x) {
  Decimal value;
  const char* last = text.data() + text.size();
  const auto [end, error] = from_chars(text.data(), last, value);
  if (error != std::errc{} || end != last) return false;
  x = std::move(value);
  return true;
}

}  // namespace
}  // namespace detail

std::ostream& operator<<(std::ostream& stream, const Decimal& x) {
  const std::locale locale = stream.getloc();
  const std::string text = detail::formatted(x, detail::spec_of(stream), &locale);
  stream.width(0);
  if (!text.empty()) return stream << text;
  stream.setstate(std::ios::failbit);
  return stream;
}

std::istream& operator>>(std::istream& stream, Decimal& x) {
  if (const std::istream::sentry ready(stream); ready) {
    const std::optional<std::string> text = detail::NumberScanner(stream).scan();
    if (!text || !detail::read_whole(*text, x)) stream.setstate(std::ios::failbit);
  }
  return stream;
}

}  // namespace decadic
