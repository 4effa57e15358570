#pragma once

#include "glsl/front/declare/interface.h"

// Where the checker's declarations enter, and go on by their storage. Scopes are the checker's: it enters the names
// that it is handed, and reports clashes between them.
namespace burnish::glsl {

// For a global that has a storage qualifier, or a layout without constant_id. Never null, even after an error.
// For a name that starts with gl_ it returns the built-in variable that is redeclared, which may be in scope already.
// `initializer` is None, or any value: only a uniform of OpenGL accepts one.
InterfaceVariable* declareVariable(Interface& interface, const Declaration& declaration, ValueId initializer);
// For a variable or a block's instance.
void declareGlobal(Interface& interface, InterfaceVariable& variable);
// For a global for which `isSpecConstant`. `value` is its initializer, converted to its type; None if it has no
// constant one. Returns the value that the name stands for, never None.
ValueId declareSpecConstant(Interface& interface, const Declaration& declaration, ValueId value);
// `layout(...) in;` and its like.
void declareDefaults(Interface& interface, const Qualifiers& qualifiers, SourceRange where);
// `invariant name;` and `precise name;`.
void requalify(const Interface& interface, InterfaceVariable& variable, const Qualifiers& qualifiers,
               SourceRange where);
// Sizes arrays, makes the checks that need the whole shader, and fills the module's stage, execution modes and
// language.
void finishInterface(Interface& interface, SourceRange end);

// ---- varyings.cpp: the inputs and outputs that a shader declares

bool mayBeInvariant(const Interface& interface, Storage storage);
void declareVarying(Interface& interface, InterfaceVariable& variable);
// `layout(...) in;` and `layout(...) out;`.
void declareStageDefaults(Interface& interface, const Qualifiers& qualifiers, SourceRange where);

// ---- shared_variables.cpp

// What invocations share with each other, or with the shaders that they start: shared memory, task payloads, and the
// variables of ray stages.
void declareShared(Interface& interface, InterfaceVariable& variable);

// ---- resources.cpp: uniform variables, and the bindings of all resources

void declareOpaque(Interface& interface, InterfaceVariable& variable);
// As allowOnly.
void allowOnUniform(const Interface& interface, const InterfaceVariable& variable, AllowedQualifiers allowed);
// Checks a storage image's format, and puts it into its type.
void declareImage(const Interface& interface, InterfaceVariable& variable);
void declareTileImage(Interface& interface, InterfaceVariable& variable);
void checkTileImages(Interface& interface);
// A ResourceKind; or kResourceKinds for a resource that has no base to add.
uint32_t bindingKind(const Interface& interface, const InterfaceVariable& variable);
// What `layout(binding)` says, plus the base that the options give this kind of resource.
uint64_t writtenBinding(const Interface& interface, const InterfaceVariable& variable);
void declareBinding(Interface& interface, InterfaceVariable& variable);

}  // namespace burnish::glsl
