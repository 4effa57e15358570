#include "glsl/language/builtin_table.h"
#include "glsl/language/layout_ids.h"
#include "glsl/language/type_names.h"
#include "glsl/language/type_queries.h"
#include "glsl/write/passes.h"
#include "ir/opengl.h"
#include "legalize/passes.h"
#include "shader/sizes.h"

namespace burnish::glsl::write {
namespace {

void removeDecoration(List<ir::Decoration>& decorations, Decoration kind) {
  const auto* end =
      std::remove_if(decorations.begin(), decorations.end(), [kind](ir::Decoration each) { return each.kind == kind; });
  decorations.truncate(static_cast<uint32_t>(end - decorations.begin()));
}

bool holdsIntegers(const Module& module, TypeId type) {
  return findPart(module.types, type, [](TypeId part) { return scalarOf(part) != Scalar::F32; }) != TypeId::None;
}

// Whether it is an array or a struct with another one inside.
bool nestsAggregates(const Module& module, TypeId type) {
  if (isArray(module.types, type)) return !isNumeric(module.types[type].element);
  return isStruct(module.types, type) &&
         std::ranges::any_of(module.types.structOf(type).members,
                             [](const ir::Member& member) { return !isNumeric(member.type); });
}

class InterfaceTranslator {
 public:
  explicit InterfaceTranslator(Legalizing& shader)
      : shader_(shader), module_(shader.module), dialect_(shader.dialect) {}

  void translate(ValueId global) {
    const StorageClass storage = storageOf(module_, global);
    if (storage == StorageClass::Private || storage == StorageClass::Workgroup) return;
    dialect_.loc = module_[global].loc;
    ir::Symbol symbol = module_.symbolOf(global);
    DecorationList decorations(module_.arena);
    decorations.append(symbol.decorations);
    if (isVaryingClass(storage)) assignInMain(module_, global);
    if (hasDecoration(symbol.decorations, Decoration::BuiltIn)) {
      translateBuiltIn(global, symbol, decorations);
    } else if (isVaryingClass(storage) && isBlockType(module_.types, legalize::elementTypeOf(module_, global))) {
      translateBuiltInBlock(global, symbol, decorations);
    } else {
      shader_.bound.push({global, numbersOf(global)});
      if (isVaryingClass(storage)) {
        translateVarying(global, symbol, decorations);
      } else {
        translateResource(global, decorations, shader_.bound.back().numbers);
        if (!dialect_.has(kInstanceNames)) moveInstanceNameToMembers(global, symbol);
      }
    }
    module_.setSymbol(global, {symbol.name, decorations.span()});
  }

 private:
  using DecorationList = List<ir::Decoration>;

  WrittenName numbersOf(ValueId global) const {
    const auto numberOf = [&](ValueId variable, Decoration kind) {
      if (variable == ValueId::None) return WrittenName::kAbsent;
      return decorationOr(module_.symbolOf(variable).decorations, kind, WrittenName::kAbsent);
    };
    const legalize::Origin* made = shader_.origins.get(global);
    const auto [resource, sampler, member] = made != nullptr ? *made : legalize::Origin{global};
    WrittenName numbers = {.set = numberOf(resource, Decoration::DescriptorSet),
                           .binding = numberOf(resource, Decoration::Binding),
                           .samplerSet = numberOf(sampler, Decoration::DescriptorSet),
                           .samplerBinding = numberOf(sampler, Decoration::Binding)};
    if (member != nullptr) numbers.offset = decorationOr(member->decorations, Decoration::Offset, WrittenName::kAbsent);
    const bool isInput = storageOf(module_, global) == StorageClass::Input;
    (isInput ? numbers.inputLocation : numbers.outputLocation) = numberOf(resource, Decoration::Location);
    return numbers;
  }

  // gl_VertexID includes the draw's base, but gl_InstanceID does not.
  std::string_view nameOfInstanceIndex() {
    dialect_.needsBaseInstance = !dialect_.language.atLeast(460, kNever);
    return format(module_.arena, "(gl_InstanceID + {})",
                  dialect_.needsBaseInstance ? kBaseInstance : "gl_BaseInstance");
  }

  std::string_view nameOfBuiltIn(spv::BuiltIn builtIn, ValueId global) {
    const TypeId type = pointeeOf(module_, global);
    std::string_view name;
    if (builtIn == spv::BuiltIn::VertexIndex || builtIn == spv::BuiltIn::InstanceIndex) {
      const bool isVertex = builtIn == spv::BuiltIn::VertexIndex;
      name = isVertex ? "gl_VertexID" : nameOfInstanceIndex();
      dialect_.need(since(isVertex ? 130 : 140, 300), isVertex ? "'gl_VertexIndex'" : "'gl_InstanceIndex'");
      return type == TypeId::Int ? name : format(module_.arena, "uint({})", name);
    }
    if (builtIn == spv::BuiltIn::BaseVertex) {
      dialect_.language.diagnostics.warning(
          dialect_.loc, "in a draw without indices, 'gl_BaseVertex' is 0 in OpenGL and the first vertex in Vulkan");
    }
    if (builtIn == spv::BuiltIn::FragDepth && dialect_.needsCountedLoops) dialect_.refuse("'gl_FragDepth'");
    const Storage direction = storageOf(module_, global) == StorageClass::Input ? Storage::In : Storage::Out;
    const std::span<const Named<const BuiltInRow*>> rows = builtInRowsOf(module_.arena, builtIn);
    for (const bool mayEnable : {false, true}) {
      for (const auto& [spelling, row] : rows) {
        const bool isOfVertex = builtIn <= spv::BuiltIn::CullDistance;
        if (!dialect_.language.inStage(row->availability.stages) || (row->storage != direction && !isOfVertex))
          continue;
        // These are not the subgroups of GL_KHR_shader_subgroup, and their masks are no uvec4.
        const bool isOfBallot = row->availability.extensions[0] == Extension::ARB_shader_ballot;
        if (isOfBallot && (spelling != module_.symbolOf(global).name || row->type != type)) continue;
        name = spelling;
        if (mayEnable ? !dialect_.obtain(row->availability) : !dialect_.has(row->availability)) continue;
        if (row->type == innermostElement(module_.types, type)) return name;
        if (direction == Storage::Out || !isNumeric(type)) break;
        return format(module_.arena, "{}({})", typeText(module_, type), name);
      }
    }
    dialect_.refuse(name.empty() ? format(module_.arena, "SPIR-V's built-in variable {}", indexOf(builtIn))
                                 : format(module_.arena, "'{}'", name));
  }

  void translateBuiltIn(ValueId global, ir::Symbol& symbol, DecorationList& decorations) {
    const auto builtIn = builtInNamedBy(decorations.span());
    if (legalize::isPerVertex(module_, global) && builtIn <= spv::BuiltIn::CullDistance) {
      dialect_.refuse("a built-in array outside 'gl_PerVertex'");
    }
    if (hasDecoration(decorations.span(), Decoration::Offset)) {
      dialect_.refuse("transform feedback of a built-in variable");
    }
    symbol.name = nameOfBuiltIn(builtIn, global);
    removeDecoration(decorations, Decoration::Flat);
    if (builtIn == spv::BuiltIn::ClipDistance || builtIn == spv::BuiltIn::CullDistance) {
      decorations.push({ir::gl::kRedeclared});
    }
  }

  // gl_in or gl_out. It is redeclared, with the members in use, where one of them needs its size or is invariant.
  void translateBuiltInBlock(ValueId global, ir::Symbol& symbol, DecorationList& decorations) {
    const bool isInput = storageOf(module_, global) == StorageClass::Input;
    const VertexUse use = isInput ? shader_.vertexInputs : shader_.vertexOutputs;
    bool isRedeclared = use.needsSizes;
    const TypeId type = legalize::elementTypeOf(module_, global);
    const ir::Struct& block = module_.types.structOf(type);
    const std::span<ir::Member> members = module_.arena.copy(block.members);
    for (ir::Member& member : members) {
      const ir::Decoration* builtIn = findDecoration(member.decorations, Decoration::BuiltIn);
      for (const BuiltInMember& known : membersOf(BuiltInBlockKind::OutputVertex)) {
        if (builtIn != nullptr && indexOf(known.row.builtIn) == builtIn->literal) member.name = known.name;
      }
      if ((use.members >> (&member - members.data()) % 32 & 1) == 0) continue;
      if (decorationOr(member.decorations, Decoration::BuiltIn, 0) > indexOf(spv::BuiltIn::CullDistance)) {
        dialect_.refuse("a vendor's member of 'gl_PerVertex'");
      }
      isRedeclared |= !isInput && hasDecoration(member.decorations, Decoration::Invariant);
      member.decorations = joined(module_.arena, member.decorations, {{ir::gl::kRedeclared}});
    }
    if (isRedeclared) {
      decorations.push({ir::gl::kRedeclared});
      decorations.push({ir::gl::kImplicitSize});
    }
    module_.types.redefineStruct(type, {"gl_PerVertex", members, block.decorations});
    symbol.name = isInput ? "gl_in" : "gl_out";
  }

  void translateVarying(ValueId global, ir::Symbol& symbol, DecorationList& decorations) {
    const Stage stage = module_.entry.stage;
    const TypeId type = pointeeOf(module_, global);
    const bool isInput = storageOf(module_, global) == StorageClass::Input;
    const bool facesApplication = stage == (isInput ? Stage::Vertex : Stage::Fragment);
    const uint32_t location = decorationOr(symbol.decorations, Decoration::Location, WrittenName::kAbsent);
    // The first versions want it on both sides, and the later ones on the output alone.
    if (isInput && (facesApplication || !dialect_.isLegacy())) removeDecoration(decorations, Decoration::Invariant);
    if (legalize::isPerVertex(module_, global)) decorations.push({ir::gl::kImplicitSize});
    if (holdsIntegers(module_, type)) {
      if (dialect_.isLegacy()) dialect_.refuse("an input or output of integers");
      const bool mustBeFlat = !facesApplication && !isInput && stage != Stage::TessControl;
      if (mustBeFlat && !hasDecoration(decorations.span(), Decoration::Flat)) decorations.push({Decoration::Flat});
    }
    if (hasDecoration(decorations.span(), Decoration::Flat)) removeDecoration(decorations, Decoration::NoPerspective);
    if (dialect_.isLegacy() && hasDecoration(decorations.span(), Decoration::Sample)) {
      dialect_.refuse("the qualifier 'sample'");
    }
    if (facesApplication && isInput && !isNumeric(type)) dialect_.need(since(150, kNever), "an array of vertex inputs");
    if (facesApplication && scalarOf(innermostElement(module_.types, type)) == Scalar::F64) {
      dialect_.need(since(410, kNever, Extension::ARB_vertex_attrib_64bit), "a vertex input of doubles");
    }
    if (isStruct(module_.types, innermostElement(module_.types, type)))
      dialect_.need(since(150, 300), "a struct as an input or output");
    if (dialect_.isEs() && (stage == Stage::Vertex || stage == Stage::Fragment) && nestsAggregates(module_, type)) {
      dialect_.refuse("an input or output with arrays or structs inside each other");
    }
    for (const Decoration kind : {Decoration::Component, Decoration::Index}) {
      if (decorationOr(decorations.span(), kind, 0) == 0) removeDecoration(decorations, kind);
    }
    const bool isBetween = stage != Stage::Vertex && stage != Stage::Fragment;
    if (isBetween) dialect_.need(since(410, 310), "an input or output of this stage, which needs a location,");
    // Where `component` is missing, a varying in the upper part of a location is matched by name.
    const bool needsComponent =
        hasDecoration(decorations.span(), Decoration::Component) && !facesApplication && !isBetween;
    if (facesApplication ? dialect_.language.atLeast(330, 300)
                         : dialect_.language.atLeast(needsComponent ? 440 : 410, needsComponent ? kNever : 310)) {
      return;
    }
    removeDecoration(decorations, Decoration::Location);
    if (facesApplication && !isInput && dialect_.isLegacy()) {
      const bool sharesLocation = hasDecoration(decorations.span(), Decoration::Component) ||
                                  hasDecoration(decorations.span(), Decoration::Index);
      if (!isNumeric(type) || sharesLocation || (location != 0 && dialect_.isEs()))
        dialect_.refuse("this fragment output");
      constexpr std::string_view kLanes[] = {".x", ".xy", ".xyz", ""};
      symbol.name = format(module_.arena, "gl_FragData[{}]{}", location, kLanes[rowsOf(type) - 1]);
      decorations.push({Decoration::BuiltIn, indexOf(ir::gl::kFragData)});
    }
    if (facesApplication) return;
    // Vulkan matches by location, so the two stages may have different names.
    const ir::Decoration* component = findDecoration(decorations.span(), Decoration::Component);
    symbol.name = component == nullptr ? format(module_.arena, "varying{}", location)
                                       : format(module_.arena, "varying{}_{}", location, component->literal);
    removeDecoration(decorations, Decoration::Component);
  }

  // GLSL 1.40 has blocks, but no instance names.
  void moveInstanceNameToMembers(ValueId global, ir::Symbol& symbol) {
    const TypeId type = pointeeOf(module_, global);
    if (!isBlockType(module_.types, type)) return;
    const ir::Struct block = module_.types.structOf(type);
    const std::span<ir::Member> members = module_.arena.copy(block.members);
    for (uint32_t i = 0; i < members.size(); ++i)
      members[i].name = legalize::nameAsVariable(module_.arena, symbol.name, members[i], i);
    module_.types.redefineStruct(type, {block.name, members, block.decorations});
    symbol.name = {};
  }

  // OpenGL has no sets, so the bindings of only one can stay.
  void translateResource(ValueId global, DecorationList& decorations, WrittenName& numbers) {
    const TypeId type = legalize::elementTypeOf(module_, global);
    if (module_.types.kindOf(pointeeOf(module_, global)) == TypeKind::RuntimeArray) {
      dialect_.refuse("an array of resources without a size");
    }
    const bool isBuffer = isBufferBlock(module_, global);
    if (isBlockType(module_.types, type)) describeLayout(module_, dialect_, type, isBuffer);
    const bool isInFirstSet = numbers.set == 0 || numbers.set == WrittenName::kAbsent;
    const bool isBound = hasDecoration(decorations.span(), Decoration::Binding);
    const uint64_t elements = shader::elementsOf(module_.types, pointeeOf(module_, global));
    if (isBlockType(module_.types, type) || module_.types.holdsOpaque(type)) {
      dialect_.warnAbove(elements, kOpenGlBindings, "resources in an array");
    }
    const bool fits = !isBound || numbers.binding + elements <= kOpenGlBindings;
    if (isBound && isInFirstSet && fits && dialect_.language.atLeast(420, 310)) {
      numbers.openGlBinding = numbers.binding;
      return;
    }
    const bool isImage = module_.types.kindOf(type) == TypeKind::Image;
    if (dialect_.isEs() && !dialect_.isLegacy() && (isBuffer || isImage)) {
      if (!isInFirstSet) dialect_.refuse("a buffer or image outside set 0");
      if (!fits) dialect_.refuse("so high a binding of a buffer or image");
    }
    removeDecoration(decorations, Decoration::Binding);
  }

  Legalizing& shader_;
  Module& module_;
  OutputDialect& dialect_;
};

}  // namespace

// Gives the variables the decorations and names that they have in OpenGL, and leaves out those that were replaced.
void translateInterface(Legalizing& shader) {
  if (!shader.dialect.translates) return;
  InterfaceTranslator translator(shader);
  List<ValueId> kept(shader.module.arena);
  for (const ValueId global : shader.globals) {
    if (legalize::isSeparate(shader.module, global) || shader.lackedBlocks.includes(shader.module, global)) continue;
    kept.push(global);
    translator.translate(global);
  }
  shader.globals = kept.span();
}

}  // namespace burnish::glsl::write
