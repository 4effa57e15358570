// A declaration of a later module becomes that of an earlier one if both are the same, names and decorations included.
// No two of one module become one, so variables stay apart. Entry points never share the contents of a variable that
// they share, unless its decorations say so.
#include "spirv/read/combine.h"

#include <algorithm>

#include "spirv/read/binary.h"
#include "support/id_table.h"

namespace burnish::spirv {
namespace {

// In the order of a module.
enum class Part : uint8_t {
  Features,
  Imports,
  MemoryModel,
  EntryPoints,
  Modes,
  Strings,
  Sources,
  Names,
  Decorations,
  Declarations,
  Functions,
  Count,
};

Part partBeforeFunctions(Op op) {
  switch (op) {
    case Op::Capability:
    case Op::Extension: return Part::Features;
    case Op::ExtInstImport: return Part::Imports;
    case Op::MemoryModel: return Part::MemoryModel;
    case Op::EntryPoint: return Part::EntryPoints;
    case Op::ExecutionMode:
    case Op::ExecutionModeId: return Part::Modes;
    case Op::String: return Part::Strings;
    case Op::Source:
    case Op::SourceContinued: return Part::Sources;
    case Op::Name:
    case Op::MemberName: return Part::Names;
    case Op::Decorate:
    case Op::DecorateId:
    case Op::DecorateString:
    case Op::MemberDecorate: return Part::Decorations;
    case Op::Line:
    case Op::Function: return Part::Functions;
    default: return Part::Declarations;
  }
}

class Combiner {
 public:
  explicit Combiner(Arena& arena) : arena_(arena) {
    for (uint32_t i = 0; i < indexOf(Part::Count); ++i) parts_.push(arena.make<List<uint32_t>>(List<uint32_t>(arena)));
  }

  void add(std::string_view bytes) {
    Binary binary(arena_, bytes);
    binary_ = &binary;
    version_ = binary.version();
    ++module_;
    ids_.clear();
    ids_.resize(binary.bound());
    forEachPart([&](const Instruction& inst, Part part) {
      if (isAnnotation(part)) ids_[inst[1]].annotations = arena_.make<Link>(&inst, ids_[inst[1]].annotations);
    });
    forEachPart([&](const Instruction& inst, Part part) {
      if (isDeclaration(part) && !isKnown(inst)) copy(inst, part);
    });
    forEachPart([&](const Instruction& inst, Part part) {
      const bool isSameInAll = part == Part::Features || part == Part::MemoryModel || part == Part::Sources;
      if (isDeclaration(part) || (isSameInAll && module_ > 1) || (isAnnotation(part) && ids_[inst[1]].isShared)) return;
      copy(inst, part);
    });
  }

  std::span<const uint32_t> finish() {
    List<uint32_t> words(arena_);
    words.append(Literals{kMagic, indexOf(version_), 0, bound_, 0});
    for (const List<uint32_t>* part : parts_) words.append(part->span());
    return words.span();
  }

 private:
  struct Link {
    const Instruction* inst;
    Link* next;
  };

  struct OldId {
    uint32_t now = 0;
    bool isShared = false;
    Link* annotations = nullptr;
  };

  struct Declared {
    std::span<const uint32_t> key;
    uint32_t id;
    uint32_t lastModule;
  };

  static bool isAnnotation(Part part) { return part == Part::Names || part == Part::Decorations; }
  static bool isDeclaration(Part part) {
    return part == Part::Imports || part == Part::Strings || part == Part::Declarations;
  }

  template <typename Visit>
  void forEachPart(const Visit& visit) const {
    Part part = Part::Features;
    for (const Instruction& inst : binary_->instructions()) {
      if (part != Part::Functions) part = partBeforeFunctions(inst.op);
      visit(inst, part);
    }
  }

  uint32_t newIdOf(uint32_t id) {
    if (ids_[id].now == 0) ids_[id].now = bound_++;
    return ids_[id].now;
  }

  void copy(const Instruction& inst, Part part) {
    const std::span<const bool> isId = binary_->findIds(inst);
    for (uint32_t at = 0; at < inst.count; ++at) parts_[indexOf(part)]->push(isId[at] ? newIdOf(inst[at]) : inst[at]);
  }

  // An id that is not declared yet makes the key unlike any of another module.
  void addToKey(List<uint32_t>& key, const Instruction& inst, uint32_t self) {
    const std::span<const bool> isId = binary_->findIds(inst);
    for (uint32_t at = 0; at < inst.count; ++at) {
      if (!isId[at]) {
        key.push(inst[at]);
      } else if (inst[at] != self) {
        key.push(ids_[inst[at]].now != 0 ? ids_[inst[at]].now : ~module_);
      }
    }
  }

  bool isKnown(const Instruction& inst) {
    const uint32_t id = inst[inst.firstOperand - 1U];
    if (inst.op == Op::TypeForwardPointer || ids_[id].now != 0) return false;
    List<uint32_t> key(arena_);
    addToKey(key, inst, id);
    for (const Link* link = ids_[id].annotations; link != nullptr; link = link->next) addToKey(key, *link->inst, id);
    Declared*& known = known_.place(hashOf(Op::None, TypeId::Void, {}, key.span()), [&](const Declared* other) {
      return other->lastModule != module_ && std::ranges::equal(other->key, key);
    });
    if (known == nullptr) {
      known = arena_.make<Declared>(key.span(), newIdOf(id), module_);
      return false;
    }
    known->lastModule = module_;
    ids_[id].now = known->id;
    ids_[id].isShared = true;
    return true;
  }

  Arena& arena_;
  List<List<uint32_t>*> parts_{arena_};
  IdTable<Declared*> known_{arena_};
  SpirvVersion version_ = SpirvVersion::V1_0;
  uint32_t bound_ = 1;

  uint32_t module_ = 0;  // The one that is being added, from one.
  Binary* binary_ = nullptr;
  List<OldId> ids_{arena_};
};

}  // namespace

std::span<const uint32_t> combineModules(Arena& arena, std::span<const std::string_view> modules) {
  Combiner combiner(arena);
  for (const std::string_view bytes : modules) combiner.add(bytes);
  return combiner.finish();
}

}  // namespace burnish::spirv
