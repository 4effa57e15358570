// What the rules of linking ask about a program.
#pragma once

#include "ir/opengl.h"
#include "link/opengl/rules.h"
#include "opt/common.h"

namespace burnish::link::opengl {

constexpr uint32_t kAbsent = ~0U;

// Whether both give a number, and not the same.
inline bool contradict(ir::Decorations a, ir::Decorations b, Decoration kind) {
  return hasDecoration(a, kind) && hasDecoration(b, kind) && decorationOr(a, kind, 0) != decorationOr(b, kind, 0);
}

// A variable or block that one stage declares.
struct Global : ir::gl::Declared {
  Global(Module& owner, const ir::gl::Declared& declared);

  bool has(Decoration kind) const { return hasDecoration(decorations, kind); }
  uint32_t number(Decoration kind) const { return decorationOr(decorations, kind, kAbsent); }
  bool is(BuiltIn builtIn) const { return hasBuiltIn(decorations, builtIn); }
  std::string_view stageName() const { return nameOf(module->entry.stage); }

  Module* module;
  std::string_view name;  // Of a block: the block's, not the instance's.
  StorageClass storage;
  TypeId type;
  TypeId element;  // Without arrays.
  ir::Decorations decorations;
  const ir::Struct* block = nullptr;
  bool isBuiltIn;
};

struct Shader {
  Stage stage() const { return module->entry.stage; }
  // Null if the stage does not have it as a variable of its own.
  const Global* find(BuiltIn builtIn, StorageClass storage) const;

  Module* module;
  std::span<const Global> globals;
};

struct Program {
  // An `es` of 0 holds for no version of GLSL ES, and likewise `desktop`.
  bool isBefore(uint32_t desktop, uint32_t es) const { return version < (isEs ? es : desktop); }

  // The pattern's first three places take the name, and the two stages.
  template <typename... Args>
  void reportConflict(const Global& here, const Global& there, const char* pattern, Args... args) const {
    diagnostics.error(here.where, pattern, here.name, here.stageName(), there.stageName(), args...);
    diagnostics.note(there.where, "the {} shader declares it here", there.stageName());
  }
  void reportTypes(const Global& here, TypeId type, const Global& there, TypeId other) const;

  Arena& arena;
  Diagnostics& diagnostics;
  TypeNamer namer;
  std::span<const Shader> shaders;
  uint32_t version;  // The highest.
  bool isEs;
};

// Compares the types of two modules. It looks at each struct once, however often others hold it.
class TypeMatcher {
 public:
  struct Rules {
    bool structNames = false;
    bool precision = false;
  };

  TypeMatcher(const Module& first, const Module& second, Rules rules)
      : first_(first.types), second_(second.types), rules_(rules), matches_(first.arena) {}

  bool match(TypeId a, TypeId b);
  // As `match`, but whatever the arrays hold.
  bool haveSameDimensions(TypeId a, TypeId b) const;

 private:
  bool matchStructs(TypeId a, TypeId b);

  const ir::Types& first_;
  const ir::Types& second_;
  Rules rules_;
  IdTable<uint64_t> matches_;  // The pairs of structs that are known to match.
};

// stages.cpp
void checkStages(const Program& program, bool separable);
// varyings.cpp
void checkVaryings(const Program& program, const Shader& producer, const Shader& consumer);
// uniforms.cpp
void checkUniforms(const Program& program);

}  // namespace burnish::link::opengl
