#pragma once

#include <cstdint>

#include "glsl/language/qualifiers.h"
#include "ir/module.h"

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
  uint16_t epoch = 0;          // For a cache to tell how old this is.
  TypeId type = TypeId::None;  // Of a Type. None if this shader may not use it.
};

// False for most of a shader's own names, and for no keyword, type or qualifier. It saves searching the tables.
inline bool mayBePredefinedWord(HashedName name) {
  if (name.size < 2) return false;
  // Small letters and digits have this bit; capitals and the underscore do not.
  constexpr char kSmall = 0x20;
  return (name.data[0] & name.data[1] & name.data[name.size > 2 ? 2 : 1] & kSmall) != 0 ||
         name.size == std::string_view("__explicitInterpAMD").size();
}

// Whether some version has it as a keyword, type or qualifier, or reserves it.
bool isPredefinedSomewhere(HashedName name);

// What a name is in this language. Reports a reserved word, or a type that is not available.
WordInfo classifyWord(const Language& language, Module& module, HashedName name, SourceRange where);

}  // namespace burnish::glsl
