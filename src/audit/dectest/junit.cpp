#include "audit/dectest/junit.hpp"

#include <pugixml.hpp>

#include <sstream>

#include "audit/dectest/describe.hpp"
#include "audit/model/fields.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::dectest {
namespace {

/// XML cannot hold control characters or bad UTF-8, even escaped.
void set_text(pugi::xml_node node, const char* attribute, std::string_view text) {
  node.append_attribute(attribute) = escaped(text).c_str();
}

/// The element that says what became of a row, or null if it passed.
const char* mark_of(const Summary& summary, const RowRecord& row) {
  if (row.known) return "skipped";
  switch (row.disposition) {
    case Disposition::passed: return nullptr;
    case Disposition::failed: return "failure";
    case Disposition::not_run: return "error";
    case Disposition::unsupported: return summary.strict ? "error" : "skipped";
    default: return "skipped";
  }
}

/// The document without its test cases, which are written one at a time to keep memory flat.
std::string empty_suite(const Summary& summary) {
  std::map<std::string_view, std::uint64_t> marks;
  for (const RowRecord& row : summary.rows) {
    if (const char* mark = mark_of(summary, row)) ++marks[mark];
  }
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  pugi::xml_node suite = root.append_child("testsuite");
  for (pugi::xml_node node : {root, suite}) {
    set_text(node, "name", summary.subject);
    node.append_attribute("tests") = summary.rows.size() + summary.problems.size();
    node.append_attribute("failures") = marks["failure"];
    node.append_attribute("errors") = marks["error"] + summary.problems.size();
  }
  suite.append_attribute("skipped") = marks["skipped"];
  std::ostringstream text;
  document.save(text, "", pugi::format_default | pugi::format_no_empty_element_tags);
  return text.str();
}

pugi::xml_node start_case(pugi::xml_document& document, std::string_view file,
                          std::string_view name) {
  document.reset();
  const pugi::xml_node test = document.append_child("testcase");
  set_text(test, "classname", file);
  set_text(test, "name", name);
  return test;
}

/// `failure` is null unless the row is among those listed.
void add_mark(pugi::xml_node mark, const Summary& summary, const RowRecord& row,
              const Failure* failure) {
  set_text(mark, "message",
           row.known            ? "known failure"
           : failure != nullptr ? name_of(failure->cause.kind)
                                : name_of(row.disposition));
  if (failure == nullptr) return;
  std::string text;
  const std::string lines = describe(summary, *failure);
  for (std::string_view rest = lines; !rest.empty();)
    text += escaped(take_field(rest, '\n')) + '\n';
  mark.text() = text.c_str();
}

}  // namespace

void write_junit(std::ostream& out, const Summary& summary) {
  const std::string frame = empty_suite(summary);
  const std::size_t middle = frame.rfind("</testsuite>");
  out << frame.substr(0, middle) << '\n';

  std::map<std::uint64_t, const Failure*> failures;
  for (const Failure& failure : summary.failures) failures[failure.place.order] = &failure;
  pugi::xml_document document;
  for (const RowRecord& row : summary.rows) {
    pugi::xml_node test = start_case(document, summary.files[row.place.file].name, row.id);
    if (const char* mark = mark_of(summary, row)) {
      const auto listed = failures.find(row.place.order);
      add_mark(test.append_child(mark), summary, row,
               listed == failures.end() ? nullptr : listed->second);
    }
    test.print(out, "  ");
  }
  for (const auto& [file, line, cause] : summary.problems) {
    pugi::xml_node test = start_case(document, file, "line " + std::to_string(line));
    set_text(test.append_child("error"), "message", cause);
    test.print(out, "  ");
  }
  out << frame.substr(middle);
}

}  // namespace decadic::audit::dectest
