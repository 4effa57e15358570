#include "glsl/front/program/join.h"

#include <algorithm>
#include <array>
#include <bit>

#include "glsl/front/declare/array_sizes.h"

namespace burnish::glsl {
namespace {

// The layout that one unit may leave to another. The rest must be written alike, or is compared once it is settled.
constexpr LayoutMask kLeftToOthers =
    layoutMask(LayoutId::Location, LayoutId::Component, LayoutId::Index, LayoutId::Binding, LayoutId::Set,
               LayoutId::Offset, LayoutId::XfbOffset, LayoutId::XfbStride);
constexpr LayoutMask kComparedWhenSettled =
    layoutMask(LayoutId::Packing, LayoutId::RowMajor, LayoutId::Stream, LayoutId::XfbBuffer);

// Variables and members of anonymous blocks are known by their names, and blocks by their names and storage.
class GlobalsByName {
 public:
  explicit GlobalsByName(Arena& arena) : arena_(arena), table_(arena) {}

  void add(InterfaceVariable& variable) {
    forEachKey(variable, [&](const Row& row) {
      if (const Row*& slot = slotOf(row.key); slot == nullptr) slot = arena_.make<Row>(row);
    });
  }

  // The earlier and the later bearer of the first of `variable`'s names that is taken, or nulls. A block's name is
  // first.
  std::pair<InterfaceVariable*, InterfaceVariable*> findNamesakes(InterfaceVariable& variable) {
    std::pair<InterfaceVariable*, InterfaceVariable*> found;
    forEachKey(variable, [&](const Row& row) {
      if (found.first == nullptr && slotOf(row.key) != nullptr) found = {slotOf(row.key)->variable, row.variable};
    });
    return found;
  }

 private:
  struct Row {
    uint64_t key;
    InterfaceVariable* variable;
  };

  template <typename Visit>
  static void forEachKey(InterfaceVariable& variable, const Visit& visit) {
    if (variable.block == nullptr) return visit(Row{indexOf(variable.name), &variable});
    visit(Row{uint64_t{indexOf(variable.qualifiers.storage)} << 32 | indexOf(variable.block->name), &variable});
    if (variable.name != NameId::None) return;
    for (InterfaceVariable& member : variable.block->members) visit(Row{indexOf(member.name), &member});
  }

  const Row*& slotOf(uint64_t key) {
    return table_.place(mixHash(static_cast<uint32_t>(key >> 32) << 24, static_cast<uint32_t>(key)),
                        [key](const Row* row) { return row->key == key; });
  }

  Arena& arena_;
  IdTable<const Row*> table_;
};

template <typename... Args>
bool conflict(const Interface& interface, const InterfaceVariable& variable, const InterfaceVariable& other,
              const char* pattern, Args... args) {
  const NameId name = variable.block != nullptr ? variable.block->name : variable.name;
  interface.error(variable.where, pattern, interface.text(name), args...);
  interface.diagnostics.note(other.where, "the other declaration is here");
  return false;
}

// What one unit redeclares, every unit that uses it must redeclare.
bool checkRedeclarations(const Interface& interface, const InterfaceVariable& a, const InterfaceVariable& b) {
  if (a.isRedeclared == b.isRedeclared) return true;
  const InterfaceVariable& redeclared = a.isRedeclared ? a : b;
  const InterfaceVariable& plain = a.isRedeclared ? b : a;
  const bool matters = redeclared.block != nullptr || redeclared.builtIn == BuiltIn::FragCoord ||
                       (redeclared.builtIn == BuiltIn::FragDepth && redeclared.qualifiers.layout != nullptr);
  if (!matters || !isUsed(plain)) return true;
  return conflict(interface, plain, redeclared,
                  "'{}' is redeclared in another source, so this one must redeclare it too");
}

// A built-in variable that one of the units does not redeclare takes its qualifiers from the other.
bool isLeftToOneUnit(const InterfaceVariable& a, const InterfaceVariable& b) {
  return a.isBuiltIn() && !(a.isRedeclared && b.isRedeclared);
}

bool joinLayouts(const Interface& interface, InterfaceVariable& kept, const InterfaceVariable& other) {
  Layout joined = layoutOf(kept.qualifiers);
  const Layout& added = layoutOf(other.qualifiers);
  const LayoutMask optional = isLeftToOneUnit(kept, other) ? ~LayoutMask{0}
                              : kept.parent != nullptr     ? 0
                                                           : kLeftToOthers;
  for (LayoutMask ids = (joined.present | added.present) & ~kComparedWhenSettled; ids != 0; ids &= ids - 1) {
    const auto id = firstOf(ids);
    const bool isInBoth = joined.has(id) && added.has(id);
    if (isInBoth ? joined[id] != added[id] : (optional & layoutMask(id)) == 0) {
      return conflict(interface, other, kept, "the sources disagree about '{1}' of '{0}'",
                      spell(added.has(id) ? added : joined, id));
    }
    if (added.has(id)) joined.set(id, added[id]);
  }
  if (added.present != 0) kept.qualifiers.layout = interface.arena.make<Layout>(joined);
  return true;
}

bool joinQualifiers(const Interface& interface, InterfaceVariable& kept, const InterfaceVariable& other) {
  if (kept.qualifiers.storage != other.qualifiers.storage) {
    return conflict(interface, other, kept, "'{}' has another storage qualifier in another source");
  }
  const uint32_t mayDiffer =
      isLeftToOneUnit(kept, other) ? ~0U : Qualifier::Precise | Qualifier::Smooth | Qualifier::NonUniform;
  if (const uint32_t bits = (kept.qualifiers.bits ^ other.qualifiers.bits) & ~mayDiffer) {
    return conflict(interface, other, kept, "'{}' is '{}' in only some of the sources", spellQualifier(bits));
  }
  if (kept.stream != other.stream || kept.xfbBuffer != other.xfbBuffer) {
    return conflict(interface, other, kept, "'{}' has another stream or xfb_buffer in another source");
  }
  kept.qualifiers.bits |= other.qualifiers.bits;
  kept.qualifiers.precision = std::max(kept.qualifiers.precision, other.qualifiers.precision);
  return joinLayouts(interface, kept, other);
}

bool joinTypes(const Interface& interface, InterfaceVariable& kept, const InterfaceVariable& other) {
  Module& module = interface.module;
  const TypeId added = other.block != nullptr ? shader::withElement(module, other.type, kept.block->type) : other.type;
  const TypeId type = commonType(module.types, kept.type, added);
  const bool oneGrows = (kept.sizing == Sizing::Runtime) != (other.sizing == Sizing::Runtime);
  if (type == TypeId::None || (oneGrows && kept.parent != nullptr)) {
    return conflict(interface, other, kept, "'{}' is a '{}' here, which differs from the '{}' of another source",
                    typeText(module, added), typeText(module, kept.type));
  }
  kept.indexBound = std::max(kept.indexBound, other.indexBound);
  if (module.types.kindOf(type) == TypeKind::Array) {
    setSize(interface, kept, type, other.where);
  } else if (other.sizing == Sizing::Runtime) {
    kept.sizing = Sizing::Runtime;
  }
  return true;
}

bool joinVariables(Interface& interface, InterfaceVariable& kept, InterfaceVariable& other);

bool joinBlocks(Interface& interface, InterfaceVariable& kept, InterfaceVariable& other) {
  InterfaceBlock& block = *kept.block;
  const InterfaceBlock& added = *other.block;
  const bool mayBeRenamed = isResource(kept.qualifiers.storage) && kept.name != NameId::None;
  if (mayBeRenamed ? other.name == NameId::None : kept.name != other.name) {
    return conflict(interface, other, kept, "the block '{}' has another instance name in another source");
  }
  const bool areBothWritten = !block.isBuiltIn || (kept.isRedeclared && other.isRedeclared);
  const auto areAlike = [&](const InterfaceVariable& a, const InterfaceVariable& b) {
    return a.name == b.name &&
           (!areBothWritten || (a.isRedeclared == b.isRedeclared && a.memberIndex == b.memberIndex));
  };
  if (!std::ranges::equal(block.members, added.members, areAlike)) {
    return conflict(interface, other, kept, "the block '{}' has other members in another source");
  }
  for (size_t i = 0; i < block.members.size(); ++i) {
    InterfaceVariable& member = block.members[i];
    const auto isRowMajor = [](const InterfaceVariable& each) {
      return each.parent->rules.with(layoutOf(each.qualifiers)).rowMajor;
    };
    if (block.rules.packing != added.rules.packing ||
        (isRowMajor(member) != isRowMajor(added.members[i]) && interface.survey.factsOf(member.type).hasMatrix)) {
      return conflict(interface, other, kept, "the block '{}' has another layout in another source");
    }
    if (other.isRedeclared) member.memberIndex = added.members[i].memberIndex;
    if (!joinVariables(interface, member, added.members[i])) return false;
  }
  return true;
}

bool joinVariables(Interface& interface, InterfaceVariable& kept, InterfaceVariable& other) {
  if (kept.parent == nullptr && !checkRedeclarations(interface, kept, other)) return false;
  if (!joinQualifiers(interface, kept, other) || !joinTypes(interface, kept, other)) return false;
  if (kept.block != nullptr && !joinBlocks(interface, kept, other)) return false;
  if (other.initializer != ValueId::None) {
    if (kept.initializer != ValueId::None && kept.initializer != other.initializer) {
      return conflict(interface, other, kept, "'{}' is initialized to another value in another source");
    }
    kept.initializer = other.initializer;
  }
  if (kept.counterOffset != other.counterOffset) {
    return conflict(interface, other, kept, "'{}' has another offset in another source");
  }
  kept.isWritten |= other.isWritten;
  kept.isRestated |= other.isRestated;
  kept.hasImplicitSize &= other.hasImplicitSize;
  kept.isMentioned |= other.isMentioned;
  kept.isRedeclared |= other.isRedeclared;
  kept.slot = std::min(kept.slot, other.slot);
  other.sameAs = &kept;
  return true;
}

void adopt(Interface& interface, Interface& other, InterfaceVariable& variable) {
  interface.variables.push(&variable);
  if (variable.isBuiltIn()) interface.builtIns.push(&variable);
  if (variable.block != nullptr && !variable.block->isBuiltIn) interface.blocks.defined.push(variable.block);
  for (size_t i = 0; variable.block != nullptr && i < std::size(interface.builtInBlocks); ++i) {
    if (variable.block == other.builtInBlocks[i]) interface.builtInBlocks[i] = variable.block;
  }

  for (uint8_t i = 0; Single{i} != Single::Count; ++i) {
    if (other.singles.find(Single{i}) == &variable) {
      interface.singles.declare(Single{i}, variable, "variable or block of this kind");
    }
  }
  const Storage storage = variable.qualifiers.storage;
  if (!isVarying(storage) && !isResource(storage) && hasLocation(variable)) interface.rayLocations.declare(variable);
}

// The units share its types already, so its definitions must only agree.
void joinReference(Interface& interface, InterfaceBlock& added) {
  const InterfaceBlock* kept = interface.blocks.find(added.reference);
  if (kept == nullptr || kept->members.empty()) {
    interface.blocks.defined.push(&added);
    interface.blocks.enterType(added.reference, added);
    return;
  }
  const auto areAlike = [&](const InterfaceVariable& a, const InterfaceVariable& b) {
    const auto placeOf = [](const InterfaceVariable& member) {
      const Layout& layout = layoutOf(member.qualifiers);
      const uint32_t align = layoutOf(member.parent->qualifiers).valueOr(LayoutId::Align, 1);
      return std::array{layout.valueOr(LayoutId::Offset, InterfaceVariable::kNone),
                        layout.valueOr(LayoutId::Align, align), indexOf(member.parent->rules.with(layout).rowMajor),
                        member.qualifiers.bits, member.sizing == Sizing::Implicit ? member.indexBound : 0};
    };
    return a.name == b.name && a.type == b.type && placeOf(a) == placeOf(b);
  };
  if (kept->alignment != added.alignment || kept->rules.packing != added.rules.packing ||
      !std::ranges::equal(kept->members, added.members, areAlike)) {
    interface.error(added.where, "'{}' is defined differently in another source", interface.text(added.name));
    interface.diagnostics.note(kept->where, "the other definition is here");
  }
}

void follow(InterfaceVariable& variable) {
  InterfaceVariable* kept = variable.sameAs;
  variable = *kept;
  variable.sameAs = kept;
}

}  // namespace

void joinInterfaces(std::span<Unit* const> units) {
  Interface& interface = units[0]->interface;
  GlobalsByName known(interface.arena);
  uint32_t knownCount = 0;
  for (Unit* unit : units.subspan(1)) {
    Interface& other = unit->interface;
    for (; knownCount < interface.variables.size(); ++knownCount) known.add(*interface.variables[knownCount]);
    for (InterfaceVariable* variable : other.variables) {
      const auto [earlier, later] = known.findNamesakes(*variable);
      if (earlier == nullptr) {
        adopt(interface, other, *variable);
      } else if (earlier->parent == nullptr && later->parent == nullptr) {
        joinVariables(interface, *earlier, *later);
      } else {
        conflict(interface, *later, *earlier, "'{}' is not in the same block in every source");
      }
    }
    for (InterfaceBlock* block : other.blocks.defined) {
      if (block->reference != TypeId::None) joinReference(interface, *block);
    }
    interface.outputsAreInvariant |= other.outputsAreInvariant;
    interface.lacksBindings |= other.lacksBindings;
    interface.feedback.absorb(other.feedback);
    interface.stage.absorb(other.stage);
  }
  sizeAllByStage(interface);
}

void followAbsorber(Interface& interface) {
  for (InterfaceVariable* variable : interface.variables) {
    if (variable->sameAs == nullptr) continue;
    if (const InterfaceBlock* block = variable->block) {
      interface.types.redefineStruct(block->type, interface.types.structOf(variable->sameAs->block->type));
      std::ranges::for_each(block->members, follow);
    }
    follow(*variable);
  }
}

}  // namespace burnish::glsl
