#pragma once

#include "glsl/front/declare/atomic_counters.h"
#include "glsl/front/declare/block_table.h"
#include "glsl/front/declare/earlier_units.h"
#include "glsl/front/declare/heap_layout.h"
#include "glsl/front/declare/interface_options.h"
#include "glsl/front/declare/stage_layout.h"
#include "glsl/front/declare/transform_feedback.h"
#include "glsl/front/declare/variable_tables.h"
#include "glsl/language/type_names.h"

namespace burnish::glsl {

struct BlockDeclaration {
  NameId name = NameId::None;
  SourceRange where;
  Qualifiers qualifiers;
  std::span<Declaration> members;
  NameId instanceName = NameId::None;
  SourceRange instanceWhere;
  std::span<const ValueId> arraySizes;  // Of the instance, outermost first; None for `[]`.
};

// The front end's context, with what one source has declared that it shares with the pipeline. The checker declares and
// mentions through the functions of this folder, and then calls finishInterface. Lowering asks globals.h for the IR.
struct Interface : FrontContext {
  Interface(const FrontContext& base, const InterfaceOptions& optionsToUse, bool isOptimizing, EarlierUnits& before)
      : FrontContext(base), options(optionsToUse), optimizing(isOptimizing), earlier(before) {}
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;

  std::string_view text(NameId name) const { return names.text(name); }
  std::string_view text(TypeId type) const { return typeText(module, type); }
  std::string_view text(const InterfaceVariable& variable) const { return nameOf(names, variable); }
  template <typename... Args>
  void error(SourceRange where, const char* pattern, Args... args) const {
    diagnostics.error(where, pattern, args...);
  }

  const Dialect& dialect = language.dialect;
  ir::Types& types = module.types;
  Arena& arena = module.arena;
  const InterfaceOptions options;
  const bool optimizing;
  EarlierUnits& earlier;

  List<InterfaceVariable*> variables{arena};  // Built-in ones too, in order of declaration or first mention.
  BlockTable blocks{*this};
  StageLayout stage{*this};
  TypeSurvey survey{*this};
  MemoryLayouts layouts{*this, survey};
  HeapLayouts heaps{module, layouts};
  TransformFeedback feedback{*this, survey};
  AtomicCounters counters{*this};
  SingleVariables singles{diagnostics};
  RayLocations rayLocations{*this};
  IdTable<uint64_t> specIds{arena};

  // The built-ins that have been mentioned.
  List<InterfaceVariable*> builtIns{arena};
  InterfaceBlock* builtInBlocks[indexOf(BuiltInBlockKind::None)] = {};
  TypeId builtInStructs[indexOf(BuiltInStruct::None)] = {};

  InterfaceVariable* firstShared = nullptr;
  uint32_t sharedBlocks = 0;
  bool outputsAreInvariant = false;  // `#pragma STDGL invariant(all)`.
  // Also after `#pragma use_storage_buffer`, and with the types that came after the class did.
  bool hasStorageBufferClass = module.target.spirv >= SpirvVersion::V1_3;
  bool hasNestedResources = false;  // Some resource is an array of arrays.
  bool lacksBindings = false;       // Some resource waits for an automatic one.
};

}  // namespace burnish::glsl
