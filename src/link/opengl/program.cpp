#include "link/opengl/program.h"

#include <algorithm>

namespace burnish::link::opengl {

Global::Global(Module& owner, const ir::gl::Declared& declared)
    : Declared(declared),
      module(&owner),
      name(owner.symbolOf(global).name),
      storage(storageOf(owner, global)),
      type(pointeeOf(owner, global)),
      element(innermostElement(owner.types, type)),
      decorations(owner.symbolOf(global).decorations) {
  if (isStructWith(owner.types, element, Decoration::Block)) {
    block = &owner.types.structOf(element);
    name = block->name;
  }
  isBuiltIn = name.starts_with("gl_");
}

const Global* Shader::find(BuiltIn builtIn, StorageClass storage) const {
  const auto found =
      std::ranges::find_if(globals, [&](const Global& each) { return each.storage == storage && each.is(builtIn); });
  return found != globals.end() ? &*found : nullptr;
}

void Program::reportTypes(const Global& here, TypeId type, const Global& there, TypeId other) const {
  const std::string_view first = namer(*here.module, type);
  const std::string_view second = namer(*there.module, other);
  reportConflict(here, there, "'{0}' is a '{3}' in the {1} shader, but a {5}'{4}' in the {2} shader", first, second,
                 first == second ? "different " : "");
}

bool TypeMatcher::haveSameDimensions(TypeId a, TypeId b) const {
  for (; isArray(first_, a); a = first_[a].element, b = second_[b].element) {
    if (first_.kindOf(a) != second_.kindOf(b) || first_[a].count != second_[b].count) return false;
  }
  return !isArray(second_, b);
}

bool TypeMatcher::match(TypeId a, TypeId b) {
  if (a < TypeId::FirstInTable || b < TypeId::FirstInTable) return a == b;
  const ir::Type& x = first_[a];
  const ir::Type& y = second_[b];
  if (x.kind != y.kind || x.count != y.count) return false;
  if (isArray(first_, a)) return match(x.element, y.element);
  if (x.kind == TypeKind::Struct) return matchStructs(a, b);
  return x.image == y.image && x.declaration == y.declaration;
}

bool TypeMatcher::matchStructs(TypeId a, TypeId b) {
  const uint64_t pair = uint64_t{indexOf(a)} << 32 | indexOf(b);
  const auto knownPair = [&]() -> uint64_t& {
    return matches_.place(mixHash(indexOf(a) << 16, indexOf(b)), [pair](uint64_t other) { return other == pair; });
  };
  if (knownPair() != 0) return true;
  const auto areAlike = [this](const ir::Member& x, const ir::Member& y) {
    for (const Decoration kind : {Decoration::RelaxedPrecision, ir::gl::kLowPrecision}) {
      if (rules_.precision && hasDecoration(x.decorations, kind) != hasDecoration(y.decorations, kind)) return false;
    }
    return x.name == y.name && match(x.type, y.type);
  };
  if (rules_.structNames && first_.structOf(a).name != second_.structOf(b).name) return false;
  if (!std::ranges::equal(first_.structOf(a).members, second_.structOf(b).members, areAlike)) return false;
  knownPair() = pair;
  return true;
}

void checkProgram(std::span<Module* const> stages, bool separable, TypeNamer namer, Diagnostics& diagnostics) {
  Arena& arena = stages[0]->arena;
  List<Shader> shaders(arena);
  uint32_t version = 0;
  for (Module* module : stages) {
    List<Global> globals(arena);
    for (const ir::gl::Declared& declared : module->openGl->declared) globals.push({*module, declared});
    shaders.push({module, globals.span()});
    version = std::max(version, module->languageVersion);
  }
  const bool isEs = stages[0]->language == spv::SourceLanguage::ESSL;
  const Program program = {arena, diagnostics, namer, shaders.span(), version, isEs};
  checkStages(program, separable);
  if (diagnostics.hasErrors()) return;
  for (uint32_t i = 1; i < shaders.size(); ++i) {
    const bool skipsAStage =
        shaders[i - 1].stage() == Stage::TessControl && shaders[i].stage() != Stage::TessEvaluation;
    if (!skipsAStage) checkVaryings(program, shaders[i - 1], shaders[i]);
  }
  checkUniforms(program);
}

}  // namespace burnish::link::opengl
