#include "command_fixture.h"
#include "support/expect_spirv.h"

namespace burnish::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Command, NamesOutputsAsGlslcDoes) {
  output("mkdir sub && cp a.vert sub/c.vert && cp a.vert d.glsl");
  output("burnish a.vert");
  EXPECT_VALID_SPIRV(toWords(read("a.spv")));
  output("burnish -c b.frag sub/c.vert -fshader-stage=vert d.glsl");
  output("burnish -S a.vert && burnish --emit=ir a.vert && burnish -fsyntax-only a.vert b.frag");
  EXPECT_EQ(listing(), "a.spv a.vert a.vert.ir a.vert.spvasm b.frag b.frag.spv c.vert.spv d.glsl d.spv sub\n");
}

TEST_F(Command, GoesOnAfterAnInputFails) {
  expectFailure("burnish -c a.vert missing.vert b.frag", 1, "cannot read 'missing.vert': No such file");
  EXPECT_EQ(listing(), "a.vert a.vert.spv b.frag b.frag.spv\n");
}

TEST_F(Command, WritesWordsAsText) {
  const std::string numbers = output("burnish a.vert -o - -mfmt=num");
  EXPECT_THAT(numbers, AllOf(StartsWith("0x07230203,0x00010000,"), EndsWith("0x00010038\n")));
  EXPECT_EQ(output("burnish a.vert -o - -mfmt=c"), concat("{", trim(numbers), "}\n"));
  Words words;
  for (const std::string& number : split(numbers, ',')) {
    words.push_back(parseNumber<uint32_t>(trim(number).substr(2), 16));
  }
  EXPECT_EQ(words, toWords(output("burnish a.vert -o - -mfmt=bin")));
}

TEST_F(Command, SearchesBesideTheIncluderThenInOrder) {
  output("mkdir src one two && echo near > src/h && echo first > one/h && echo second > two/h && echo only > two/g");
  write("src/quoted.glsl", "#version 450\n#include \"h\"\n#include \"g\"\n");
  write("src/angled.glsl", "#version 450\n#include <h>\n");
  EXPECT_THAT(output("burnish -E -Ione -I two src/quoted.glsl"), AllOf(HasSubstr("near"), HasSubstr("only")));
  EXPECT_THAT(output("burnish -E -Ione -I two src/angled.glsl"), HasSubstr("first"));
  expectFailure("burnish -E src/angled.glsl", 1, "src/angled.glsl:2:");
}

TEST_F(Command, PragmaOnceHoldsForEveryPathToAFile) {
  output("mkdir sub");
  write("once.h", "#pragma once\nvoid main() {}\n");
  write("o.vert", "#version 450\n#include \"once.h\"\n#include \"sub/../once.h\"\n");
  EXPECT_EQ(output("burnish -M o.vert && burnish o.vert"), "o.vert.spv: o.vert once.h\n");
}

TEST_F(Command, WritesDependencyRules) {
  write("a $#.h", "");
  write("d e.vert", "#version 450\n#include \"a $#.h\"\n#include \"a $#.h\"\nvoid main() {}\n");
  const std::string needs = ": d\\ e.vert a\\ $$\\#.h\n";
  EXPECT_EQ(output("burnish -M 'd e.vert' a.vert"), "d\\ e.vert.spv" + needs + "a.vert.spv: a.vert\n");
  EXPECT_EQ(output("burnish -MM -MT '$(x) y' 'd e.vert'"), "$(x) y" + needs);
  EXPECT_EQ(output("burnish -MD 'd e.vert' -o out.spv && cat out.spv.d"), "out.spv" + needs);
  EXPECT_EQ(output("burnish -MD -MF rule 'd e.vert' -o out.spv && cat rule"), "out.spv" + needs);
  EXPECT_VALID_SPIRV(toWords(read("out.spv")));
}

TEST_F(Command, LeavesTheOldOutputAfterAnError) {
  write("e.vert", "#version 450\nvoid main() { x; }\n");
  write("out", "old");
  expectFailure("burnish e.vert -o out -MD", 1, "error");
  EXPECT_EQ(read("out"), "old");
  EXPECT_EQ(listing(), "a.vert b.frag e.vert out\n");
}

TEST_F(Command, LeavesTheOldOutputWhenTheNewOneDoesNotFit) {
  write("big.vert", kEmptyShader + ("//" + std::string(10000, 'x')));
  write("out", "old");
  expectFailure("ulimit -f 2 && burnish -g big.vert -o out", 1, "cannot write 'out': File too large");
  EXPECT_EQ(read("out"), "old");
  EXPECT_EQ(listing(), "a.vert b.frag big.vert out\n");
}

TEST_F(Command, ReportsOutputsThatCannotBeWritten) {
  expectFailure("burnish a.vert -o no/folder", 1, "cannot write 'no/folder': No such file");
  expectFailure("burnish a.vert -o .", 1, "Is a directory");
  expectFailure("burnish a.vert -o - > /dev/full", 1, "cannot write standard output: No space left");
  expectFailure("ln -s loop loop && burnish a.vert -o loop", 1, "symbolic links");
  // The only reader of the pipe is closed before the command starts.
  expectFailure("mkfifo pipe && exec 3<>pipe 4>pipe 3<&- && burnish a.vert -o - >&4", 1, "Broken pipe");
}

// Root may write into any folder, but even root cannot make a file in /proc.
TEST_F(Command, LeavesAnUnwritableFolderAsItWas) {
  expectFailure("burnish a.vert -o /proc/out", 1, "cannot write '/proc/out'");
  if (output("id -u") == "0\n") return;
  output("mkdir shut && echo old > shut/out && chmod 555 shut");
  expectFailure("burnish a.vert -o shut/out", 1, "cannot write 'shut/out': Permission denied");
  EXPECT_EQ(output("chmod 755 shut && ls -A shut && cat shut/out"), "out\nold\n");
}

TEST_F(Command, LeavesTheOldOutputWhenItsCompanionsMeetAFullDisk) {
  write("out", "old");
  for (const char* flags : {"-MD -MF /dev/full", "--reflect=/dev/full"}) {
    expectFailure(concat("burnish a.vert -o out ", flags), 1, "cannot write '/dev/full': No space left");
  }
  EXPECT_EQ(read("out"), "old");
  EXPECT_EQ(listing(), "a.vert b.frag out\n");
}

// A kill at any moment then leaves the old file or the new one. The second link would show a write in place.
TEST_F(Command, NeverWritesIntoTheFileThatItReplaces) {
  write("out", "old");
  output("ln out before && burnish a.vert -o out");
  EXPECT_EQ(read("before"), "old");
  EXPECT_EQ(read("out"), output("burnish a.vert -o -"));
}

TEST_F(Command, WritesThroughLinksAndPipes) {
  const std::string module = output("burnish a.vert -o -");
  EXPECT_EQ(output("mkdir d && ln -s real d/link && burnish a.vert -o d/link && test -L d/link && cat d/real"), module);
  EXPECT_EQ(output("mkfifo pipe && { burnish a.vert -o pipe & cat pipe; wait; } && test -p pipe"), module);
  EXPECT_EQ(output("burnish a.vert -o /dev/stdout | cat"), module);
}

TEST_F(Command, KeepsThePermissionsOfAReplacedFile) {
  EXPECT_THAT(output("touch out && chmod 604 out && burnish a.vert -o out && ls -l out"), StartsWith("-rw----r--"));
}

}  // namespace
}  // namespace burnish::test
