#pragma once

#include <optional>

#include "decadic/detail/format_spec.hpp"

namespace decadic::detail {

/// The formatter of both fmt and std::format. `Library` has what differs between them:
/// `fail(message)`, `visit(visitor, argument)` and `locale(context)`.
template <class Library>
class Formatter {
 public:
  template <class ParseContext>
  constexpr auto parse(ParseContext& context) {
    SpecReader reader({context.begin(), context.end()}, Braces::arguments);
    spec_ = reader.read();
    const std::string_view rest = reader.rest();
    if (!reader.valid() || (!rest.empty() && rest[0] != '}')) Library::fail(bad_spec_message);
    claim_argument(spec_.width, context);
    claim_argument(spec_.precision, context);
    return context.end() - rest.size();
  }

  template <class FormatContext>
  auto format(const Decimal& x, FormatContext& context) const {
    FormatSpec spec = spec_;
    read_argument(spec.width, context);
    read_argument(spec.precision, context);
    std::optional<std::locale> locale;
    if (spec.localized) locale = Library::locale(context);
    const std::string text = formatted(x, spec, locale ? &*locale : nullptr);
    if (text.empty()) Library::fail(too_long_message);
    auto out = context.out();
    for (const char c : text) *out++ = c;
    return out;
  }

 private:
  template <class ParseContext>
  static constexpr void claim_argument(Count& count, ParseContext& context) {
    if (count.source == Count::Source::next_argument) count.value = context.next_arg_id();
    if (count.source == Count::Source::argument)
      context.check_arg_id(static_cast<int>(count.value));
  }

  template <class FormatContext>
  static void read_argument(Count& count, FormatContext& context) {
    if (!count.is_argument()) return;
    const auto as_count = []<class Value>([[maybe_unused]] Value value) {
      if constexpr (WordInteger<Value>) return static_cast<I64>(value);
      return I64{-1};
    };
    count.value = Library::visit(as_count, context.arg(static_cast<int>(count.value)));
    if (count.value < 0 || count.value > max_format_count) Library::fail(bad_spec_message);
  }

  FormatSpec spec_;
};

}  // namespace decadic::detail
