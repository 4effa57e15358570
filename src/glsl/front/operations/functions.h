#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/operations/context.h"
#include "glsl/language/function_table.h"
#include "support/source_table.h"

namespace burnish::glsl {

// One built-in function with concrete types. It lives as long as the arena.
struct BuiltInOverload {
  std::string_view name;
  TypeId result = TypeId::Void;
  std::span<const BuiltInParameter> parameters;  // One for each argument.
  ResultPrecision precision = ResultPrecision::OfArguments;
  bool isFoldable = false;       // With constant arguments the call is a constant expression.
  bool hasSideEffects = false;   // Writes memory or an argument, or synchronizes.
  bool checksArguments = false;  // The call must pass checkBuiltInArguments.
  bool onlyAtTopOfMain = false;  // Not in another function, inside control flow or after a `return`.
  Op op = Op::None;
  const FunctionRow* row = nullptr;
};

// What checkBuiltInArguments needs to know of an argument besides its type.
struct BuiltInArgument {
  SourceRange range;
  // The value, converted to the parameter's type, if the argument is a constant expression (specialized or not).
  ValueId constant = ValueId::None;
  // Of the variable that it names or is part of; Function if none. Any `buffer` block counts as StorageBuffer.
  StorageClass storage = StorageClass::Function;
  bool isReadonly = false;  // Memory qualifiers.
  bool isWriteonly = false;
  bool isBlockArray = false;
  TypeId type = TypeId::None;
};

// Finds overloads, and remembers them for the next call with the same name and types.
// The string literal that debugPrintfEXT takes has the type Void, and Module::string as its constant and its value.
class BuiltInFunctions {
 public:
  explicit BuiltInFunctions(const FrontContext& context)
      : context_(context), entries_(context.module.arena, context.names) {}

  // Whether any version or extension has a function of this name.
  bool isKnown(NameId name);
  // Whether this shader has one, here.
  bool isAvailable(NameId name);

  // The row of a function that has Form::Parameterized, and so goes to checkParameterizedCall. Else null.
  const FunctionRow* parameterizedRow(NameId name);

  // The best overload. If there is none it reports why, with the candidates or the missing #extension, and gives null.
  const BuiltInOverload* resolve(NameId name, std::span<const TypeId> arguments, SourceRange where) {
    return lookUp(name, arguments, &where);
  }

  // The same without reporting, for a name that the shader overloads too: rank the result against the shader's own
  // functions with isBetterConversion.
  const BuiltInOverload* find(NameId name, std::span<const TypeId> arguments) {
    return lookUp(name, arguments, nullptr);
  }

  // Call this after each #extension.
  void forget() { entries_.reset(); }

 private:
  struct Entry;

  Entry& entryOf(NameId name);
  const BuiltInOverload* lookUp(NameId name, std::span<const TypeId> arguments, const SourceRange* where);
  const BuiltInOverload* findForLongVectors(NameId name, std::span<const TypeId> arguments, const SourceRange* where);

  const FrontContext& context_;
  SourceTable<NameId, Entry*> entries_;
};

// Constant arguments and their ranges, the memory of atomics, image qualifiers and formats, payload locations.
// That an Out or Memory argument is a writable l-value is for the caller to check.
bool checkBuiltInArguments(const FrontContext& context, const BuiltInOverload& overload,
                           std::span<const BuiltInArgument> arguments);

// The functions of cooperative matrices and tensors have no overloads to choose among: their parameters follow from
// the types and constants of the arguments. This checks such a call in full, and gives null after an error.
const BuiltInOverload* checkParameterizedCall(const FrontContext& context, std::string_view name,
                                              const FunctionRow& row, std::span<const BuiltInArgument> arguments,
                                              SourceRange where);

// `arguments` has one value for each parameter, as its Passing says; the call fills in those of Out parameters.
// Gives None for a void function. After EmitMeshTasksEXT the builder is not reachable.
ValueId emitBuiltInCall(const Emitter& emitter, const BuiltInOverload& overload, std::span<ValueId> arguments);

}  // namespace burnish::glsl
