#include "audit/dectest/junit.hpp"

#include <pugixml.hpp>

#include <sstream>

#include "audit/dectest/describe.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::dectest {
namespace {

/// XML cannot hold control characters or bad UTF-8, even escaped.
void set_text(pugi::xml_node node, const char* attribute, std::string_view text) {
  node.append_attribute(attribute) = escaped(text).c_str();
}

/// The document without its test cases, which are written one at a time to keep memory flat.
std::string empty_suite(const Summary& summary) {
  pugi::xml_document document;
  const pugi::xml_node root = document.append_child("testsuites");
  for (pugi::xml_node node : {root, pugi::xml_node(root).append_child("testsuite")}) {
    set_text(node, "name", summary.subject);
    node.append_attribute("tests") = summary.counters.selected() + summary.problems.size();
    node.append_attribute("failures") = summary.counters[Disposition::failed] - summary.known;
    node.append_attribute("errors") = summary.problems.size();
    node.append_attribute("skipped") = summary.counters.skipped() + summary.known;
  }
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

/// `failure` is null if the row is past the limit of those listed.
void add_failure(pugi::xml_node test, const Failure* failure) {
  pugi::xml_node node =
      test.append_child(failure != nullptr && failure->known ? "skipped" : "failure");
  if (failure == nullptr) return;
  set_text(node, "message", failure->known ? "known failure" : name_of(failure->kind));
  node.text() = describe(*failure).c_str();
}

}  // namespace

void write_junit(std::ostream& out, const Summary& summary) {
  const std::string frame = empty_suite(summary);
  const std::size_t middle = frame.rfind("</testsuite>");
  out << frame.substr(0, middle) << '\n';

  std::map<std::uint64_t, const Failure*> failures;
  for (const Failure& failure : summary.failures) failures[failure.place.order] = &failure;
  pugi::xml_document document;
  for (const auto& [place, id, disposition] : summary.rows) {
    pugi::xml_node test = start_case(document, summary.files[place.file].name, id);
    set_text(test, "file", summary.files[place.file].path);
    test.append_attribute("line") = place.line;
    if (disposition == Disposition::failed) {
      add_failure(test, failures.contains(place.order) ? failures[place.order] : nullptr);
    } else if (disposition != Disposition::passed) {
      set_text(test.append_child("skipped"), "message", name_of(disposition));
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
