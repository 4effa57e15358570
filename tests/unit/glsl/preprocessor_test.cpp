#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "preprocess_run.h"

namespace burnish::glsl {
namespace {

using testing::HasSubstr;

struct Case {
  std::string text;
  const char* expected;
};

void expectTokens(std::initializer_list<Case> cases) {
  for (const Case& each : cases) EXPECT_EQ(preprocessed(each.text), each.expected) << each.text;
}

void expectErrors(std::initializer_list<Case> cases) {
  for (const Case& each : cases) EXPECT_THAT(preprocessed(each.text), HasSubstr(each.expected));
}

TEST(Macros, AreRescannedAsInCpp) {
  expectTokens({
      {"#define A B\n#define B 1\nA\n#undef B\nA", "1 B"},
      {"#define A x B\n#define B y A\nA B", "x y A y x B"},
      {"#define F(a) [a]\nF F\n/**/ (F(1)) F((a,b)) F()", "F [ [ 1 ] ] [ ( a , b ) ] [ ]"},
      {"#define F (a)\n#define G() g\nF G( )", "( a ) g"},
      {"#define F(a) a*G\n#define G(a) F(a)\nF(2)(9)", "2 * 9 * G"},
      {"#define CALL(f, x) f(x)\n#define N(x) -x\nCALL(N, 1)", "- 1"},
      {"#define I(a) a\n#define S S+1\nI(I(S))", "S + 1"},
      {"#define I(a) a\n#define OPEN I(OPEN\nOPEN)", "OPEN"},
      {"#define PAIR 1,2\n#define F(a,b) b a\n#define G(x) F(x)\nG(PAIR)", "2 1"},
      {"#define F(a) 0\n#define G(a,b)\nF(G(1))", "0"},
      {"#define F(a) a\nF\n#define X 1\n(X)", "F ( 1 )"},
      {"#define UNUSED 09 @ '\nx", "x"},
  });
}

TEST(Macros, PasteAndStringify) {
  const std::string cat = "#define C(a,b) a##b\n#define T(a,b,c) < a ## b ## c >\n#define X 1\n#define X1 2\n";
  expectTokens({
      {cat + "C(X,1) C(X,X) C(,X) C(X,) C(,)", "2 XX 1 1"},
      {cat + "C(1,2) C(1,.5) C(1,u) C(+,=) C(tex,2D) C(a b,c d)", "12 1.5 1u += tex2D a bc d"},
      {cat + "T(,,) T(a,,c) T(,b,c) T(1,e,5)", "< > < ac > < bc > < 1e5 >"},
      {"#define A v ## 1\n#define v1 ok\nA", "ok"},
      {"#define S(a) #a\n#define E(a) S(a)\n#define X 1\nS( a+  X ) E(a.X) S(\"\\n\") S()",
       R"("a+ X" "a.1" "\"\\n\"" "")"},
  });
  EXPECT_EQ(PreprocessRun(cat + "C(0x,1F)").shader.tokens[0].integer(), 31U);
}

TEST(Macros, MayBeDefinedAgainTheSameWay) {
  expectTokens(
      {{"#define A(x) x + 1\n#define A( x )  x /**/ + 1 // c\nA(2)", "2 + 1"}, {"#define VULKAN 100\nx", "x"}});
}

TEST(Macros, ReportMistakes) {
  expectErrors({
      {"#define A 1+2\n#define A 1 + 2", "2:9: macro 'A' is already defined differently"},
      {"#define A(x) 1\n#define A(y) 1", "already defined"},
      {"#define GL_mine", "reserved"},
      {"#undef __LINE__", "cannot be changed"},
      {"#define defined", "cannot be the name"},
      {"#define 1", "expected the name of a macro"},
      {"#define F(a,a)", "duplicate macro parameter 'a'"},
      {"#define F(a b)", "expected ',' or ')'"},
      {"#define F(a,)", "expected the name of a macro parameter"},
      {"#define F(a) a##\nF(1)", "needs a token on each side"},
      {"#define F(a) #b\nF(1)", "followed by a macro parameter"},
      {"#define F(a) a\nF(1,2)", "2:1: macro 'F' takes 1 argument, not 2"},
      {"#define F(a) a\nF(1", "missing ')'"},
      {"#define F(a) a\nF(\n#if 1\n)", "a directive cannot stand"},
      {"#define C(a,b) a##b\nC(/,/)", "does not give one token"},
      {"#define C(a,b) a##b\nC(/,*)", "does not give one token"},
      {"#define C(a,b) a##b\nC(2,D)", "invalid suffix on the number '2D'"},
  });
}

TEST(Macros, LeaveATrail) {
  PreprocessRun run("#define INNER 1 + 09\n#define OUTER(a) a * INNER\nx = OUTER(2);");
  EXPECT_THAT(std::string(run.diagnostics.render()), testing::EndsWith("    3 | x = OUTER(2);\n"
                                                                       "      |     ^\n"
                                                                       "main:2:22: note: expanded from macro 'OUTER'\n"
                                                                       "    2 | #define OUTER(a) a * INNER\n"
                                                                       "      |                      ^\n"
                                                                       "main:1:19: note: expanded from macro 'INNER'\n"
                                                                       "    1 | #define INNER 1 + 09\n"
                                                                       "      |                   ^~\n"));
}

TEST(Macros, ArePredefined) {
  expectTokens({
      {"#version 450\n__VERSION__ VULKAN GL_core_profile GL_ES __FILE__", "450 100 1 GL_ES 0"},
      {"#version 310 es\nGL_ES GL_FRAGMENT_PRECISION_HIGH GL_core_profile", "1 1 GL_core_profile"},
      {"#define L __LINE__\n\nL", "3"},
      {"#define AT(x) x __LINE__\nAT(__LINE__\n\n)", "2 4"},
      {"#define L __LINE__\n#define AT(x) x\n#define VIA AT\nVIA(\nL\n) L", "6 6"},
  });
  const MacroDefinition macros[] = {{"A", "1"}, {"F(x)", "x+A"}, {"EMPTY", ""}};
  const PreprocessOptions options{.macros = macros, .stage = Stage::Fragment};
  EXPECT_EQ(PreprocessRun("F(2) EMPTY GL_GOOGLE_include_directive GL_EXT_other GL_FRAGMENT_SHADER GL_VERTEX_SHADER", {},
                          options)
                .outcome(),
            "2 + 1 1 GL_EXT_other 1 GL_VERTEX_SHADER");
}

TEST(Conditionals, Evaluate) {
  for (const std::string condition :
       {"1 + 2 * 3 == 7", "10 - 3 - 2 == 5", "-7 / 2 == -3 && -7 % 2 == -1", "(1 | 6 & 3 ^ 8) == 11", "~0 == -1",
        "-8 >> 1 == -4", "1 << 40 > 0", "-1 < 0 && -1 > 0u", "2 >= 2 && 2 <= 2 && 2 != 3", "!unknown", "1 || 1 / 0",
        "!(0 && 1 % 0)", "defined A && defined(A) && !defined B", "HAS_A", "(1 << 63) / -1 < 0", "1 << 64 == 0"}) {
    EXPECT_EQ(preprocessed("#define A\n#define HAS_A defined(A)\n#if " + condition + "\nyes\n#endif"), "yes")
        << condition;
  }
}

TEST(Conditionals, ChooseOneGroup) {
  expectTokens({
      {"#if 0\na\n#elif 1\nb\n#elif 1 / 0\nc\n#else\nd\n#endif", "b"},
      {"#ifdef A\n#if 1\na\n#else\nb\n#endif\n#else\nc\n#endif", "c"},
      {"#ifndef A\na\n#else\n#if 0\n#elif 1\nb\n#endif\n#endif", "a"},
      {"#if 0\nit's @ \"/*\" \xff 09\n#junk\n#error no\nx #endif\n#endif\na", "a"},
      {"#if 0\n/*\n#endif\n*/ // \\\n#endif\n /**/ # /**/ endif\na", "a"},
      {"#if 0\na\n##else\nb\n#endif", "b"},
      {"#version 310 es\n#if defined A && A\n#endif\n#\na", "a"},
      {repeated("#if 1\n", 10000) + "a\n" + repeated("#endif\n", 10000), "a"},
  });
}

TEST(Conditionals, ReportMistakes) {
  expectErrors({
      {"\n#if 1", "2:2: missing #endif"},
      {"#if 0", "missing #endif"},
      {"#endif", "#endif without #if"},
      {"#if 0\n#else\n#elif 1\n#endif", "#elif after #else"},
      {"#if 1\n#endif x", "expected the directive to end here"},
      {"#if\n#endif", "expected an expression"},
      {"#if (1\n#endif", "expected ')'"},
      {"#if 1 2\n#endif", "expected an operator"},
      {"#if 1.0\n#endif", "no floating-point"},
      {"#if 1 % 0\n#endif", "1:7: division by zero"},
      {"#if defined(\n#endif", "expected 'defined NAME'"},
      {"#version 310 es\n#if A\n#endif", "'A' is not a macro"},
      {"#defien A", "did you mean '#define'?"},
      {"#error it's  broken", "#error it's  broken"},
  });
}

TEST(Directives, Version) {
  EXPECT_EQ(PreprocessRun("// c\n\n # version 450").shader.version, (LanguageVersion{450, Profile::Core}));
  EXPECT_EQ(PreprocessRun("#version 100").shader.version, (LanguageVersion{100, Profile::Es}));
  EXPECT_EQ(PreprocessRun("x").shader.version, (LanguageVersion{110, Profile::None}));
  expectErrors({{"#version 451", "no such version"},
                {"#version 310", "need the profile 'es'"},
                {"#version 450 es", "only versions 300"},
                {"#version 140 core", "take no profile"},
                {"#version 450 kore", "the profile must be"},
                {"#define A\n#version 450", "must come first"}});

  LanguageVersion forced;
  ASSERT_EQ(makeLanguageVersion(320, "es", forced), nullptr);
  PreprocessRun run("#version 450", {}, {.forcedVersion = forced});
  EXPECT_EQ(run.shader.version, (LanguageVersion{320, Profile::Es}));
  EXPECT_EQ(run.outcome(), "1:1: #version is overridden by -std=320es");
}

TEST(Directives, Line) {
  expectTokens(
      {{"#version 450\n#define N 5\n#line N * 2 7\n__LINE__ __FILE__\n#line 3\n\n__LINE__ __FILE__", "10 7 4 7"},
       {"#version 150\n#line 10\n__LINE__", "11"}});
  EXPECT_EQ(PreprocessRun("#version 450\n#line 9 \"dir\\my.h\"\n@").diagnostics.all()[0].file, "dir\\my.h");
  expectErrors({{"#line -1", "must be from 0"}, {"#line 1 2 3", "end here"}});
}

TEST(Directives, ExtensionsAndPragmasKeepTheirPlace) {
  PreprocessRun run(
      "#extension GL_X : warn\na b\n#pragma parameter P \"it's /* \\ \" 1.0 @\n#pragma STDGL invariant(all)\n"
      "#pragma optimize(maybe)\nc\n#pragma debug(off)\n#pragma use_storage_buffer\n#pragma shader_stage(mesh)");
  ASSERT_EQ(run.outcome(), "a b c");
  std::vector<std::pair<Directive::Kind, uint32_t>> seen;
  for (const Directive& directive : run.shader.directives) seen.emplace_back(directive.kind, directive.tokenIndex);
  using enum Directive::Kind;
  EXPECT_EQ(seen, (decltype(seen){{Extension, 0}, {InvariantAll, 2}, {DebugOff, 3}, {UseStorageBuffer, 3}}));
  EXPECT_EQ(run.names.text(run.shader.directives[0].name), "GL_X");
  EXPECT_EQ(run.shader.directives[0].behavior, ExtensionBehavior::Warn);
  EXPECT_EQ(run.shader.stage, Stage::Mesh);

  expectErrors({{"#extension GL_X enable", "expected ':'"},
                {"#extension GL_X : on", "expected 'require'"},
                {"#extension all : enable", "'all' can only"},
                {"#pragma shader_stage(pixel)", "expected a stage"},
                {"#pragma shader_stage(mesh)\n#pragma shader_stage(task)", "another stage"}});
}

TEST(Includes, ReadFilesThroughTheHandler) {
  const PreprocessRun::Files files = {{"lib/tone", "#pragma once\nt __LINE__ // end"},
                                      {"system/a", "\xEF\xBB\xBFs"},
                                      {"open", "#if 1"},
                                      {"self", "#include \"self\""}};
  const auto outcome = [&](const char* text) { return PreprocessRun(text, files).outcome(); };
  EXPECT_EQ(outcome("#include \"lib\\tone\"\n#include \"lib/tone\"\n#include <a>\n#include <a>\n__LINE__"),
            "t 2 s s 5");
  EXPECT_EQ(outcome("#define NAME \"lib/tone\"\n#include NAME"), "t 2");
  EXPECT_EQ(outcome("#include \"a\""), "1:10: cannot include 'a': file not found");
  EXPECT_THAT(outcome("#include \"open\"\n#endif"), HasSubstr("missing #endif"));
  EXPECT_THAT(outcome("#include \"self\""), HasSubstr("nested more than"));
  EXPECT_THAT(outcome("#include <a"), HasSubstr("expected \"FILE\""));
}

TEST(Limits, StopRunawayInput) {
  const std::string multiplying = "#define D(a) a a a a a a a a a a a a a a a a\n";
  expectErrors({
      {"#if " + repeated("(", 10000), "nested more than"},
      {"#define F(a) a\n" + repeated("F(", 300) + repeated(")", 300), "nested more than"},
      {multiplying + repeated("D(", 12) + "x" + repeated(")", 12), "macro expansion is too large"},
  });
  EXPECT_TRUE(PreprocessRun(repeated("@", 1000)).wasStopped);
}

TEST(Text, KeepsLinesAndDirectives) {
  EXPECT_EQ(PreprocessRun("#version 310 es\n#extension GL_X : enable\n#define N -1\n#pragma p(a) // c\n"
                          "  x = -N; /* a\n*/ y")
                .asText(),
            "#version 310 es\n#extension GL_X : enable\n\n#pragma p(a)\n  x = - -1;\n   y\n");
}

TEST(Text, CompilesAgainWithTheSameTokensOnTheSameLines) {
  for (const std::string version : {"#version 450\n", "#version 150\n"}) {
    PreprocessRun first(version + "#define C(a,b) a##b\nC(x,y)z\n#include \"h\"\nb\n#line 2 4\nc\n#line 9 \"n\"\nd",
                        {{"h", "\n1 C(+,)+"}});
    PreprocessRun second(first.asText());
    ASSERT_EQ(second.outcome(), "xy z 1 + + b c d");
    for (size_t i = 0; i < first.shader.tokens.size() - Preprocessed::kEndTokens; ++i) {
      const SourcePosition a = first.sources.position(first.shader.tokens[i].loc);
      const SourcePosition b = second.sources.position(second.shader.tokens[i].loc);
      EXPECT_EQ(std::tuple(a.fileName, a.line, a.sourceNumber), std::tuple(b.fileName, b.line, b.sourceNumber)) << i;
    }
  }
}

}  // namespace
}  // namespace burnish::glsl
