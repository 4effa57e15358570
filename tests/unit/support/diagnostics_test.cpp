#include "support/diagnostics.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "support/source_manager.h"

namespace burnish {
namespace {

using testing::HasSubstr;

class Sources : public testing::Test {
 protected:
  SourceLoc add(std::string_view name, std::string_view text, SourceLoc includedFrom = SourceLoc::None) {
    return sources.file(sources.addFile(name, text, includedFrom)).start;
  }

  std::string place(SourceLoc loc) {
    const SourcePosition at = sources.position(loc);
    return std::string(format(arena, "{}:{}:{}", at.fileName, at.line, at.column));
  }

  Arena arena;
  SourceManager sources{arena};
  Diagnostics diagnostics{arena, sources};
};

TEST_F(Sources, CountEveryKindOfLineEnd) {
  const SourceLoc start = add("a", std::string("\xEF\xBB\xBF"
                                               "a\nb\r\nc\rd") +
                                       '\0' + "e");
  EXPECT_EQ(place(start), "a:1:1");
  EXPECT_EQ(place(start + 2), "a:2:1");
  EXPECT_EQ(place(start + 5), "a:3:1");
  EXPECT_EQ(place(start + 9), "a:4:3");
}

TEST_F(Sources, KeepTheEndOfOneFileApartFromTheNext) {
  const SourceLoc first = add("a", "xy");
  const SourceLoc second = add("b", "");
  EXPECT_EQ(place(first + 2), "a:1:3");
  EXPECT_EQ(place(second), "b:1:1");
}

TEST_F(Sources, RenumberLines) {
  const SourceLoc start = add("a", "1\n2\n3\n4\n");
  sources.renumberLines(start + 2, 100, std::nullopt, "other");
  sources.renumberLines(start + 6, 7, 3, std::nullopt);
  EXPECT_EQ(place(start), "a:1:1");
  EXPECT_EQ(place(start + 4), "other:101:1");
  EXPECT_EQ(place(start + 6), "other:7:1");
  EXPECT_EQ(sources.position(start + 6).sourceNumber, 3U);
}

TEST_F(Sources, FormatEveryKindOfArgument) {
  EXPECT_EQ(format(arena, "{} {} {:#x} {} {}{{}}", "a", -1, 255U, 0.5, std::string_view()), "a -1 0xff 0.5 {}");
  EXPECT_THROW(format(arena, "{} {}", 1), InternalError);
}

TEST_F(Sources, ShowTheLineWithItsRangeAndTheIncludeTrail) {
  const SourceLoc main = add("main.frag", "\n#include <x>\n");
  const SourceLoc header = add("x", "\tint é = value;\n", main + 1);
  diagnostics.error({header + 10, header + 15}, "'{}' is not declared", "value");
  diagnostics.note(SourceLoc::None, "in general");
  EXPECT_EQ(diagnostics.render(),
            "In file included from main.frag:2:\n"
            "x:1:11: error: 'value' is not declared\n"
            "    1 |     int é = value;\n"
            "      |             ^~~~~\n"
            "main.frag: note: in general\n");
  const Diagnostic& data = diagnostics.all().front();
  EXPECT_EQ(std::tuple(data.file, data.line, data.column), std::tuple("x", 1U, 11U));
  EXPECT_THAT(std::string(diagnostics.render(true)), HasSubstr("\x1b[1;31merror: "));
}

TEST_F(Sources, CutLongLinesAndHideControlCharacters) {
  const SourceLoc start = add("a", std::string(5000, 'x') + "\x1b\xff" + std::string(5000, 'y'));
  diagnostics.error(start + 5000, "here");
  const std::string text(diagnostics.render());
  EXPECT_LT(text.size(), 500U);
  EXPECT_THAT(text, HasSubstr("x??y"));
}

TEST_F(Sources, PointPastTheLastCharacter) {
  diagnostics.error(add("a", "ab") + 2, "more");
  EXPECT_EQ(diagnostics.render(), "a:1:3: error: more\n    1 | ab\n      |   ^\n");
}

TEST_F(Sources, StopAfterTooManyErrors) {
  Diagnostics capped(arena, sources, {.errorLimit = 2});
  capped.error({}, "one");
  capped.error({}, "two");
  EXPECT_THROW(capped.error({}, "three"), FatalError);
  EXPECT_EQ(capped.render(), "error: one\nerror: two\nerror: too many errors, stopping now\n");
}

TEST_F(Sources, DropAWarningWithItsNotesOrPromoteIt) {
  Diagnostics quiet(arena, sources, {.suppressWarnings = true, .warningsAsErrors = true});
  quiet.warning({}, "odd");
  quiet.note({}, "because");
  EXPECT_TRUE(quiet.all().empty());

  Diagnostics strict(arena, sources, {.warningsAsErrors = true});
  strict.warning({}, "odd");
  EXPECT_TRUE(strict.hasErrors());
}

}  // namespace
}  // namespace burnish
