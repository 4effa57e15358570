// Each case is a shader in which the text that replaces IT keeps or breaks a promise. The reference compiles both
// versions, and the comparison must tell them apart.

#include "random_programs/differences.h"

#include <gtest/gtest.h>

#include "random_programs/environment.h"
#include "support/shaderc_library.h"

namespace burnish::test {
namespace {

constexpr const char* kDeclarations = R"(#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(binding = 4) uniform Tint { int tint; };
layout(binding = 8) uniform sampler2D maps[4];
layout(location = 0) flat in int lane;
layout(location = 0) out int result;
)";

struct Case {
  const char* kind;
  const char* code;  // the body of `main`, unless it begins with a declaration
  const char* kept;
  const char* broken;
};

constexpr Case kCases[] = {
    {"differs", "result = lane + IT;", "1", "2"},
    {"differs", "result = 0; IT", "int s = subgroupAdd(1); if (lane < 3) result = s;",
     "if (lane < 3) result = subgroupAdd(1);"},
    {"differs", "result = 0; for (int i = 0; i < 4; ++i) { if (i >= lane % 4) { IT",
     "break; } } result = subgroupAdd(1);", "result = subgroupAdd(1); break; } }"},
    {"a result is undefined", "IT result = 1;", "", "if (lane > 0)"},
    {"a result is a derivative in part of a quad", "result = 0; float x = gl_FragCoord.x; IT",
     "float d = dFdx(x); if (lane == 0) result = int(d);", "if (lane == 0) result = int(dFdx(x));"},
    {"a result is rounded without NoContraction", "IT float x = float(lane) * 0.1 + 0.7; result = floatBitsToInt(x);",
     "precise", ""},
    {"a result is too wide for RelaxedPrecision", "IT int x = lane; result = x * 70001;", "highp", "mediump"},
    {"invents RelaxedPrecision", "IT int x = lane; result = x;", "highp", "mediump"},
    {"descriptors diverge unmarked", "result = int(textureLod(maps[IT(lane & 3)], vec2(0), 0.0).x);", "nonuniformEXT",
     ""},
    {"touches another descriptor", "result = 0; IT", "if (lane < 3) result = tint;",
     "int t = tint; if (lane < 3) result = t;"},
    {"loses coherence", "layout(binding = 6) IT buffer B { int b; }; void main() { result = b; }", "coherent", ""},
    {"has other barriers or volatile accesses", "layout(binding = 6) volatile buffer B { int b; }; void main() { IT }",
     "result = b + b;", "result = b * 2;"},
    {"has other barriers or volatile accesses", "result = 0; switch (lane) { default: result = 1; IT",
     "} subgroupBarrier();", "subgroupBarrier(); }"},
    {"discards other invocations", "result = 0; if (lane < IT) discard;", "1", "2"},
    {"needs another capability", "result = lane; IT", "", "subgroupElect();"},
};

std::string complaint(const Words& actualWords, const Words& expectedWords) {
  Random random(1);
  const interpreter::Environment environment = makeEnvironment(random, interpreter::kLanes);
  const interpreter::Module actual(actualWords);
  const interpreter::Module expected(expectedWords);
  const interpreter::Outcome got = interpreter::run(actual, environment);
  const interpreter::Outcome wanted = interpreter::run(expected, environment);
  try {
    compareTraces(got, wanted);
    compareResults(got, wanted, false);
    compareDemands(actual, expected);
  } catch (const Failure& failure) {
    return failure.kind;
  }
  return "";
}

TEST(Differences, ShowEachBrokenPromise) {
  ShadercLibrary reference(ShadercLibrary::referencePath());
  reference.setVulkanVersion(2);
  for (const Case& row : kCases) {
    SCOPED_TRACE(row.code);
    const std::string code =
        std::string_view(row.code).starts_with("layout") ? row.code : concat("void main() {", row.code, "}");
    const auto compile = [&](const char* choice) {
      const auto result = reference.compile(kDeclarations + replaceAll(code, "IT", choice), "case.frag");
      if (!result.accepted) throw std::runtime_error(result.messages);
      return result.module;
    };
    const Words kept = compile(row.kept);
    EXPECT_EQ(complaint(kept, kept), "");
    EXPECT_EQ(complaint(compile(row.broken), kept), row.kind);
  }
}

}  // namespace
}  // namespace burnish::test
