#include "glsl/front/declare/block_table.h"

namespace burnish::glsl {

BlockTable::BlockTable(const FrontContext& context) : defined(context.module.arena), context_(context) {
  if (context.language.dialect.hasSharedLayout) {
    defaultsOf(Storage::Uniform) = defaultsOf(Storage::Buffer) = {Packing::Shared};
  }
}

InterfaceBlock& BlockTable::make(NameId name, const Qualifiers& qualifiers, SourceRange where) {
  InterfaceBlock& block = *new (context_.module.arena.allocate<InterfaceBlock>(1)) InterfaceBlock{
      .name = name,
      .where = where,
      .type = context_.module.types.addStruct({.name = context_.names.text(name)}),
      .qualifiers = qualifiers};
  enterType(block.type, block);
  return block;
}

// Blocks of different storage may share a name.
void BlockTable::enterName(InterfaceBlock& block) {
  InterfaceBlock*& latest = byName_[block.name];
  for (const InterfaceBlock* earlier = latest; earlier != nullptr; earlier = earlier->namesake) {
    if (earlier->qualifiers.storage == block.qualifiers.storage) return reportRepeated(*earlier, block.where);
  }
  block.namesake = std::exchange(latest, &block);
}

void BlockTable::reportRepeated(const InterfaceBlock& earlier, SourceRange where) const {
  context_.diagnostics.error(where, "there is already a block named '{}'", context_.names.text(earlier.name));
  context_.diagnostics.note(earlier.where, "it is declared here");
}

InterfaceBlock* BlockTable::findReference(NameId name) const {
  InterfaceBlock* block = byName_.get(name);
  while (block != nullptr && block->reference == TypeId::None) block = block->namesake;
  return block;
}

}  // namespace burnish::glsl
