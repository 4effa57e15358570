// No output takes the place of an input or of another output, and a run writes all its outputs or none.
#include <csignal>

#include "command_fixture.h"

namespace burnish::test {
namespace {

using testing::HasSubstr;

class Overwriting : public Command {
 protected:
  void SetUp() override {
    Command::SetUp();
    write("c.vert", "#version 450\n#include \"c.h\"\nvoid main() {}\n");
    write("c.h", "// shared\n");
    write("g.geom", "#version 450\nlayout(points) in; layout(points, max_vertices = 1) out;\nvoid main() {}\n");
  }

  // Every name, link and content in the folder.
  std::string snapshot() const { return output("find . ! -type d | sort; find . -type f | sort | xargs cksum"); }

  void expectUntouched(const std::string& script, int status, const std::string& message) const {
    const std::string before = snapshot();
    expectFailure(script, status, message);
    EXPECT_EQ(snapshot(), before) << script;
  }
};

TEST_F(Overwriting, NoPathToAnInputIsWritten) {
  output("mkdir d && ln -s ../c.vert d/soft && ln c.vert hard && ln -s . here && ln -s ../c.h d/vert.spv");
  write("flags", "-O");
  write("limits", "MaxLights 3");
  for (const char* path :
       {"./c.vert", "\"$PWD/c.vert\"", "d/../c.vert", "d/soft", "hard", "here/c.vert", "c.h", "flags", "limits"}) {
    for (const char* flags : {"-o ", "-E -o ", "-M -MF ", "-MD -MF ", "--reflect="}) {
      expectUntouched(concat("burnish @flags -flimit-file limits c.vert ", flags, path), 2,
                      "would overwrite the input");
    }
  }
  for (const char* command :
       {"burnish link c.vert b.frag -o d", "burnish link c.vert -o new --reflect=new/../c.h",
        "burnish reflect c.vert -o c.h", "burnish c.vert -o - >> c.h", "burnish c.vert -o /dev/stdout >> c.h",
        "burnish -fshader-stage=vert - -o c.vert < c.vert"}) {
    expectUntouched(command, 2, "would overwrite the input");
  }
  for (const char* flags : {"-o hard", "--depfile c.h"}) {
    expectUntouched(concat("burnish glslang -V c.vert ", flags), 1, "would overwrite the input");
  }
}

TEST_F(Overwriting, OptReplacesOnlyItsModuleAndOnlyWithAModule) {
  output("burnish a.vert -o m.spv");
  write("flags", "-O");
  for (const char* flags : {"-o n.spv --reflect=m.spv", "-S -o m.spv", "@flags -o flags"}) {
    expectUntouched(concat("burnish opt m.spv ", flags), 2, "would overwrite the input");
  }
}

TEST_F(Overwriting, AnOutputSparesWhatALaterShaderReads) {
  write("a.vert.spv", "// a header with an unlucky name\n");
  write("e.frag", "#version 450\n#include \"a.vert.spv\"\nvoid main() {}\n");
  write("m.json", R"({"shaders": [{"source": "a.vert"}, {"source": "e.frag"}]})");
  expectFailure("burnish -c a.vert e.frag", 2, "would overwrite the input 'a.vert.spv'");
  expectFailure("burnish batch -j1 m.json", 1, "failed: a.vert.spv\n1 compiled, 1 failed");
  EXPECT_THAT(read("a.vert.spv"), HasSubstr("unlucky"));

  for (const char* path : {"b.frag", "./m.json"}) {
    write("m.json", concat(R"({"shaders": [{"source": "a.vert", "output": ")", path, R"("}, {"source": "b.frag"}]})"));
    expectUntouched("burnish batch m.json", 2, "would overwrite the input");
  }
}

TEST_F(Overwriting, NoTwoOutputsShareAFile) {
  output("touch one && ln one two && ln -s later soft && mkdir d && ln -s frag.spv d/vert.spv");
  for (const char* arguments :
       {"a.vert -o x --reflect=./x", "a.vert -o one -MD -MF two", "a.vert -o later --reflect=soft",
        "a.vert -o x -MD --reflect=x.d", "link a.vert b.frag -o d", "link a.vert -o e --reflect=e/vert.spv"}) {
    expectUntouched(concat("burnish ", arguments), 2, "two outputs would be written to");
  }
  expectUntouched("burnish glslang -V a.vert --depfile vert.spv", 1, "two outputs would be written to");
}

TEST_F(Overwriting, OneUnwritableOutputKeepsAllOld) {
  output("burnish link -MD a.vert g.geom b.frag -o out && rm out/frag.spv && mkdir out/frag.spv frag.spv");
  expectUntouched("burnish link -g -MD c.vert b.frag -o out", 1, "Is a directory");
  expectUntouched("burnish link -g c.vert -o out --reflect=no/r.json", 1, "No such file");
  expectUntouched("burnish a.vert -MD -MF a.d --reflect=a.json -o no/a.spv", 1, "No such file");
  expectUntouched("burnish a.vert -MD -MF a.d -o /dev/full", 1, "No space left");
  expectUntouched("burnish glslang -V a.vert b.frag", 1, "Is a directory");
  write("bad.frag", "#version 450\nvoid main() { missing; }\n");
  expectUntouched("burnish glslang -V a.vert bad.frag", 2, "missing");
  write("m.json", R"({"shaders": [{"source": "a.vert"}]})");
  expectUntouched("burnish batch m.json -MF out", 1, "Is a directory");
}

// While the command waits at the pipe, its files are ready and nameless, and a folder takes the place of the last.
TEST_F(Overwriting, ALateFailureTakesBackTheEarlierFiles) {
  output("burnish link a.vert g.geom b.frag -o out && cp -r out old && mkfifo first second");
  write("c.vert", "#version 450\nvoid main() { gl_Position = vec4(1); }\n");
  expectFailure(
      "burnish link c.vert b.frag -o out -MD -MF first --reflect=second & cat first > /dev/null\n"
      "rm out/frag.spv && mkdir out/frag.spv && cat second > /dev/null; wait $!",
      1, "cannot write 'out/frag.spv'");
  output("rmdir out/frag.spv && rm old/frag.spv && diff -r old out");
}

TEST_F(Overwriting, ARelinkRemovesTheStagesThatAreGone) {
  output("burnish link a.vert g.geom b.frag -o out && touch out/comp.spv out/geom.spvasm out/notes.spv");
  output("burnish link --separable b.frag -o out && test -f out/geom.spv");
  EXPECT_EQ(output("burnish link a.vert b.frag -o out && ls -A out | xargs"),
            "comp.spv frag.spv geom.spvasm notes.spv vert.spv\n");
  output(
      "cp a.vert out/geom.spv && burnish link -x glsl -fshader-stage=vert out/geom.spv -o out && test -f out/geom.spv");
  write("m.json",
        R"({"shaders": [{"source": "g.geom", "output": "p/geom.spv"}, {"link": ["a.vert"], "output": "p"}]})");
  expectFailure("burnish batch -j1 m.json && test -f p/geom.spv", 0, "2 compiled");
}

TEST_F(Overwriting, ARelinkTellsItsOwnGlslFromASource) {
  output("burnish link --emit=glsl a.vert g.geom b.frag -o out && echo mine > out/tesc.glsl");
  EXPECT_EQ(output("burnish link --emit=glsl a.vert b.frag -o out && ls -A out | xargs"),
            "frag.glsl tesc.glsl vert.glsl\n");
}

TEST_F(Overwriting, AKillBeforeAllIsReadyLeavesNothing) {
  output("mkfifo first second && echo old > out");
  expectUntouched(
      "burnish a.vert -o out -MD -MF first --reflect=second & cat first > /dev/null; kill -KILL $!; wait $!",
      128 + SIGKILL, "");
}

// The last source is a pipe that nobody writes to, so the batch cannot end before the signal.
TEST_F(Overwriting, AnInterruptedBatchLeavesNoTemporaryFile) {
  std::string values = "0";
  for (int i = 1; i < 200; ++i) values += "," + std::to_string(i);
  write("m.json", R"({"shaders": [{"source": "a.vert", "output": "{N}.spv", "variants": {"N": [)" + values +
                      R"(]}}, {"source": "never.vert"}]})");
  output("mkfifo never.vert && mkdir out && burnish a.vert && for n in $(seq 199); do ln a.spv out/$n.spv; done");
  for (const int signal : {SIGTERM, SIGHUP}) {
    for (const char* threads : {"-j1", "-j4"}) {
      const ProcessResult result =
          run(concat("rm -f out/0.spv; burnish batch m.json -o out ", threads,
                     " & until test -f out/0.spv; do :; done; kill -", std::to_string(signal), " $!; wait $!"));
      EXPECT_EQ(result.status, 128 + signal);
      EXPECT_EQ(output("find out -name '.*'"), "");
    }
  }
}

}  // namespace
}  // namespace burnish::test
