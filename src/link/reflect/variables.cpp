// The variables of each module, and one list of them for the pipeline.

#include <algorithm>
#include <tuple>

#include "ir/opengl.h"
#include "ir/spec_defaults.h"
#include "link/reflect/activity.h"
#include "shader/sizes.h"

namespace burnish::link::reflect {
namespace {

// Of all variables together: each one repeats the members of its type.
constexpr uint32_t kMostMembers = 1 << 18;

constexpr std::pair<Decoration, uint32_t Numbers::*> kNumbers[] = {
    {Decoration::Location, &Numbers::location},
    {Decoration::Component, &Numbers::component},
    {Decoration::Index, &Numbers::index},
    {Decoration::DescriptorSet, &Numbers::set},
    {Decoration::Binding, &Numbers::binding},
    {Decoration::InputAttachmentIndex, &Numbers::inputAttachment},
    {Decoration::SpecId, &Numbers::constantId},
    {Decoration::Offset, &Numbers::offset},
    {Decoration::MatrixStride, &Numbers::matrixStride},
};

Numbers numbersOf(ir::Decorations decorations) {
  Numbers numbers;
  for (const auto& [kind, field] : kNumbers) numbers.*field = decorationOr(decorations, kind, kAbsent);
  numbers.isRowMajor = numbers.matrixStride != kAbsent && hasDecoration(decorations, Decoration::RowMajor);
  return numbers;
}

class Describer {
 public:
  Describer(Module& module, TypeNamer namer, Diagnostics& diagnostics, List<Variable>& variables)
      : module_(module), types_(module.types), namer_(namer), diagnostics_(diagnostics), variables_(variables) {}

  void run() {
    if (module_.openGl != nullptr) {
      for (const ir::gl::Declared& declared : module_.openGl->declared) layouts_[declared.global] = &declared.laidOut;
    }
    ValueMap<bool> isKept(module_);
    for (const ValueId root : module_.roots) isKept[root] = true;
    std::span<const Access> accesses = findAccesses(module_);
    List<opt::ElementUse::Path> paths(module_.arena);
    for (uint32_t i = 1, end = module_.bound(); i < end; ++i) {
      const ValueId id{i};
      for (paths.clear(); !accesses.empty() && accesses[0].variable == id; accesses = accesses.subspan(1)) {
        paths.push(accesses[0].path);
      }
      if (module_[id].op == Op::SpecConstant) addConstant(id);
      if (module_[id].op == Op::Variable && (isKept.get(id) || !paths.empty())) addGlobal(id, paths.span());
    }
    // Describing one may add another.
    for (uint32_t i = 0; i < referenced_.size(); ++i) addReference(referenced_[i]);
  }

 private:
  Variable start(Kind kind, const ir::Symbol& symbol) const {
    return {.kind = kind, .stage = module_.entry.stage, .name = symbol.name, .numbers = numbersOf(symbol.decorations)};
  }

  void addGlobal(ValueId global, std::span<const opt::ElementUse::Path> paths) {
    const Kind kind = shader::kindOfGlobal(module_, global);
    if (kind == Kind::Member) return;
    Variable variable = start(kind, module_.symbolOf(global));
    const TypeId type = pointeeOf(module_, global);
    const TypeId element = describeArrays(variable, type, type);
    const TypeId* laidOut = layouts_.get(global);
    describeElement(variable, element, laidOut != nullptr && *laidOut != TypeId::None ? *laidOut : element);
    const bool isVarying = kind == Kind::Input || kind == Kind::Output;
    if (!isVarying && !variable.members.empty()) variable.numbers.size = endOfMembers(variable);
    markActive(module_.arena, variable, variable.stage, paths);
    variables_.push(variable);
  }

  void addConstant(ValueId id) {
    Variable variable = start(Kind::SpecializationConstant, module_.symbolOf(id));
    if (variable.numbers.constantId == kAbsent) return;
    const ValueId value = defaults_.of(id);
    const Scalar scalar = ir::scalarOf(module_.typeOf(id));
    variable.type = namer_(module_, module_.typeOf(id));
    variable.numbers.size = scalar == Scalar::Bool ? sizeof(uint32_t) : shader::scalarSizeOf(module_.typeOf(id));
    variable.numbers.defaultBits = isSigned(scalar) ? module_.integerOf(value) : module_.bitsOf(value);
    variable.defaultValue = isFloat(scalar)    ? module_.floatOf(value)
                            : isSigned(scalar) ? static_cast<double>(module_.integerOf(value))
                                               : static_cast<double>(module_.bitsOf(value));
    variable.users = 1U << indexOf(variable.stage);
    variables_.push(variable);
  }

  // Where a reference points is not known, so all of its block counts as used.
  void addReference(TypeId block) {
    Variable variable = start(Kind::BufferReference, {});
    describeElement(variable, block, block);
    variable.numbers.size = endOfMembers(variable);
    const opt::ElementUse::Path whole;
    markActive(module_.arena, variable, variable.stage, {&whole, 1});
    variables_.push(variable);
  }

  // `laidOut` has the shape of `type`, with strides and offsets. Returns its element.
  TypeId describeArrays(Variable& variable, TypeId type, TypeId laidOut) {
    List<Dimension> dimensions(module_.arena);
    for (; isArray(types_, type); type = types_[type].element, laidOut = types_[laidOut].element) {
      const ir::Type& array = types_[type];
      const uint32_t stride = types_[laidOut].stride;
      Dimension dimension = {array.count, stride != 0 ? stride : kAbsent};
      if (array.kind == TypeKind::Array && array.count == 0) {
        const ValueId length = defaults_.of(array.length);
        dimension.isSpecialized = true;
        if (module_[length].op == Op::Constant) dimension.length = static_cast<uint32_t>(module_.bitsOf(length));
      }
      dimensions.push(dimension);
    }
    variable.dimensions = dimensions.span();
    return laidOut;
  }

  // SPIR-V from other languages may point to what is no block.
  std::string_view nameOf(TypeId type) const {
    if (!types_.isPointer(type) || isStruct(types_, types_.pointeeOf(type))) return namer_(module_, type);
    return format(module_.arena, "{}*", namer_(module_, types_.pointeeOf(type)));
  }

  void describeElement(Variable& variable, TypeId type, TypeId laidOut) {
    type = innermostElement(types_, type);
    variable.type = nameOf(type);
    const TypeId pointee = types_.isPointer(type) ? types_.pointeeOf(type) : TypeId::None;
    if (isStruct(types_, pointee) && !std::exchange(isReferenced_[indexOf(pointee)], true)) referenced_.push(pointee);
    if (!isStruct(types_, type)) return;
    const std::span<const ir::Member> members = types_.structOf(type).members;
    memberCount_ += members.size();
    if (memberCount_ > kMostMembers) diagnostics_.fatal({}, "cannot reflect more than {} members", kMostMembers);
    variable.members = module_.arena.filled<Variable>(members.size());
    for (size_t i = 0; i < members.size(); ++i) {
      const ir::Member& placed = types_.structOf(laidOut).members[i];
      Variable& member = variable.members[i] = start(Kind::Member, {members[i].name, placed.decorations});
      const TypeId element = describeArrays(member, members[i].type, placed.type);
      describeElement(member, members[i].type, element);
      if (member.numbers.offset != kAbsent) member.numbers.size = sizeOf(member, element);
    }
  }

  static uint32_t endOfMembers(const Variable& variable) {
    uint32_t end = 0;
    for (const Variable& member : variable.members) {
      if (member.numbers.size == kAbsent) return kAbsent;
      end = std::max(end, member.numbers.offset + member.numbers.size);
    }
    return end;
  }

  // kAbsent for what has an offset but no layout: an output that transform feedback captures.
  uint32_t sizeOf(const Variable& member, TypeId element) const {
    if (!member.dimensions.empty()) {
      const Dimension& outer = member.dimensions[0];
      return outer.stride == kAbsent ? kAbsent : outer.length * outer.stride;
    }
    if (types_.isPointer(element)) return sizeof(uint64_t);
    if (types_.isParameterized(element) && types_[element].declaration == Op::TypeVector) {
      const uint32_t lanes = module_[module_.parametersOf(element)[1]].literal(0);
      return lanes * shader::scalarSizeOf(types_[element].element);
    }
    if (!isNumeric(element)) return endOfMembers(member);
    if (!isMatrix(element)) return rowsOf(element) * shader::scalarSizeOf(element);
    if (member.numbers.matrixStride == kAbsent) return kAbsent;
    return member.numbers.matrixStride * (member.numbers.isRowMajor ? rowsOf(element) : columnsOf(element));
  }

  Module& module_;
  const ir::Types& types_;
  TypeNamer namer_;
  Diagnostics& diagnostics_;
  List<Variable>& variables_;
  ir::SpecDefaults defaults_{module_};
  ValueMap<const TypeId*> layouts_{module_};
  std::span<bool> isReferenced_ = module_.arena.filled<bool>(types_.bound());  // By type.
  List<TypeId> referenced_{module_.arena};
  size_t memberCount_ = 0;
};

// Each stage may give a block an instance name of its own.
std::string_view identityOf(const Variable& variable) {
  const bool isBlock = variable.kind != Kind::Member && variable.kind != Kind::Uniform && !variable.members.empty();
  return isBlock ? variable.type : variable.name;
}

bool areDeclaredAlike(const Variable& a, const Variable& b) {
  return a.kind == b.kind && identityOf(a) == identityOf(b) && a.type == b.type && a.numbers == b.numbers &&
         std::ranges::equal(a.dimensions, b.dimensions) && std::ranges::equal(a.members, b.members, areDeclaredAlike);
}

// Inputs and outputs come first. Descriptors of all kinds are ordered by set and binding.
// Adding one to the component puts kAbsent before 0.
auto sortKey(const Variable& variable) {
  const Numbers& numbers = variable.numbers;
  const bool isVarying = variable.kind <= Kind::Output;
  const Kind group = isVarying || variable.kind >= Kind::PushConstants ? variable.kind : Kind::Sampler;
  return std::tuple(group, isVarying ? variable.stage : Stage::Vertex, numbers.set, numbers.binding, numbers.location,
                    numbers.component + 1, numbers.constantId, identityOf(variable));
}

}  // namespace

std::span<const Variable> describeVariables(std::span<Module* const> modules, TypeNamer namer,
                                            Diagnostics& diagnostics) {
  Arena& arena = modules[0]->arena;
  List<Variable> all(arena);
  for (Module* module : modules) Describer(*module, namer, diagnostics, all).run();
  std::ranges::stable_sort(all, {}, sortKey);

  List<Variable> merged(arena);
  uint32_t firstOfKey = 0;
  for (const Variable& variable : all) {
    if (!merged.empty() && sortKey(merged.back()) != sortKey(variable)) firstOfKey = merged.size();
    const std::span<Variable> candidates = merged.span(firstOfKey);
    const auto same = std::ranges::find_if(candidates, [&](const Variable& earlier) {
      return earlier.stage != variable.stage && areDeclaredAlike(earlier, variable);
    });
    if (same == candidates.end()) {
      merged.push(variable);
    } else {
      addActivity(arena, *same, variable);
    }
  }
  return merged.span();
}

}  // namespace burnish::link::reflect
