#include "command_fixture.h"

namespace burnish::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

class Batch : public Command {
 protected:
  void SetUp() override {
    Command::SetUp();
    output("mkdir -p 'my shaders/shared'");
    write("my shaders/shared/scale.h", "const float kScale = float(LEVEL);\n");
    write("my shaders/lit.frag", R"(#version 450
#include <scale.h>
layout(location = 0) out float brightness;
void main() {
#ifdef BROKEN
  missing();
#endif
  brightness = kScale + BIAS;
})");
  }

  void writeManifest(const std::string& shaders) const {
    write("my shaders/all.json", R"({"flags": ["-O"], "include": ["shared"], "defines": {"BIAS": 0.5},
                                     "shaders": [)" +
                                     shaders + "]}");
  }

  static constexpr const char* kVariants = R"({"source": "lit.frag", "output": "lit/{LEVEL}-{FOG}.spv",
                                               "variants": {"LEVEL": [1, 2, "3"], "FOG": [null, true]}})";
  static constexpr const char* kRun = "burnish batch 'my shaders/all.json' ";
};

TEST_F(Batch, CompilesEveryVariantAsTheCommandWould) {
  writeManifest(concat(kVariants, R"(, {"link": ["../a.vert", "../b.frag"], "output": "program"})"));
  const ProcessResult result = run(concat(kRun, "-o out -MF all.d"));
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "7 compiled, 0 failed; 8 files written, 5 distinct\n");
  EXPECT_THAT(result.out, HasSubstr("out/lit/2-true.spv is identical to out/lit/2-.spv\n"));
  EXPECT_EQ(read("out/lit/3-.spv"), output("burnish -O -DBIAS=0.5 -DLEVEL=3 -I my*/shared my*/lit.frag -o -"));
  EXPECT_EQ(output("echo out/program/*"), "out/program/frag.spv out/program/vert.spv\n");
  EXPECT_THAT(read("all.d"), AllOf(HasSubstr("out/program/frag.spv: my\\ shaders/all.json "),
                                   EndsWith(" my\\ shaders/lit.frag my\\ shaders/shared/scale.h\n")));
}

TEST_F(Batch, CarriesOnPastFailuresAndIgnoresTheThreadCount) {
  writeManifest(R"({"source": "lit.frag", "output": "{LEVEL}{BROKEN}.spv",
                    "variants": {"LEVEL": [1, 2, 3, 4], "BROKEN": [null, "x"]}}, {"source": "absent.frag"})");
  const ProcessResult one = run(concat(kRun, "-j1 -o one"));
  const ProcessResult many = run(concat(kRun, "-j 5 -o many"));
  EXPECT_EQ(one.status, 1);
  EXPECT_THAT(one.err, AllOf(HasSubstr("failed: 3x.spv\n"), HasSubstr("cannot read 'my shaders/absent.frag'"),
                             EndsWith("4 compiled, 5 failed; 4 files written, 4 distinct\n")));
  EXPECT_EQ(many.err, one.err);
  output("diff -r one many");
}

TEST_F(Batch, ShardsMakeUpTheWhole) {
  writeManifest(kVariants);
  run(concat(kRun, "-o whole"));
  for (const char* shard : {"1/3", "2/3", "3/3"}) {
    EXPECT_THAT(run(concat(kRun, "-o parts --shard ", shard)).err, HasSubstr("2 compiled"));
  }
  output("diff -r whole parts");
  expectFailure(concat(kRun, "--shard 0/2"), 2, "K from 1 to N");
}

TEST_F(Batch, RefusesAFaultyManifestBeforeWritingAnything) {
  const std::pair<const char*, const char*> cases[] = {
      {R"({"source": "lit.frag",})", "line 2"},
      {R"({"sauce": "lit.frag"})", "shaders[0]: unknown key 'sauce'"},
      {R"({"source": 3})", "'source' takes text"},
      {R"({"link": ["lit.frag"]})", "a link needs"},
      {R"({"source": "lit.frag", "variants": {"LEVEL": [1, 2]}})", "two outputs are named 'lit.frag.spv'"},
      {R"({"source": "lit.frag", "output": "{LEVL}", "variants": {"LEVEL": [1]}})", "is not one of"},
      {R"({"source": "lit.frag", "variants": {"LEVEL": []}})", "must be a list"},
      {R"({"source": "lit.frag"}], "shaders": [)", "the key 'shaders' is repeated"},
      {R"({"source": "lit.frag", "defines": {"A": 1, "\u0041": 2}})", "the key 'A' is repeated"},
      {R"({"source": "lit.frag", "defines": {"A": 18446744073709551616}})", "is out of range"},
      {R"({"source": "lit.frag", "defines": {"A": 1e-400}})", "is out of range"},
      {R"({"source": "lit.frag", "defines": {"A=B": 1}})", "cannot be the name of a macro"},
      {R"({"source": "lit.frag", "defines": {"A": "1\n2"}})", "on one line"},
      {R"({"source": "lit.frag\u0000x"})", "U+0000"},
      {R"({"source": "lit.frag", "output": "x/y"}, {"source": "lit.frag", "output": "./z/../x//y"})", "two outputs"},
  };
  for (const auto& [shaders, message] : cases) {
    writeManifest(shaders);
    expectFailure(kRun, 1, message);
  }
  expectFailure("burnish batch -O", 2, "needs a manifest");
  EXPECT_EQ(listing(), "a.vert b.frag my shaders\n");
}

TEST_F(Batch, RefusesFlagsThatWouldBeLost) {
  const std::pair<const char*, const char*> cases[] = {
      {R"(["-o", "x"])", "none of -o"},
      {R"(["-I"])", "'-I' needs a value"},
      {R"(["--separable"])", "is for burnish link"},
      {R"(["--reflect=r.json"])", "two outputs would be written to 'r.json'"},
      {R"(["--reflect=-"])", "standard output"},
      {R"(["-MD", "-MF", "r.d"])", "two outputs would be written to 'r.d'"},
  };
  for (const auto& [flags, message] : cases) {
    writeManifest(
        concat(R"({"source": "lit.frag", "output": "{LEVEL}", "variants": {"LEVEL": [1, 2]}, "flags": )", flags, "}"));
    expectFailure(kRun, 2, message);
  }
  EXPECT_EQ(listing(), "a.vert b.frag my shaders\n");
}

TEST_F(Batch, BooleansMeanTheSameInConditionsAndInCode) {
  write("c.frag", R"(#version 310 es
#define JOIN(a, b) a##b
#define NAME(a, b) JOIN(a, b)
#define NOT(x) !x
#if WET && WET == true && NOT(DRY) && DRY == false
branch_wet
#elif !WET && WET != true
branch_dry
#endif
if (WET) NAME(is_, WET))");
  write("m.json", R"({"flags": ["-E"], "defines": {"DRY": false},
                      "shaders": [{"source": "c.frag", "output": "{WET}", "variants": {"WET": [true, false]}}]})");
  expectFailure("burnish batch m.json", 0, "2 compiled");
  EXPECT_THAT(output("tr -d ' \\n' < true"), EndsWith("branch_wetif(true)is_true"));
  EXPECT_THAT(output("tr -d ' \\n' < false"), EndsWith("branch_dryif(false)is_false"));

  write("c.frag", "#version 450\n#if true || TEXT\n#error\n#endif\n");
  expectFailure("burnish batch m.json -DTEXT=true", 0, "2 compiled");
}

TEST_F(Batch, NullUndoesEveryEarlierDefinition) {
  write("n.frag", "#version 450\n[A][B][C][D]\n");
  write("M.JSONC", R"(// Comments are welcome.
    {"flags": ["-E", "-DA=1"], "defines": {"B": 2, "D": 4},
     "shaders": [{"source": "n.frag", "output": "out", "defines": {"A": null, "B": null}, "variants": {"C": [null]}}]})");
  expectFailure("burnish batch -DC=3 M.JSONC", 0, "1 compiled");
  EXPECT_THAT(output("tr -d ' ' < out"), HasSubstr("[A][B][C][4]"));
}

TEST_F(Batch, ReflectsEachOutputBesideIt) {
  writeManifest(
      R"({"source": "lit.frag", "defines": {"LEVEL": 1}}, {"link": ["../a.vert", "../b.frag"], "output": "p"})");
  expectFailure(concat(kRun, "--reflect -fprivate-varyings -o out -MF rules/all.d -MT stamp"), 0, "2 compiled");
  EXPECT_EQ(read("out/lit.frag.spv.json"),
            output("burnish reflect -O -DBIAS=0.5 -DLEVEL=1 -I my*/shared my*/lit.frag"));
  EXPECT_EQ(read("out/p/link.json"), output("burnish reflect -O a.vert b.frag"));
  EXPECT_THAT(read("rules/all.d"), testing::StartsWith("stamp: my"));
}

TEST_F(Batch, PrefixMapMakesDebugOutputTheSameInEveryFolder) {
  output("mkdir x y && cp a.vert x && cp a.vert y");
  const std::string first = output("burnish -g -S -ffile-prefix-map=x/=src/ x/a.vert -o -");
  EXPECT_THAT(first, HasSubstr("OpString \"src/a.vert\""));
  EXPECT_EQ(first, output("burnish -g -S -ffile-prefix-map=y=other -ffile-prefix-map=y=src y/a.vert -o -"));
}

}  // namespace
}  // namespace burnish::test
