// `format`, by the engine's formatter. This file has what Python's specifications do differently.

#include "current.hpp"

#include <algorithm>
#include <clocale>

#include "decadic/detail/format_spec.hpp"
#include "definitions.hpp"
#include "number.hpp"

namespace decadic::python {
namespace {

using detail::FormatSpec;

bool is_python_from(int minor, int micro = 0) {
  return Py_Version >> 8 >= static_cast<unsigned long>(3 << 16 | minor << 8 | micro);
}

/// Whether the running Python's own module takes what the engine has read.
bool is_standard(const FormatSpec& spec) {
  if (spec.localized || (spec.zero_pad && spec.align != 0)) return false;
  if (is_python_from(14)) return true;
  if (spec.fraction_separator != 0 || (spec.separator == '_' && !is_python_from(13, 6)))
    return false;
  const bool has_zero_width = spec.width.is_present() && spec.width.value == 0;
  if (spec.width.leading_zero || has_zero_width) return false;
  return !spec.keep_point || is_python_from(12, 2) ||
         (!is_python_from(12) && is_python_from(11, 8));
}

/// With the types `n` and `N` as `g` and `G`, localized.
[[gnu::flatten]] FormatSpec python_spec(std::string_view text) {
  // The standard module stops at a NUL that is not the fill, but not in its parser for # and _.
  const std::size_t end = text.find('\0', 1);
  if (end != text.npos && text.find_first_of("#_", 1) > end) text = text.substr(0, end);
  detail::SpecReader reader(text, detail::Braces::plain);
  FormatSpec spec = reader.read();
  const std::string_view rest = reader.rest();
  const bool localized = (rest == "n" || rest == "N") && spec.type == 0 && spec.separator == 0;
  if (!reader.valid() || !(rest.empty() || localized) || !is_standard(spec)) {
    fail(PyExc_ValueError, "invalid format string");
  }
  if (rest == "N" && is_python_from(13)) {
    checked(PyErr_WarnEx(PyExc_DeprecationWarning, "Format specifier 'N' is deprecated", 1));
  }
  if (localized) spec.type = rest == "n" ? 'g' : 'G';
  spec.localized = localized;
  spec.max_padding = max_precision;
  spec.zero_keeps_exponent = true;
  return spec;
}

/// `python_spec` of a str. A loop passes the same one each time, so the last is remembered.
FormatSpec spec_of(PyObject* text) {
  static PyObject* last_text = nullptr;
  static FormatSpec last_spec;
  if (text == last_text) return last_spec;
  const FormatSpec spec = python_spec(utf8_of(text));
  // Reading a localized one may warn, and releasing a subclass's object may run Python code.
  if (!spec.localized && PyUnicode_CheckExact(text)) {
    last_spec = spec;
    Py_XSETREF(last_text, Py_NewRef(text));
  }
  return spec;
}

/// Marks from the C library's locale, or from a dict with the keys of `locale.localeconv()`.
class LocalMarks {
 public:
  explicit LocalMarks(const Punctuation& marks)
      : point_(marks.point), group_(marks.group), grouping_(marks.grouping) {}

  void read_locale() {
    const std::lconv& locale = *std::localeconv();
    point_ = decoded(locale.decimal_point);
    group_ = decoded(locale.thousands_sep);
    grouping_ = locale.grouping;
  }

  void read_dict(PyObject* dict) {
    if (!PyDict_Check(dict)) fail(PyExc_TypeError, "optional argument must be a dict");
    for (const auto& [key, mark] : {std::pair{"decimal_point", &point_},
                                    {"thousands_sep", &group_},
                                    {"grouping", &grouping_}}) {
      PyObject* const value = PyDict_GetItemString(dict, key);
      if (value != nullptr) *mark = checked(PyUnicode_AsUTF8(value));  // As far as the first NUL.
    }
    const auto is_too_large = [](unsigned char size) { return size > CHAR_MAX; };
    if (point_.empty() || std::max(point_.size(), group_.size()) > 4 ||
        std::ranges::any_of(grouping_, is_too_large)) {
      fail(PyExc_ValueError, "invalid override dict");
    }
  }

  Punctuation marks() const { return {point_, group_, grouping_}; }

 private:
  static std::string decoded(const char* mark) {
    return std::string(utf8_of(Ref{PyUnicode_DecodeLocale(mark, nullptr)}.get()));
  }

  std::string point_;
  std::string group_;
  std::string grouping_;
};

PyObject* laid_out(PyObject* self, FormatSpec& spec, const Punctuation& marks) {
  const ContextState& context = current();
  if (spec.type == 0) spec.type = context.capitals ? 'G' : 'g';
  const std::string text =
      detail::formatted(value_of(self), spec, context.engine.rounding(), marks);
  if (text.empty()) fail(PyExc_ValueError, "the text would have more than MAX_PREC digits");
  return new_string(text);
}

PyObject* format_number(PyObject* self, const Arguments& arguments) {
  const auto [text, overrides] = positional<2>(arguments, 1);
  if (!PyUnicode_Check(text)) fail(PyExc_TypeError, "format arg must be str");
  if (utf8_of(text).empty() && overrides == nullptr) return decimal_type.tp_str(self);
  FormatSpec spec = spec_of(text);
  const Punctuation asked =
      spec.separator != 0 ? Punctuation{".", {&spec.separator, 1}} : Punctuation{".", "", ""};
  if (!spec.localized && overrides == nullptr) return laid_out(self, spec, asked);
  LocalMarks local(asked);
  if (spec.localized) local.read_locale();
  if (overrides != nullptr) local.read_dict(overrides);
  return laid_out(self, spec, local.marks());
}

}  // namespace

void define_format(Definitions& definitions) {
  definitions.decimal.add<format_number>(
      "__format__", "specifier, overrides=<unrepresentable>, /",
      "Return the number laid out by a format specification, in the context's rounding mode.");
}

}  // namespace decadic::python
