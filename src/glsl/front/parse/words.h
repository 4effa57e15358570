#pragma once

#include "glsl/front/operations/context.h"
#include "glsl/language/words.h"
#include "glsl/preprocess/token.h"
#include "support/source_table.h"

namespace burnish::glsl {

// Tells keywords from names. Each name is looked up once, and again after an #extension. A reserved word, or a type
// that is not available, is reported then.
class Words {
 public:
  Words(const FrontContext& context, const Interner& names)
      : context_(context), names_(names), known_(context.module.arena, names, names.size()) {}

  // Of an identifier token.
  WordInfo info(const Token& token) {
    WordInfo& entry = known_[token.name()];
    if (entry.epoch != epoch_) [[unlikely]] {
      entry = classifyWord(context_.language, context_.module, names_.hashed(token.name()), token.range());
      entry.epoch = epoch_;
    }
    return entry;
  }

  Word of(const Token& token) { return token.is(TokenKind::Identifier) ? info(token).word : Word::None; }

  // Call this after each #extension.
  void forget() {
    if (++epoch_ != 0) return;
    known_.reset();
    epoch_ = 1;
  }

 private:
  const FrontContext& context_;
  const Interner& names_;
  SourceTable<NameId, WordInfo> known_;
  uint16_t epoch_ = 1;
};

}  // namespace burnish::glsl
