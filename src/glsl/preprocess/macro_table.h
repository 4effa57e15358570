#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "glsl/preprocess/preprocess.h"
#include "glsl/preprocess/token.h"
#include "support/list.h"
#include "support/source_table.h"

namespace burnish::glsl {

class Lexer;

struct Macro {
  enum class Kind : uint8_t { Object, Function, Number, Line, File };

  bool isPredefined() const { return kind >= Kind::Number; }

  Kind kind;
  bool isExpanding = false;
  bool isTokenized = false;
  bool hasPaste = false;
  uint32_t number = 0;  // Of Kind::Number.
  SourceLoc nameLoc = SourceLoc::None;
  SourceLoc bodyLoc = SourceLoc::None;
  std::string_view bodyText;
  std::span<const NameId> parameters;
  std::span<const Token> body;  // Valid after MacroTable::tokenize. A Parameter's value is its position.
};

// What each name means to the preprocessor. Most macros of a real shader are never used, so a body stays text until
// it is needed, and a predefined macro comes to exist when its name is first mentioned.
class MacroTable {
 public:
  // `version` must be settled before the first lookup.
  MacroTable(const TextContext& context, const PreprocessOptions& options, const LanguageVersion& version);

  Macro* find(NameId name) {
    if (indexOf(name) >= macros_.size()) [[unlikely]] {
      return slotOf(name);
    }
    return macros_[name];
  }

  // The lexer stands after the name, and is left at the end of the line unless there is an error.
  void define(const Token& name, Lexer& lexer);
  void undefine(const Token& name);

  void tokenize(Macro& macro) {
    if (!macro.isTokenized) tokenizeBody(macro);
  }

  // Affects the names that have not been mentioned yet.
  void setStage(Stage stage) { stage_ = stage; }

  bool allowsReservedNames = false;  // With GL_EXT_spirv_intrinsics a header may stand in for an extension.
  bool isBeforeSource = false;       // The application's own definitions may have such names too.

 private:
  Macro*& slotOf(NameId name);
  Macro* makePredefined(HashedName name);
  bool mayChange(const Token& name);
  bool readParameters(Macro& macro, Lexer& lexer);
  void tokenizeBody(Macro& macro);
  bool isSameDefinition(Macro& a, Macro& b);

  const TextContext& context_;
  const PreprocessOptions& options_;
  const LanguageVersion& version_;
  std::optional<Stage> stage_ = options_.stage;
  List<Macro*, NameId> macros_{context_.arena};
  SourceTable<NameId, std::optional<Macro*>> mentioned_{
      context_.arena, context_.names};  // In place of macros_, in a link of many sources.
  List<NameId> parameters_{context_.arena};
  List<Token> body_{context_.arena};
};

}  // namespace burnish::glsl
