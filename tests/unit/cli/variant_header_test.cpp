#include "command_fixture.h"

namespace burnish::test {
namespace {

// Prints the module that its arguments name.
constexpr const char* kLookUp = R"(#include "gen/my-shaders.h"
#include "gen/my-shaders.h"
#include <stdio.h>
int main(int argc, const char** argv) {
  const my_shaders_module* found = my_shaders_find(argv[1], argc > 2 ? argv + 2 : NULL);
  if (!found) return 7;
  if (found->text) return fputs(found->text, stdout) < 0 || strlen(found->text) != found->size;
  return fwrite(found->words, 1, found->size, stdout) != found->size;
}
)";

class VariantHeader : public Command {
 protected:
  void SetUp() override {
    Command::SetUp();
    write("v.vert", "#version 450\nvoid main() {\n#ifdef SIZE\n  gl_PointSize = SIZE;\n#endif\n}\n");
    write("find.c", kLookUp);
  }

  void writeManifest(const std::string& shaders) const { write("m.json", "{\"shaders\": [" + shaders + "]}"); }

  void buildLookUp() const {
    const std::string compile = "c++ -Wall -Wextra -pedantic -Werror ";
    output(compile + "-x c++ -std=c++11 -fsyntax-only find.c && " + compile + "-x c -std=c99 find.c -o find");
  }

  static constexpr const char* kRun = "burnish batch m.json --header=gen/my-shaders.h ";
};

TEST_F(VariantHeader, FindsEachVariantAndStoresEqualOnesOnce) {
  writeManifest(R"({"source": "v.vert", "variants": {"SIZE": [null, 2, "1 + 3"], "SIZE_UNUSED": [true, ""]}},
                   {"link": ["v.vert", "b.frag"], "output": "pair{SIZE}", "variants": {"SIZE": [5]}},
                   {"source": "b.frag", "flags": ["-O0"]})");
  EXPECT_EQ(run(concat(kRun, "--default=-O -j1 -MF d")).err,
            "8 compiled, 0 failed; 9 modules in the header, 6 distinct\n");
  EXPECT_EQ(listing(), "a.vert b.frag d find.c gen m.json v.vert\n");
  EXPECT_EQ(read("d"), "gen/my-shaders.h: m.json b.frag v.vert\n");
  EXPECT_EQ(output("grep -c 0x07230203 gen/my-shaders.h"), "6\n");
  const std::string first = read("gen/my-shaders.h");
  ASSERT_EQ(run(concat(kRun, "--default=-O -j4")).status, 0);
  EXPECT_EQ(read("gen/my-shaders.h"), first);

  buildLookUp();
  EXPECT_EQ(output("./find v.vert.spv SIZE_UNUSED=true 'SIZE=1 + 3'"), output("burnish -O -DSIZE=4 v.vert -o -"));
  EXPECT_EQ(output("./find v.vert.spv SIZE=2 SIZE_UNUSED="), output("burnish -O -DSIZE=2 v.vert -o -"));
  EXPECT_EQ(output("./find v.vert.spv SIZE_UNUSED="), output("burnish -O v.vert -o -"));
  EXPECT_EQ(output("./find b.frag.spv"), output("burnish b.frag -o -"));
  EXPECT_EQ(output("./find 'pair{SIZE}/vert.spv' SIZE=5"),
            output("burnish link -O -DSIZE=5 v.vert b.frag -o p && cat p/vert.spv"));
  for (const char* absent : {"nothing", "v.vert.spv", "v.vert.spv SIZE=3 SIZE_UNUSED=", "b.frag.spv SIZE=2",
                             "v.vert.spv SIZE=2 SIZE=2 SIZE_UNUSED="}) {
    EXPECT_EQ(run(concat("./find ", absent)).status, 7) << absent;
  }
}

TEST_F(VariantHeader, KeepsTextAsItIs) {
  const std::string odd =
      "*/ \"q\" \\ ?\?/ @ \xC3\xA9"
      "7";
  write("odd", odd);
  write("long.glsl", "#version 450\n" + std::string(5000, ';') + "\n");
  writeManifest(R"({"source": "a.vert", "flags": ["--emit=glsl"], "output": "*/ \"q\" \\ ?)"
                R"(?/ @ \u00e97",
                    "variants": {"NOTE": ["*/ \"q\" \\ ?)"
                R"(?/ @ \u00e97"]}},
                   {"source": "long.glsl", "flags": ["-E"], "output": "long"})");
  ASSERT_EQ(run(kRun).status, 0);
  buildLookUp();
  EXPECT_EQ(output("./find \"$(cat odd)\" \"NOTE=$(cat odd)\""), output("burnish --emit=glsl a.vert -o -"));
  EXPECT_EQ(output("./find long"), output("burnish -E long.glsl"));
}

TEST_F(VariantHeader, IsWholeOrStaysAsItWas) {
  writeManifest("");
  ASSERT_EQ(run(kRun).status, 0);
  buildLookUp();
  const std::string empty = read("gen/my-shaders.h");
  writeManifest(R"({"source": "v.vert", "variants": {"SIZE": [1, "absent"]}})");
  expectFailure(kRun, 1, "1 compiled, 1 failed; the header is not written");
  writeManifest(R"({"source": "v.vert", "variants": {"SIZE": [1, "1"]}})");
  expectFailure(kRun, 1, "have the same macros");
  for (const char* flags : {"--shard 1/2", "-mfmt=c", "-MD", "-fsyntax-only"})
    expectFailure(concat(kRun, flags), 2, "--header");
  expectFailure("burnish batch m.json --header=v.vert", 2, "would overwrite the input");
  EXPECT_EQ(read("gen/my-shaders.h"), empty);
}

TEST_F(VariantHeader, CMakeBuildsItAgainWhenAnIncludeChanges) {
  write("size.h", "#define BASE 1\n");
  write("s.vert", "#version 450\n#include \"size.h\"\nvoid main() { gl_PointSize = BASE + SIZE; }\n");
  writeManifest(R"({"source": "s.vert", "variants": {"SIZE": [1, 2]}})");
  write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
project(Variants LANGUAGES CXX)
find_program(command burnish REQUIRED)
add_executable(burnish::command IMPORTED)
set_target_properties(burnish::command PROPERTIES IMPORTED_LOCATION ${command})
include()" BURNISH_SHADERS_CMAKE R"()
add_executable(find find.cpp)
burnish_add_shaders(find MANIFEST m.json EMBED gen/my-shaders.h))");
  write("find.cpp", kLookUp);
  output("cmake -B build -G Ninja");
  for (const char* base : {"1", "8"}) {
    write("size.h", concat("#define BASE ", base, "\n"));
    output("cmake --build build");
    EXPECT_EQ(output("build/find s.vert.spv SIZE=2"), output("burnish -O -DSIZE=2 s.vert -o -"));
  }
}

}  // namespace
}  // namespace burnish::test
