#include "audit/dectest/parser.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "audit/dectest/describe.hpp"
#include "audit/dectest/support.hpp"
#include "audit/dectest/writer.hpp"

namespace decadic::audit::dectest {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Row> rows_of(const std::string& text) {
  std::istringstream input(text);
  LineReader lines(input);
  Parser parser(oracle::evaluate);
  std::vector<Row> rows;
  while (const auto line = lines.next()) {
    const auto parsed = parser.parse(*line);
    if (const auto* row = std::get_if<Row>(&parsed)) rows.push_back(*row);
  }
  return rows;
}

std::string operand_of(const std::string& token) {
  return rows_of("t apply " + token + " -> 0").at(0).question.operands[0];
}

std::string problems_of(const Summary& summary) {
  std::string text;
  for (const Problem& problem : summary.problems) text += describe(problem);
  return text;
}

TEST(Parser, ReadsQuotesAndComments) {
  EXPECT_EQ(operand_of("'1E''1'"), "1E'1");
  EXPECT_EQ(operand_of(R"("1E""""")"), R"(1E"")");
  EXPECT_EQ(operand_of("''"), "");
  EXPECT_EQ(operand_of("'12 '"), "12 ");
  EXPECT_EQ(operand_of("'--1'"), "--1");
  EXPECT_EQ(operand_of("1E--1"), "1E--1");
  EXPECT_EQ(operand_of("'->'"), "->");
  EXPECT_EQ(operand_of("１２"), "１２");
  EXPECT_EQ(rows_of("-- t abs 1 -> 1\nt abs 1 -> 1 -- it's Inexact").size(), 1);
}

TEST(Parser, ReadsDirectivesHoweverSpaced) {
  const auto rows = rows_of(
      "PRECISION:7\nRounding : Half_Up\nmaxExponent: +96 -- top\nminexponent:\t'-95'\nclamp: 1\n"
      "extended: 0\nversion: 2.62\nt power 1 2 3 -> 1 INEXACT\nversion: ?.??\nt Power 1 2 -> 1");
  EXPECT_EQ(rows[0].question.context, (Context{7, Rounding::half_up, -95, 96, true, false}));
  EXPECT_EQ(rows[0].question.operation, Operation::power_mod);
  EXPECT_EQ(rows[0].expected.conditions, Conditions{Condition::inexact});
  EXPECT_EQ(rows[0].version, 2.62);
  EXPECT_EQ(rows[1].question.operation, Operation::power);
  EXPECT_EQ(rows[1].version, std::nullopt);
}

TEST(Parser, LowersFormatPrefixesToHex) {
  EXPECT_EQ(operand_of("32#-7.50"), "#a23003d0");
  EXPECT_EQ(operand_of("64#1E+384"), "#47fc000000000000");
  EXPECT_EQ(operand_of("64#9.999999999999999E+384"), "#77fcff3fcff3fcff");
  EXPECT_EQ(operand_of("128#1"), "#22080000000000000000000000000001");
  EXPECT_EQ(operand_of("32#-Inf"), "#f8000000");
  EXPECT_EQ(operand_of("32#sNaN12"), "#7e000012");
  EXPECT_EQ(operand_of("32#1.00000004"), operand_of("32#1.000000"));
  EXPECT_EQ(operand_of("#A23003D0"), "#a23003d0");
  EXPECT_EQ(rows_of("t apply 1 -> 64#1")[0].question.result_encoding, Encoding::decimal64);
}

TEST(Parser, EncodesEveryDeclet) {
  // The decoding table of IEEE 754, on the bits p q r s t u v w x y.
  const auto decode = [](unsigned bits) {
    const unsigned pq = bits >> 7 & 6, st = bits >> 4 & 6, wx = bits & 6;
    std::array<unsigned, 3> tops{pq, st, wx};
    const std::array<std::array<unsigned, 3>, 7> large{
        {{pq, st, 8}, {pq, 8, st}, {8, st, pq}, {8, 8, pq}, {8, pq, 8}, {pq, 8, 8}, {8, 8, 8}}};
    if ((bits & 8) != 0) tops = large[wx == 6 ? 3 + st / 2 : wx / 2];
    return (tops[0] | (bits >> 7 & 1)) * 100 + (tops[1] | (bits >> 4 & 1)) * 10 +
           (tops[2] | (bits & 1));
  };
  for (unsigned n = 0; n < 1000; ++n) {
    EXPECT_EQ(decode(std::stoul(operand_of(fmt::format("32#{}", n)).substr(1), nullptr, 16)), n);
  }
}

TEST(Parser, NamesTheFileLineAndCauseOfABadLineAndGoesOn) {
  const std::vector<std::pair<std::string, std::string>> bad_lines{
      {"t add 1 2 3", "neither a directive"},
      {"t add 1 -> 1", "add takes 2 operands, not 1"},
      {"t novel 1 2 3 4 -> 1", "1 to 3 operands"},
      {"add 1 2 -> 3", "'1' stands where an operation should"},
      {"t -> 1", "needs an id"},
      {"t abs 1 ->", "needs a result"},
      {"t abs 1 -> 1 2", "'2' stands where a condition should"},
      {"t abs 2.5 -> 2,5", "the result '2,5' is not a number"},
      {"t abs '1 -> 1", "not closed"},
      {"t abs '1'2 -> 1", "closing quote"},
      {"t abs #123 -> 1", "hex digits"},
      {"t abs 64#x -> 1", "not a number"},
      {"t abs 1\u00A0 -> 1", "not ASCII"},
      {"t ad 1 1 -> 2", "unknown operation 'ad'; the nearest is add,"},
      {"t abs 1 -> 1 Inexct", "unknown condition 'Inexct'; the nearest is Inexact,"},
      {"precison: 9", "unknown directive 'precison'"},
      {"dectest:", "needs the name"},
      {"dectest: b", "'b.decTest': the file is missing"},
      {"dectest: a", "cycle"},
  };
  for (const auto& [line, cause] : bad_lines) {
    const Summary summary = run_text("\n" + line + "\nok abs 1 -> 1");
    EXPECT_THAT(problems_of(summary),
                AllOf(testing::StartsWith("a.decTest:2: "), HasSubstr(cause)));
    EXPECT_EQ(summary.counters[Disposition::passed], 1) << line;
    EXPECT_EQ(conclude(summary), Conclusion::bad_input) << line;
  }
}

TEST(Parser, RunsNoRowUnderABadSetting) {
  for (const std::string line :
       {"precision: 0", "precision: 9.5", "precision: 9 9", "precision:", "precision: +-9",
        "precision: 99999999999999999999", "clamp: 2", "maxExponent: -1", "minExponent: 1",
        "extended: yes", "rounding:", "rounding: halfup", "rounding: half_up\u00A0",
        "version: 2.62\u00A0"}) {
    const Summary summary = run_text(line + "\nt abs 1 -> 1");
    EXPECT_EQ(summary.problems.size(), 1) << line;
    EXPECT_EQ(summary.counters[Disposition::not_run], 1) << line;
  }
  EXPECT_EQ(run_text("precision: x\nprecision: 9\nt abs 1 -> 1").counters[Disposition::passed], 1);
}

TEST(LineReader, CountsLinesAlikeWithAnyLineEnd) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    // The first line end straddles two blocks of input.
    const std::string first = "\xEF\xBB\xBF--" + std::string(65530, 'x');
    const Summary summary = run_text(fmt::format("{1}{0}{0}t abs 1 -> 2", end, first));
    EXPECT_EQ(problems_of(summary), "");
    EXPECT_EQ(summary.failures.at(0).place.line, 3);
  }
}

TEST(LineReader, RefusesWhatIsNotText) {
  EXPECT_THAT(problems_of(run_text(std::string("\xFF\xFEt\0 \0", 6))), HasSubstr("UTF-16"));
  EXPECT_THAT(problems_of(run_text(std::string("--\nt\0", 5))), HasSubstr(":2: a NUL byte"));
  EXPECT_THAT(problems_of(run_text(std::string(line_limit + 1, '1'))),
              HasSubstr("limit of 64 MiB"));
}

TEST(Reader, ListsABoundedNumberOfBadLines) {
  std::string text;
  for (int i = 0; i < 500; ++i) text += "nonsense\n";
  EXPECT_EQ(run_text(text).problems.size(), 101);
}

TEST(Reader, GivesAnIncludedFileFreshSettingsAndRunsItOnce) {
  const Texts texts{
      {"a.decTest", "precision: 2\ndectest: b\ndectest: b\na plus 123 -> 1.2E+2 Inexact Rounded"},
      {"b.decTest", "b plus 123 -> 123\nprecision: 1"}};
  for (const char* path : {"a.decTest", "."}) {
    EXPECT_THAT(run_files(texts, {}, path).counters.counts, ElementsAre(2, 0, 0, 0, 0, 0));
  }
}

TEST(Reader, LimitsTheIncludeDepth) {
  Texts texts;
  for (int i = 0; i < 100; ++i) {
    texts[fmt::format("{}.decTest", i)] = fmt::format("t abs 1 -> 1\ndectest: {}", i + 1);
  }
  const Summary summary = run_files(texts, {}, "0.decTest");
  EXPECT_THAT(problems_of(summary),
              HasSubstr("64.decTest:2: cannot include '65.decTest': the include depth"));
  EXPECT_EQ(summary.total, include_limit + 1);
}

TEST(Reader, ForgivesAStaleIndexOnlyWhenItsFolderIsRun) {
  const Texts texts{{"a.decTest", "t abs 1 -> 1"}, {"all.decTest", "dectest: a\ndectest: gone"}};
  EXPECT_EQ(run_files(texts).warnings.size(), 1);
  EXPECT_EQ(conclude(run_files(texts)), Conclusion::conforms);
  EXPECT_EQ(conclude(run_files(texts, {}, "all.decTest")), Conclusion::bad_input);
}

TEST(Writer, WritesWhatTheParserReadsBack) {
  const std::vector<Case> cases{
      {Operation::power_mod, {"2", "3", "5"}, {}},
      {Operation::to_sci, {"'1\" --"}, {7, Rounding::zero_five_up, -95, 96, true, false}},
      {Operation::apply, {""}, {.legacy_limits = true}},
      {Operation::apply, {"->"}, {}},
  };
  const Outcome expected{"NaN", {Condition::rounded, Condition::clamped}};
  Writer writer;
  writer.comment("two\nlines");
  for (const Case& question : cases) writer.row("t", question, expected);
  std::vector<Row> rows = rows_of(writer.text());
  ASSERT_EQ(rows.size(), cases.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i].question.context.legacy_limits = rows[i].version.has_value();
    EXPECT_EQ(rows[i].question, cases[i]);
    EXPECT_EQ(answer_text(rows[i].expected), "NaN Clamped Rounded");
  }
  EXPECT_THROW(writer.row("t", {Operation::apply, {"1\n"}, {}}, expected), std::invalid_argument);
}

TEST(Writer, ANewerFormatIsRefused) {
  const Summary summary = run_text(fmt::format("{}2\nt abs 1 -> 1", format_comment));
  EXPECT_THAT(problems_of(summary), HasSubstr("has format 2"));
  EXPECT_EQ(summary.total, 0);
}

}  // namespace
}  // namespace decadic::audit::dectest
