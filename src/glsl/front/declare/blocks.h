#pragma once

#include "glsl/front/declare/interface.h"

// Interface blocks: their members and instances.
namespace burnish::glsl {

inline bool declaresReference(const Qualifiers& qualifiers) {
  return layoutOf(qualifiers).has(LayoutId::BufferReference);
}

// Never null. The checker enters, unless the block `isBuiltIn`, the instance if it has a name; else each member,
// unless the block has a `reference`.
InterfaceBlock* declareBlock(Interface& interface, const BlockDeclaration& declaration);
// For `layout(buffer_reference) buffer Name;`, and before the members of any block that `declaresReference`,
// since they may name it. Returns the same block each time for one name.
InterfaceBlock& declareReference(Interface& interface, NameId name, const Qualifiers& qualifiers, SourceRange where);
void checkPacking(const Interface& interface, const Qualifiers& qualifiers, SourceRange where);
// `room` is allocated for all of the block's members.
InterfaceVariable& addMember(InterfaceBlock& block, InterfaceVariable* room, const Declaration& written);
// Null if there is none of that name.
InterfaceVariable* lookUpMember(InterfaceBlock& block, NameId name);
// The same for a use in an expression, which mentions the member.
InterfaceVariable* findMember(const Interface& interface, InterfaceBlock& block, NameId name, SourceRange where);

// ---- block_structs.cpp: the struct that stands for a block in the IR, with offsets if the block lies in memory

// Gives the block's struct its members, once every array can have its size.
void settleBlock(Interface& interface, InterfaceBlock& block);
void defineStruct(Interface& interface, InterfaceBlock& block, std::span<const ir::Member> members);
// For a block that does not lie in memory, once locations and captures are known.
void decorateMembers(Interface& interface, InterfaceBlock& block);

// ---- heap_blocks.cpp: the buffer types and heap blocks of GL_EXT_structured_descriptor_heap

void declareBufferType(Interface& interface, InterfaceBlock& block, const BlockDeclaration& declaration);
void declareHeapBlock(Interface& interface, InterfaceBlock& block, const BlockDeclaration& declaration);

}  // namespace burnish::glsl
