// The uniforms and blocks of a program, which all its stages share by name.

#include <algorithm>

#include "link/opengl/program.h"
#include "shader/locations.h"

namespace burnish::link::opengl {
namespace {

constexpr uint64_t kCounterBytes = 4;

constexpr std::pair<Decoration, const char*> kSharedNumbers[] = {
    {Decoration::Location, "location"}, {Decoration::Binding, "binding"}, {Decoration::Offset, "offset"}};

constexpr Decoration kPackings[] = {ir::gl::kStd140, ir::gl::kStd430, Decoration::GLSLShared, Decoration::GLSLPacked};

bool haveSameValue(Module& first, ValueId a, Module& second, ValueId b) {
  const uint32_t parts = first.types.partCount(first.typeOf(a));
  if (parts == 0) return first.bitsOf(a) == second.bitsOf(b);
  for (uint32_t i = 0; i < parts; ++i) {
    if (!haveSameValue(first, first.partOf(a, i), second, second.partOf(b, i))) return false;
  }
  return true;
}

bool isAnonymous(const Global& block) {
  return block.module->symbolOf(block.global).name.empty();
}

bool haveSamePrecision(const Global& a, const Global& b) {
  const auto isRelaxed = [](const Global& each) { return (*each.module)[each.global].has(Flags::Relaxed); };
  return isRelaxed(a) == isRelaxed(b) && a.has(ir::gl::kLowPrecision) == b.has(ir::gl::kLowPrecision);
}

bool haveSameLayout(const ir::Struct& a, const ir::Struct& b) {
  const auto arePlacedAlike = [](const ir::Member& x, const ir::Member& y) {
    return !contradict(x.decorations, y.decorations, Decoration::Offset) &&
           hasDecoration(x.decorations, Decoration::RowMajor) == hasDecoration(y.decorations, Decoration::RowMajor);
  };
  const auto agree = [&](Decoration kind) {
    return hasDecoration(a.decorations, kind) == hasDecoration(b.decorations, kind);
  };
  return std::ranges::all_of(kPackings, agree) && std::ranges::equal(a.members, b.members, arePlacedAlike);
}

// Loose uniforms and the members of anonymous blocks share one space of names; each kind of block has its own.
struct Name {
  struct Key {
    StorageClass space;
    std::string_view text;

    auto operator<=>(const Key&) const = default;
  };

  Key key;
  const Global* global;
  bool isOfMember;
};

// Locations, or bytes of a buffer of atomic counters.
struct Extent {
  uint64_t begin;
  uint64_t end;
  const Global* global;
};

void addNames(List<Name>& names, const Global& global) {
  names.push({{global.storage, global.name}, &global, false});
  if (global.storage == StorageClass::UniformConstant || !isAnonymous(global)) return;
  for (const ir::Member& member : global.block->members) {
    names.push({{StorageClass::UniformConstant, member.name}, &global, true});
  }
}

// Each space of numbers starts at a multiple of 2^40: the program's locations, those of each stage's subroutine
// uniforms, and each binding of atomic counters.
void addExtent(List<Extent>& extents, const Global& global) {
  constexpr uint32_t kSpaceBits = 40;
  constexpr uint64_t kFirstOfCounters = 256;
  const bool isCounter = global.has(Decoration::Offset);
  if (!isCounter && !global.has(Decoration::Location)) return;
  const uint64_t space = isCounter                         ? kFirstOfCounters + global.number(Decoration::Binding)
                         : global.has(ir::gl::kSubroutine) ? 1 + indexOf(global.module->entry.stage)
                                                           : 0;
  const uint64_t begin = (space << kSpaceBits) + global.number(isCounter ? Decoration::Offset : Decoration::Location);
  const uint64_t count = shader::uniformLocationsOf(global.module->types, global.type);
  extents.push({begin, begin + count * (isCounter ? kCounterBytes : 1), &global});
}

void checkOverlaps(const Program& program, List<Extent>& extents) {
  std::ranges::stable_sort(extents, {}, &Extent::begin);
  const Extent* longest = nullptr;
  for (const Extent& extent : extents) {
    if (longest != nullptr && extent.begin < longest->end && extent.global->name != longest->global->name) {
      program.reportConflict(*extent.global, *longest->global, "'{0}' overlaps '{3}' in {4}", longest->global->name,
                             extent.global->has(Decoration::Offset) ? "its buffer" : "its locations");
    }
    if (longest == nullptr || extent.end > longest->end) longest = &extent;
  }
}

// Lengthens an array whose size only followed from its indices, if the other is longer.
bool fitSizes(const TypeMatcher& types, const Global& a, const Global& b) {
  const auto typeNow = [](const Global& each) { return pointeeOf(*each.module, each.global); };
  const auto grow = [&](const Global& shorter, const Global& longer) {
    Module& module = *shorter.module;
    const uint32_t count = longer.type != longer.element ? longer.module->types.partCount(typeNow(longer)) : 0;
    if (!shorter.has(ir::gl::kImplicitSize) || module.types.partCount(typeNow(shorter)) >= count) return;
    const TypeId array = module.arrayType(module.types[shorter.type].element, count);
    module[shorter.global].type = module.types.pointer(shorter.storage, array);
  };
  grow(a, b);
  grow(b, a);
  return types.haveSameDimensions(typeNow(a), typeNow(b));
}

void checkBlocks(const Program& program, const Global& a, const Global& b) {
  TypeMatcher types(*a.module, *b.module, {.structNames = true});
  const char* difference = nullptr;
  if (!types.match(a.element, b.element)) {
    difference = "members";
  } else if (!haveSameLayout(*a.block, *b.block)) {
    difference = "layout";
  } else if (isAnonymous(a) != isAnonymous(b) || !fitSizes(types, a, b)) {
    difference = "instance";
  }
  if (difference != nullptr) {
    program.reportConflict(a, b, "the {2} and the {1} shader disagree about the {3} of the block '{0}'", difference);
  }
}

void checkLooseUniforms(const Program& program, const Global& a, const Global& b) {
  const bool comparesPrecision = program.isEs && (program.version >= 300 || (a.isUsed && b.isUsed));
  TypeMatcher types(*a.module, *b.module, {.structNames = true, .precision = comparesPrecision});
  if (!types.match(a.element, b.element) || !fitSizes(types, a, b)) return program.reportTypes(a, a.type, b, b.type);
  if (comparesPrecision && !haveSamePrecision(a, b)) {
    return program.reportConflict(a, b, "'{}' has another precision in the {} shader than in the {} shader");
  }
  const Inst& first = (*a.module)[a.global];
  const Inst& second = (*b.module)[b.global];
  if (first.valueCount != 0 && second.valueCount != 0 &&
      !haveSameValue(*a.module, first.value(0), *b.module, second.value(0))) {
    program.reportConflict(a, b, "'{}' is initialized to another value in the {} shader than in the {} shader");
  }
}

void checkPair(const Program& program, const Name& name, const Name& earlier) {
  const Global& a = *name.global;
  const Global& b = *earlier.global;
  if (name.isOfMember || earlier.isOfMember) {
    if (name.isOfMember == earlier.isOfMember && a.name == b.name) return;
    return program.reportConflict(a, b, "'{3}' is not in the same block in the {1} and the {2} shader", name.key.text);
  }
  for (const auto& [kind, spelling] : kSharedNumbers) {
    if (!contradict(a.decorations, b.decorations, kind)) continue;
    return program.reportConflict(a, b, "'{0}' has the {3} {4} in the {1} shader, but {5} in the {2} shader", spelling,
                                  a.number(kind), b.number(kind));
  }
  if (a.block != nullptr) {
    checkBlocks(program, a, b);
  } else {
    checkLooseUniforms(program, a, b);
  }
}

void checkNamesakes(const Program& program, std::span<const Name> namesakes) {
  const uint32_t errors = program.diagnostics.errorCount();
  for (size_t i = 1; i < namesakes.size(); ++i) {
    for (size_t earlier = 0; earlier < i && errors == program.diagnostics.errorCount(); ++earlier) {
      checkPair(program, namesakes[i], namesakes[earlier]);
    }
  }
}

}  // namespace

void checkUniforms(const Program& program) {
  List<Name> names(program.arena);
  List<Extent> extents(program.arena);
  for (const Shader& shader : program.shaders) {
    for (const Global& global : shader.globals) {
      const bool isBlock = global.storage == StorageClass::Uniform || global.storage == StorageClass::StorageBuffer;
      if (global.isBuiltIn || !(isBlock || global.storage == StorageClass::UniformConstant)) continue;
      addExtent(extents, global);
      if (!global.has(ir::gl::kSubroutine)) addNames(names, global);
    }
  }
  std::ranges::stable_sort(names, {}, &Name::key);
  for (std::span<const Name> rest = names.span(); !rest.empty();) {
    const std::span<const Name> namesakes(rest.begin(), std::ranges::upper_bound(rest, rest[0].key, {}, &Name::key));
    checkNamesakes(program, namesakes);
    rest = rest.subspan(namesakes.size());
  }
  if (!program.diagnostics.hasErrors()) checkOverlaps(program, extents);
}

}  // namespace burnish::link::opengl
