#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <random>

#include "preprocess_run.h"

namespace burnish::glsl {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

Token onlyToken(const std::string& text) {
  PreprocessRun run(text);
  EXPECT_EQ(run.outcome(), text);
  return run.shader.tokens.empty() ? Token{} : run.shader.tokens.front();
}

TEST(Lexer, KnowsEveryPunctuator) {
  for (auto kind = TokenKind::LeftParen; kind < TokenKind::Hash; kind = TokenKind(indexOf(kind) + 1)) {
    EXPECT_EQ(onlyToken(std::string(describe(kind))).kind, kind);
  }
}

TEST(Lexer, TakesTheLongestToken) {
  EXPECT_EQ(preprocessed("a+++b<<=c>>>d^^=e"), "a ++ + b <<= c >> > d ^^ = e");
  EXPECT_EQ(preprocessed("0xE+1 1.e+1+1 1.0.xx 1..x v.x.5"), "0xE + 1 1.e+1 + 1 1.0 . xx 1. . x v . x .5");
}

TEST(Lexer, ReadsIntegers) {
  const std::tuple<const char*, TokenKind, uint64_t> cases[] = {
      {"0", TokenKind::IntLiteral, 0},
      {"017", TokenKind::IntLiteral, 15},
      {"0Xff", TokenKind::IntLiteral, 255},
      {"4294967295", TokenKind::IntLiteral, UINT32_MAX},
      {"7U", TokenKind::UintLiteral, 7},
      {"0x100000000l", TokenKind::Int64Literal, uint64_t{1} << 32},
      {"18446744073709551615UL", TokenKind::Uint64Literal, UINT64_MAX},
      {"12s", TokenKind::Int16Literal, 12},
      {"65535us", TokenKind::Uint16Literal, 65535},
  };
  for (const auto& [text, kind, value] : cases) {
    const Token token = onlyToken(text);
    EXPECT_EQ(std::pair(token.kind, token.integer()), std::pair(kind, value)) << text;
  }
}

TEST(Lexer, ReadsFloatingPointNumbers) {
  const std::tuple<std::string, TokenKind, double> cases[] = {
      {"0.1", TokenKind::FloatLiteral, 0.1},
      {"09.5F", TokenKind::FloatLiteral, 9.5},
      {"1e3lf", TokenKind::DoubleLiteral, 1000},
      {".25hf", TokenKind::Float16Literal, 0.25},
      {"4.9406564584124654e-324", TokenKind::FloatLiteral, 0x1p-1074},
      {"1e" + repeated("9", 30), TokenKind::FloatLiteral, HUGE_VAL},
      {"1e-" + repeated("9", 30), TokenKind::FloatLiteral, 0},
      {repeated("9", 400) + ".0e-2", TokenKind::FloatLiteral, HUGE_VAL},
      {"0." + repeated("0", 400) + "1e2", TokenKind::FloatLiteral, 0},
  };
  for (const auto& [text, kind, value] : cases) {
    const Token token = onlyToken(text);
    EXPECT_EQ(std::pair(token.kind, token.floating()), std::pair(kind, value)) << text;
  }
}

TEST(Lexer, RoundsAsTheCLibraryDoes) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 3000; ++i) {
    std::string text = std::to_string(random() >> random() % 64);
    text.insert(random() % (text.size() + 1), ".");
    text += "e" + std::to_string(static_cast<int>(random() % 60) - 30);
    ASSERT_EQ(onlyToken(text).floating(), std::strtod(text.c_str(), nullptr)) << text;
  }
}

TEST(Lexer, RefusesMalformedTokens) {
  const std::pair<std::string, const char*> cases[] = {
      {"09", "octal"},
      {"0x", "no hexadecimal digits"},
      {"1e+", "has no digits"},
      {"1f", "needs a decimal point"},
      {"1.0u", "invalid suffix"},
      {"2D", "invalid suffix"},
      {"4294967296", "too large"},
      {"65536s", "too large"},
      {"18446744073709551616ul", "too large"},
      {repeated("9", 100000), "too long"},
      {repeated("a", 1025), "too long"},
      {"\"open\nx", "missing '\"'"},
      {R"("\q")", "unknown escape"},
      {"a /* open", "1:3: missing '*/'"},
      {"a # b", "first thing on its line"},
      {"a ## b", "only in the body of a macro"},
      {"a \\ \nb", "very last character"},
      {"@", "character '@'"},
      {"ab \0 c"s, "U+0000"},
      {"a\u00a0b", "U+00A0 (no-break space)"},
      {"#include \u201ca\u201d", "U+201C"},
      {"caf\xe9", "byte 0xE9"},
      {"\xFF\xFE#\0"s, "UTF-16"},
      {"\0#\0v"s, "UTF-16"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(preprocessed(text), HasSubstr(message));
}

TEST(Lexer, ResolvesEscapesInStrings) {
  PreprocessRun run(R"("%d\n\"\\\x41\101 // no comment")");
  EXPECT_EQ(run.names.text(run.shader.tokens[0].name()), "%d\n\"\\AA // no comment");
}

TEST(Lexer, SkipsCommentsWhateverTheyHold) {
  EXPECT_EQ(preprocessed("a/***/b/*/ \xff\0 **/c // \0 /*\nd\f\v e // end"s), "a b c d e");
  EXPECT_EQ(preprocessed("/* a\n*/ #define A 1 /* b\n*/ 2\nA"), "1 2");
}

TEST(Lexer, GivesTheSameTokensWhereverALineIsContinued) {
  const std::string text =
      "#define F(a) a##1 <<= .5e+1f // c\n#if 0\n#else\nF(name) /* c */ \"s\\n\" 0x1Fu /= v.x\n#endif\n";
  const std::string expected = "name1 <<= .5e+1f \"s\\n\" 0x1Fu /= v . x";
  ASSERT_EQ(preprocessed(text), expected);
  for (const char* splice : {"\\\n", "\\\r\n\\\r\n"}) {
    for (size_t i = 0; i <= text.size(); ++i) {
      EXPECT_EQ(preprocessed(std::string(text).insert(i, splice)), expected) << i;
    }
  }
}

TEST(Lexer, GivesTheSameTokensAtEveryAlignment) {
  const std::string name = repeated("n", 70);
  for (int spaces = 0; spaces < 130; ++spaces) {
    EXPECT_EQ(preprocessed(repeated(" ", spaces) + "ab+=" + name + "\n\t1.5e-3;\n #undef x\nc"),
              "ab += " + name + " 1.5e-3 ; c");
  }
}

TEST(Lexer, TakesEveryKindOfLineEnd) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    EXPECT_EQ(preprocessed("\xEF\xBB\xBF#define A \\" + end + "1" + end + "// c" + end + "A __LINE__"), "1 4");
  }
}

}  // namespace
}  // namespace burnish::glsl
