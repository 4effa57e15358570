// What the rules of linking ask about a program.
#pragma once

#include "ir/opengl.h"
#include "link/opengl/rules.h"
#include "opt/common.h"

namespace burnish::link::opengl {

using ir::TypeId;
using ir::TypeKind;
using spv::Decoration;
using spv::StorageClass;

constexpr uint32_t kAbsent = ~0U;

inline uint32_t numberOf(ir::Decorations decorations, Decoration kind) {
  const ir::Decoration* found = ir::findDecoration(decorations, kind);
  return found != nullptr ? found->literal : kAbsent;
}

// Whether both give a number, and not the same.
inline bool contradict(ir::Decorations a, ir::Decorations b, Decoration kind) {
  return hasDecoration(a, kind) && hasDecoration(b, kind) && numberOf(a, kind) != numberOf(b, kind);
}

// A variable or block that one stage declares.
struct Global : ir::gl::Declared {
  Global(ir::Module& owner, const ir::gl::Declared& declared);

  bool has(Decoration kind) const { return hasDecoration(decorations, kind); }
  uint32_t number(Decoration kind) const { return numberOf(decorations, kind); }
  bool is(spv::BuiltIn builtIn) const { return number(Decoration::BuiltIn) == indexOf(builtIn); }
  const char* stageName() const;

  ir::Module* module;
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
  const Global* find(spv::BuiltIn builtIn, StorageClass storage) const;

  ir::Module* module;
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

  TypeMatcher(const ir::Module& first, const ir::Module& second, Rules rules)
      : first_(first.types), second_(second.types), rules_(rules), matches_(first.arena) {}

  bool match(TypeId a, TypeId b);
  // As `match`, but whatever the arrays hold.
  bool haveSameDimensions(TypeId a, TypeId b) const;

 private:
  bool matchStructs(TypeId a, TypeId b);

  const ir::Types& first_;
  const ir::Types& second_;
  Rules rules_;
  ir::IdTable<uint64_t> matches_;  // The pairs of structs that are known to match.
};

// stages.cpp
void checkStages(const Program& program, bool separable);
// varyings.cpp
void checkVaryings(const Program& program, const Shader& producer, const Shader& consumer);
// uniforms.cpp
void checkUniforms(const Program& program);

}  // namespace burnish::link::opengl
