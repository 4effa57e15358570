#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/operations/context.h"
#include "glsl/language/qualifiers.h"
#include "glsl/language/source_table.h"
#include "glsl/preprocess/token.h"

namespace burnish::glsl {

// What an identifier token is to the grammar.
enum class Word : uint8_t {
  None,  // The token is no identifier.
  Name,
  Type,
  Qualifier,
  ParameterizedType,
  SpirvQualifier,
  SpirvExecutionMode,
  Layout,
  Struct,
  Precision,
  Subroutine,
  Unsigned,  // Before `int`.
  True,
  False,
  If,
  Else,
  Switch,
  Case,
  Default,
  While,
  Do,
  For,
  Break,
  Continue,
  Return,
  Discard,
  Demote,
  TerminateInvocation,
  IgnoreIntersection,
  TerminateRay,
};

struct WordInfo {
  Word word = Word::None;
  QualifierKeyword qualifier = QualifierKeyword::None;
  uint16_t epoch = 0;
  ir::TypeId type = ir::TypeId::None;  // Of a Type. None if this shader may not use it.
};

// False for most of a shader's own names, and for no keyword, type or qualifier. It saves searching the tables.
inline bool mayBePredefinedWord(HashedName name) {
  if (name.size < 2) return false;
  // Small letters and digits have this bit; capitals and the underscore do not.
  constexpr char kSmall = 0x20;
  return (name.data[0] & name.data[1] & name.data[name.size > 2 ? 2 : 1] & kSmall) != 0;
}

// Whether some version has it as a keyword, type or qualifier, or reserves it.
bool isPredefinedSomewhere(HashedName name);

// Tells keywords from names. Each name is looked up once, and again after an #extension. A reserved word, or a type
// that is not available, is reported then.
class Words {
 public:
  Words(const BuiltinContext& context, const Interner& names)
      : context_(context), names_(names), known_(context.module.arena, names, names.size()) {}

  // Of an identifier token.
  WordInfo info(const Token& token) {
    WordInfo& entry = known_[token.name()];
    if (entry.epoch != epoch_) [[unlikely]] {
      entry = classify(token);
    }
    return entry;
  }

  Word of(const Token& token) { return token.is(TokenKind::Identifier) ? info(token).word : Word::None; }

  // Call this after each #extension.
  void forget();

 private:
  WordInfo classify(const Token& token) const;

  const BuiltinContext& context_;
  const Interner& names_;
  SourceTable<NameId, WordInfo> known_;
  uint16_t epoch_ = 1;
};

}  // namespace burnish::glsl
