#pragma once

#include "glsl/front/declare/interface.h"

// Built-in variables and blocks: made at their first mention, and changed by redeclarations.
namespace burnish::glsl {

// For a name that starts with gl_ and is in no scope. The result may be entered in the global scope. Null if no stage
// has such a variable; one that needs another stage, version or extension is reported, and returned all the same.
InterfaceVariable* findBuiltIn(Interface& interface, NameId name, SourceRange where);
TypeId builtInStruct(Interface& interface, BuiltInStruct which);
void checkBuiltInMember(const Interface& interface, const InterfaceVariable& member, SourceRange where);
InterfaceVariable* redeclareBuiltIn(Interface& interface, const Declaration& declaration);
InterfaceBlock* redeclareBuiltInBlock(Interface& interface, const BlockDeclaration& declaration);
bool keepsMember(const Interface& interface, const InterfaceBlock& block, const InterfaceVariable& member);
void finishBuiltIns(Interface& interface);

}  // namespace burnish::glsl
