#pragma once

#include "glsl/front/declare/variable.h"
#include "support/source_table.h"

namespace burnish::glsl {

// A shader's blocks, by their names and by the types that stand for them.
class BlockTable {
 public:
  explicit BlockTable(const FrontContext& context);

  // With a struct that has no members yet.
  InterfaceBlock& make(NameId name, const Qualifiers& qualifiers, SourceRange where);
  void enterType(TypeId type, InterfaceBlock& block) { byType_[positionOf(type)] = &block; }
  // Reports an earlier block of the same name and storage.
  void enterName(InterfaceBlock& block);
  void reportRepeated(const InterfaceBlock& earlier, SourceRange where) const;

  // Null unless the type is a block's `type`, `reference` or `descriptor`.
  InterfaceBlock* find(TypeId type) const { return byType_.get(positionOf(type)); }
  InterfaceBlock* findReference(NameId name) const;

  // What `layout(...) uniform;` and its like have said so far.
  LayoutRules& defaultsOf(Storage storage) {
    return defaults_[storage == Storage::Uniform ? 0 : storage == Storage::Shared ? 1 : 2];
  }

  List<InterfaceBlock*> defined;  // Those that have their members.

 private:
  static uint32_t positionOf(TypeId type) { return indexOf(type) - indexOf(TypeId::FirstInTable); }

  const FrontContext& context_;
  SourceTable<uint32_t, InterfaceBlock*> byType_{context_.module.arena, context_.names};
  SourceTable<NameId, InterfaceBlock*> byName_{context_.module.arena, context_.names};  // The latest.
  LayoutRules defaults_[3] = {{Packing::Std140}, {Packing::Std430}, {Packing::Std430}};
};

}  // namespace burnish::glsl
