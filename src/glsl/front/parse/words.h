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
  explicit Words(const FrontContext& context) : context_(context) {}

  // Of an identifier token.
  WordInfo info(const Token& token) {
    WordInfo& entry = known_[token.name()];
    if (entry.epoch != epoch_) [[unlikely]] {
      entry = classifyWord(context_.language, context_.module, context_.names.hashed(token.name()), token.range());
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
  SourceTable<NameId, WordInfo> known_{context_.module.arena, context_.names, context_.names.size()};
  uint16_t epoch_ = 1;
};

}  // namespace burnish::glsl
