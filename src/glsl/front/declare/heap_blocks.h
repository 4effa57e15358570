#pragma once

#include "glsl/front/declare/interface.h"

// The declarations of GL_EXT_structured_descriptor_heap: buffer types, and blocks that lie in a heap.
namespace burnish::glsl {

void declareBufferType(Interface& interface, InterfaceBlock& block, const BlockDeclaration& declaration);
void declareHeapBlock(Interface& interface, InterfaceBlock& block, const BlockDeclaration& declaration);

}  // namespace burnish::glsl
