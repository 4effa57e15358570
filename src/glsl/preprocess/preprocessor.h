#pragma once

#include <cstdint>
#include <string_view>

#include "glsl/preprocess/expander.h"
#include "glsl/preprocess/lexer.h"
#include "glsl/preprocess/macro_table.h"
#include "glsl/preprocess/preprocess.h"
#include "support/list.h"

namespace burnish::glsl {

// What preprocessed text needs besides the tokens.
struct TextEvent {
  uint32_t tokenIndex;
  SourceLoc loc;               // None for a jump: what follows is in another file, or has been renumbered.
  std::string_view directive;  // An #extension or a #pragma to pass on, less its '#'.
};

// Before version 330, `#line N` numbers its own line and not the next.
constexpr uint32_t lineDirectiveBias(LanguageVersion version) {
  return version.atLeast(330, 100) ? 0 : 1;
}

// Walks the files and carries out their directives.
class Preprocessor {
 public:
  // `events` may be null.
  Preprocessor(const TextContext& context, const PreprocessOptions& options, List<TextEvent>* events)
      : context_(context), options_(options), events_(events) {}

  Preprocessed run(std::string_view fileName, std::string_view text);

  enum class Keyword : uint8_t;  // The word after a '#'.

 private:
  struct Conditional {
    SourceRange opening;
    bool isDecided;  // No later group is taken.
    bool hasElse = false;
  };

  // One file being read.
  struct File {
    Lexer lexer;
    FileId id;
    uint32_t depth;
    uint32_t firstConditional;
  };

  // preprocessor.cpp
  File open(std::string_view name, std::string_view text, SourceLoc includedFrom, uint32_t depth);
  void process(File& file);
  File openGenerated(std::string_view name, std::string_view text);
  void defineUserMacros();
  void readPreamble();
  Keyword keywordOf(const Token& token) const;
  void directive(File& file);
  void reportUnknownDirective(const Token& token);
  bool readMacroName(Lexer& lexer, Token& name);
  const Token* expandRestOfLine(Lexer& lexer, bool isCondition);
  bool expectEnd(const Token& token);
  void numberBooleans();
  bool evaluateCondition(Lexer& lexer, Keyword which);
  bool continueConditional(File& file, const Token& keyword, Keyword which, bool checksLine);
  void skipGroups(File& file);

  // directives.cpp
  void readVersion(Lexer& lexer);
  void version(Lexer& lexer, const Token& hash);
  void extension(Lexer& lexer);
  void pragma(File& file, const Token& keyword);
  void shaderStage(const Token& operand);
  void line(Lexer& lexer);
  void include(File& file);
  std::string_view readIncludeName(Lexer& lexer, SourceRange& where);
  std::string_view wordOf(const Token& token) const;
  void passOn(Lexer lexer, const Token& keyword);
  void noteJump();

  const TextContext& context_;
  const PreprocessOptions& options_;
  List<TextEvent>* events_;
  Preprocessed result_;
  MacroTable macros_{context_, options_, result_.version};
  Expander expander_{context_, macros_};
  List<Token> tokens_{context_.arena};
  List<Directive> directives_{context_.arena};
  List<Conditional> conditionals_{context_.arena};
  List<Token> line_{context_.arena};
  List<Token> expandedLine_{context_.arena};
  SourceTable<NameId, bool> isIncludedOnce_{context_.arena, context_.names};  // By the interned name of the file.
  List<FileId> booleanMacros_{context_.arena};  // The files that hold their definitions, in rising order.
  uint32_t includeCount_ = 0;
};

}  // namespace burnish::glsl
