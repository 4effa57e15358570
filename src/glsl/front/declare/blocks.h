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
// since they may name it. Returns the pointer type, the same one each time for one name.
TypeId declareReference(Interface& interface, NameId name, const Qualifiers& qualifiers, SourceRange where);
void checkPacking(const FrontContext& context, const Qualifiers& qualifiers, SourceRange where);
// `room` is allocated for all of the block's members.
InterfaceVariable& addMember(InterfaceBlock& block, InterfaceVariable* room, const Declaration& written);
// Null if there is none of that name.
InterfaceVariable* lookUpMember(InterfaceBlock& block, NameId name);
// The same for a use in an expression, which mentions the member.
InterfaceVariable* findMember(const FrontContext& context, InterfaceBlock& block, NameId name, SourceRange where);

}  // namespace burnish::glsl
