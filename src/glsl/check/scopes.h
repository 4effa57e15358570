#pragma once

#include <cstdint>
#include <span>

#include "glsl/check/tree.h"
#include "support/interner.h"
#include "support/list.h"

namespace burnish::glsl {

// What each name means here. Finding a name is one load; leaving a scope costs what it declared.
class Scopes {
 public:
  Scopes(Arena& arena, uint32_t nameCount) : visible_(arena.filled<Symbol*>(nameCount)), locals_(arena) {}

  uint16_t depth() const { return depth_; }
  bool isGlobal() const { return depth_ == 0; }

  Symbol* find(NameId name) const { return visible_[indexOf(name)]; }

  Symbol* findHere(NameId name) const {
    Symbol* symbol = find(name);
    return symbol && symbol->scope == depth_ ? symbol : nullptr;
  }

  Symbol* findGlobal(NameId name) const {
    Symbol* symbol = find(name);
    while (symbol && symbol->scope != 0) symbol = symbol->hidden;
    return symbol;
  }

  // By NameId; null for a name that means nothing.
  std::span<Symbol* const> visible() const { return visible_; }

  void add(Symbol& symbol) {
    symbol.scope = depth_;
    symbol.hidden = std::exchange(visible_[indexOf(symbol.name)], &symbol);
    if (depth_ != 0) locals_.push(&symbol);
  }

  // From any depth.
  void addGlobal(Symbol& symbol) {
    Symbol** link = &visible_[indexOf(symbol.name)];
    while (*link && (*link)->scope != 0) link = &(*link)->hidden;
    *link = &symbol;
  }

  void enter() { ++depth_; }

  void leave() {
    while (!locals_.empty() && locals_.back()->scope == depth_) {
      const Symbol* symbol = locals_.pop();
      visible_[indexOf(symbol->name)] = symbol->hidden;
    }
    --depth_;
  }

 private:
  std::span<Symbol*> visible_;
  List<Symbol*> locals_;
  uint16_t depth_ = 0;
};

}  // namespace burnish::glsl
