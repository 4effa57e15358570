#include <algorithm>

#include "opt/common.h"
#include "opt/specialize.h"
#include "shader/locations.h"
#include "shader/sizes.h"
#include "shader/variables.h"
#include "support/format.h"

namespace burnish::opt {
namespace {

class OverlapFinder {
 public:
  explicit OverlapFinder(Module& module)
      : module_(module), extents_(module.arena.filled<Extent>(types_.bound() - indexOf(TypeId::FirstInTable))) {}

  std::string_view run() {
    bool isAnySpecialized = false;
    for (uint32_t i = indexOf(TypeId::FirstInTable), end = i + extents_.size(); i < end; ++i) {
      if (!extentOf(static_cast<TypeId>(i)).isSpecialized) continue;
      isAnySpecialized = true;
      checkMemory(static_cast<TypeId>(i));
    }
    if (!isAnySpecialized) return {};
    checkLocations(StorageClass::Input);
    checkLocations(StorageClass::Output);
    return problem_;
  }

 private:
  static constexpr uint64_t kMost = UINT32_MAX;  // Sizes stop here, so that their products do not wrap.
  static constexpr uint32_t kAbsent = ir::Decoration::kNoLiteral;

  struct Extent {
    uint64_t bytes = 0;  // Of a matrix: nothing, since the member has its stride.
    uint64_t locations = 0;
    bool isSpecialized = false;
    bool isKnown = false;
  };

  // Of bytes or of locations. Two overlap only if they have a lane in common.
  struct Range {
    uint64_t begin;
    uint64_t size;
    uint32_t lanes;
    bool isSpecialized;
    std::string_view name;
  };

  Extent extentOf(TypeId type) {
    if (type < TypeId::FirstInTable) {
      return {isMatrix(type) ? 0 : shader::scalarSizeOf(type) * rowsOf(type), shader::locationsOfNumeric(type)};
    }
    Extent& extent = extents_[indexOf(type) - indexOf(TypeId::FirstInTable)];
    if (!extent.isKnown) extent = measure(types_[type]);
    extent = {std::min(extent.bytes, kMost), std::min(extent.locations, kMost), extent.isSpecialized, true};
    return extent;
  }

  Extent measure(const ir::Type& type) {
    if (type.kind == TypeKind::RuntimeArray) return extentOf(type.element);
    if (type.kind == TypeKind::Array || type.declaration == Op::TypeVectorIdEXT) {
      const bool isArrayType = type.kind == TypeKind::Array;
      const ValueId length = isArrayType ? type.length : module_[type.parameters].value(1);
      const Extent element = extentOf(type.element);
      const uint64_t count = shader::defaultLength(module_, defaults_, length);
      return {(count - 1) * (isArrayType ? type.stride : element.bytes) + element.bytes, count * element.locations,
              element.isSpecialized || module_.isSpecialized(length)};
    }
    if (type.kind != TypeKind::Struct) return {sizeof(uint64_t), 1};
    Extent whole;
    for (const ir::Member& member : type.structure->members) {
      const Extent part = extentOf(member.type);
      whole.bytes = std::max(whole.bytes, decorationOr(member.decorations, Decoration::Offset, 0) + bytesOf(member));
      whole.locations += part.locations;
      whole.isSpecialized |= part.isSpecialized;
    }
    return whole;
  }

  uint64_t bytesOf(const ir::Member& member) {
    const uint64_t bytes = extentOf(member.type).bytes;
    const TypeId matrix = innermostElement(types_, member.type);
    if (!isMatrix(matrix)) return bytes;
    const bool isRowMajor = hasDecoration(member.decorations, Decoration::RowMajor);
    const uint64_t vectors = isRowMajor ? rowsOf(matrix) : columnsOf(matrix);
    const uint64_t lanes = isRowMajor ? columnsOf(matrix) : rowsOf(matrix);
    return bytes + (vectors - 1) * decorationOr(member.decorations, Decoration::MatrixStride, 0) +
           lanes * bitsOf(scalarOf(matrix)) / 8;
  }

  void checkMemory(TypeId type) {
    const ir::Type& info = types_[type];
    if (isArray(types_, type) && info.stride != 0 && extentOf(info.element).bytes > info.stride) {
      problem_ =
          format(module_.arena, "the specialization constants make an array's elements larger than its stride, {}",
                 info.stride);
    }
    if (info.kind != TypeKind::Struct) return;
    for (const ir::Member& member : info.structure->members) {
      const uint32_t offset = decorationOr(member.decorations, Decoration::Offset, kAbsent);
      if (offset != kAbsent)
        ranges_.push({offset, bytesOf(member), 1, extentOf(member.type).isSpecialized, member.name});
    }
    sweep("offset");
  }

  // Returns the location after it.
  uint64_t addVarying(TypeId type, std::string_view name, ir::Decorations decorations, uint64_t location) {
    const uint32_t first = decorationOr(decorations, Decoration::Component, 0) % shader::kComponents;
    uint32_t lanes = shader::componentMaskOf(types_, type, first) & shader::kAllComponents;
    if (decorationOr(decorations, Decoration::Index, 0) != 0) lanes <<= shader::kComponents;
    const Extent extent = extentOf(type);
    ranges_.push({location, extent.locations, lanes, extent.isSpecialized, name});
    return location + extent.locations;
  }

  void checkLocations(StorageClass storage) {
    for (uint32_t i = 1, bound = module_.bound(); i < bound; ++i) {
      const auto id = static_cast<ValueId>(i);
      if (module_[id].op != Op::Variable || storageOf(module_, id) != storage) continue;
      const ir::Symbol& symbol = module_.symbolOf(id);
      TypeId type = pointeeOf(module_, id);
      if (isArray(types_, type) && shader::hasAnElementAVertex(module_, id)) type = types_.partType(type);
      uint64_t next = decorationOr(symbol.decorations, Decoration::Location, kAbsent);
      if (!isStruct(types_, type)) {
        if (next != kAbsent) addVarying(type, symbol.name, symbol.decorations, next);
        continue;
      }
      for (const ir::Member& member : types_.structOf(type).members) {
        const ir::Decoration* own = findDecoration(member.decorations, Decoration::Location);
        if (own != nullptr) next = own->literal;
        if (next != kAbsent) next = addVarying(member.type, member.name, member.decorations, next);
      }
    }
    sweep("location");
  }

  // Empties ranges_.
  void sweep(const char* unit) {
    constexpr uint32_t kLanes = 8;
    std::ranges::stable_sort(ranges_, [](const Range& a, const Range& b) { return a.begin < b.begin; });
    const Range* latest[kLanes] = {};
    for (const Range& range : ranges_) {
      for (uint32_t lane = 0; lane < kLanes; ++lane) {
        if ((range.lanes >> lane & 1) == 0) continue;
        const Range* before = std::exchange(latest[lane], &range);
        if (before == nullptr || !before->isSpecialized || before->begin + before->size <= range.begin) continue;
        if (!problem_.empty()) continue;
        problem_ =
            format(module_.arena, "the specialization constants make {} overlap {} at {} {}, which does not move",
                   quoted(before->name, "an array"), quoted(range.name, "what is"), unit, range.begin);
      }
    }
    ranges_.clear();
  }

  std::string_view quoted(std::string_view name, std::string_view ifEmpty) {
    return name.empty() ? ifEmpty : format(module_.arena, "'{}'", name);
  }

  Module& module_;
  const ir::Types& types_ = module_.types;
  ir::SpecDefaults defaults_{module_};
  std::span<Extent> extents_;  // Of the types in the table.
  List<Range> ranges_{module_.arena};
  std::string_view problem_;
};

}  // namespace

std::string_view findSpecializedOverlap(Module& module) {
  return OverlapFinder(module).run();
}

}  // namespace burnish::opt
