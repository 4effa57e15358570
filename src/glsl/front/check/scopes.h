#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/lower/tree.h"
#include "support/list.h"
#include "support/source_table.h"

namespace burnish::glsl::check {

// What each name means here. Finding a name is one load; leaving a scope costs what it declared.
class Scopes {
 public:
  Scopes(Arena& arena, const Interner& names) : visible_(arena, names, names.size()), locals_(arena) {}

  uint16_t depth() const { return depth_; }
  bool isGlobal() const { return depth_ == 0; }

  Symbol* find(NameId name) const { return visible_.get(name); }

  Symbol* findHere(NameId name) const {
    Symbol* symbol = find(name);
    return symbol && symbol->scope == depth_ ? symbol : nullptr;
  }

  Symbol* findGlobal(NameId name) const {
    Symbol* symbol = find(name);
    while (symbol && symbol->scope != 0) symbol = symbol->hidden;
    return symbol;
  }

  // What each name means, among nulls.
  std::span<Symbol* const> visible() const { return visible_.entries(); }

  void add(Symbol& symbol) {
    symbol.scope = depth_;
    symbol.hidden = std::exchange(visible_[symbol.name], &symbol);
    if (depth_ != 0) locals_.push(&symbol);
  }

  // From any depth.
  void addGlobal(Symbol& symbol) {
    Symbol** link = &visible_[symbol.name];
    while (*link && (*link)->scope != 0) link = &(*link)->hidden;
    *link = &symbol;
  }

  void enter() { ++depth_; }

  void leave() {
    while (!locals_.empty() && locals_.back()->scope == depth_) {
      const Symbol* symbol = locals_.pop();
      visible_[symbol->name] = symbol->hidden;
    }
    --depth_;
  }

 private:
  SourceTable<NameId, Symbol*> visible_;
  List<Symbol*> locals_;
  uint16_t depth_ = 0;
};

}  // namespace burnish::glsl::check
