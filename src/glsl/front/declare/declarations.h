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
void requalify(const FrontContext& context, InterfaceVariable& variable, const Qualifiers& qualifiers,
               SourceRange where);
// Sizes arrays, makes the checks that need the whole shader, and fills the module's stage, execution modes and
// language.
void finishInterface(Interface& interface, SourceRange end);

}  // namespace burnish::glsl
