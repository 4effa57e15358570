// The declarations of global variables and blocks.
#include "glsl/language/layout_ids.h"
#include "glsl/write/declarations.h"

namespace burnish::glsl::write {
namespace {

struct QualifierWord {
  Decoration decoration;
  std::string_view word;
  Availability availability;
};

// In the order that early versions demand.
constexpr QualifierWord kVaryingWords[] = {
    {Decoration::Invariant, "invariant", since(120, 100)},
    {Decoration::Flat, "flat", since(130, 300)},
    {Decoration::NoPerspective, "noperspective", since(130, kNever)},
    {ir::gl::kSmooth, "smooth", kAlways},
    {Decoration::Centroid, "centroid", since(120, 300)},
    {Decoration::Sample, "sample",
     since(400, 320, Extension::ARB_gpu_shader5, Extension::OES_shader_multisample_interpolation)},
    {Decoration::Patch, "patch", kAlways},
    {Decoration::PerVertexKHR, "pervertexEXT", kInNoVersion},
    {Decoration::PerPrimitiveEXT, "perprimitiveEXT", kInNoVersion},
};

constexpr QualifierWord kMemoryWords[] = {
    {Decoration::Coherent, "coherent"},    {Decoration::Volatile, "volatile"},     {Decoration::Restrict, "restrict"},
    {Decoration::NonWritable, "readonly"}, {Decoration::NonReadable, "writeonly"},
};

constexpr Availability kEnhancedLayouts = since(440, kNever, Extension::ARB_enhanced_layouts);

constexpr QualifierWord kNumberWords[] = {
    {Decoration::Location, "location", kAlways},
    {Decoration::Component, "component", kEnhancedLayouts},
    {Decoration::Index, "index", since(330, kNever)},
    {Decoration::Binding, "binding", kAlways},
    {Decoration::Stream, "stream", since(400, kNever, Extension::ARB_gpu_shader5)},
    {Decoration::XfbBuffer, "xfb_buffer", kEnhancedLayouts},
    {Decoration::XfbStride, "xfb_stride", kEnhancedLayouts},
};

constexpr QualifierWord kLayoutWords[] = {
    {ir::gl::kStd140, "std140"},         {ir::gl::kStd430, "std430"},           {Decoration::GLSLPacked, "packed"},
    {Decoration::RowMajor, "row_major"}, {ir::gl::kNonCoherent, "noncoherent"},
};

// OpenGL's GLSL has none of these.
constexpr QualifierWord kVendorWords[] = {
    {Decoration::ExplicitInterpAMD, "__explicitInterpAMD"},
    {Decoration::OverrideCoverageNV, "override_coverage"},
    {Decoration::PassthroughNV, "passthrough"},
    {Decoration::ViewportRelativeNV, "viewport_relative"},
    {Decoration::SecondaryViewportRelativeNV, "secondary_view_offset"},
};

void refuseVendorWords(OutputDialect& dialect, ir::Decorations decorations) {
  for (const ir::Decoration& each : decorations) {
    if (each.kind < Decoration::ExplicitInterpAMD) continue;
    const auto* row = std::ranges::find(kVendorWords, each.kind, &QualifierWord::decoration);
    if (row != std::end(kVendorWords)) dialect.refuseName(row->word, "the qualifier ");
  }
}

bool isPrivateClass(StorageClass storage) {
  return storage == StorageClass::Private || storage == StorageClass::Workgroup;
}

}  // namespace

void Declarations::declareAll(std::span<const ValueId> globals) {
  namesAreVisible_ = true;
  declareStage();
  if (dialect_.needsBaseInstance) names_.keep(kBaseInstance);
  // Varyings choose first, since the other stage must come to the same names.
  const auto isVarying = [this](ValueId global) {
    const StorageClass storage = storageOf(module_, global);
    return isVaryingClass(storage) &&
           module_.entry.stage != (storage == StorageClass::Input ? Stage::Vertex : Stage::Fragment);
  };
  for (const bool takesVaryings : {true, false}) {
    for (const ValueId global : globals) {
      if (!isPrivateClass(storageOf(module_, global)) && isVarying(global) == takesVaryings) nameInterface(global);
    }
  }
  declareSubroutines();
  for (const ValueId global : globals) {
    if (!isPrivateClass(storageOf(module_, global))) declareGlobal(global);
  }
  namesAreVisible_ = false;
  for (const ValueId global : globals) {
    if (isPrivateClass(storageOf(module_, global))) declarePrivate(global);
  }
}

void Declarations::nameInterface(ValueId global) {
  const ir::Symbol& symbol = module_.symbolOf(global);
  const TypeId type = legalize::elementTypeOf(module_, global);
  const bool isFinal = !dialect_.translates || hasDecoration(symbol.decorations, Decoration::BuiltIn);
  if (!isBlockType(module_.types, type)) {
    globalNames_.set(global, isFinal ? names_.keep(symbol.name) : names_.claimVisible(symbol.name));
    return;
  }
  const ir::Struct& block = module_.types.structOf(type);
  const bool isBuiltIn = block.name.starts_with("gl_");
  blockNames_.set(global, isFinal || isBuiltIn ? names_.keep(block.name) : names_.claimVisible(block.name));
  const auto needsInstance = [&](const ir::Member& member) {
    const std::string_view name = memberName(type, static_cast<uint32_t>(&member - block.members.data()));
    return member.name.empty() || names_.isInUse(name);
  };
  if (isFinal || isBuiltIn) {
    if (!symbol.name.empty()) globalNames_.set(global, names_.keep(symbol.name));
  } else if (!symbol.name.empty() || type != pointeeOf(module_, global) ||
             std::ranges::any_of(block.members, needsInstance)) {
    dialect_.need(kInstanceNames, format(module_.arena, "the instance name that '{}' needs", block.name));
    globalNames_.set(global, names_.claimVisible(symbol.name));
  }
  if (!nameOf(global).empty()) return;
  for (uint32_t i = 0; i < block.members.size(); ++i) names_.keep(memberName(type, i));
}

void Declarations::writeQualifiers(ir::Decorations decorations, StorageClass storage, bool isMember) {
  if (decorations.empty()) return;
  if (!isVaryingClass(storage)) {
    for (const QualifierWord& row : kMemoryWords) {
      if (hasDecoration(decorations, row.decoration)) globals_ << row.word << ' ';
    }
    return;
  }
  const bool isAllInvariant = !dialect_.translates && module_.openGl->isAllInvariant && storage == StorageClass::Output;
  for (const QualifierWord& row : kVaryingWords) {
    if (!hasDecoration(decorations, row.decoration)) continue;
    if (row.decoration == Decoration::Invariant ? isAllInvariant : row.decoration == Decoration::Patch && isMember) {
      continue;
    }
    dialect_.needName(row.availability, row.word, "the qualifier ");
    globals_ << row.word << ' ';
  }
}

void Declarations::addLayout(LayoutList& layout, ir::Decorations decorations, StorageClass storage, bool isMember) {
  if (decorations.empty()) return;
  for (const QualifierWord& row : kLayoutWords) {
    if (hasDecoration(decorations, row.decoration)) layout.add() << row.word;
  }
  for (const QualifierWord& row : kNumberWords) {
    const ir::Decoration* given = findDecoration(decorations, row.decoration);
    if (given == nullptr) continue;
    dialect_.needName(row.availability, row.word, "the qualifier ");
    layout.add(row.word, given->literal);
  }
  const ir::Decoration* offset = findDecoration(decorations, Decoration::Offset);
  if (offset == nullptr) return;
  if (isVaryingClass(storage)) {
    layout.add("xfb_offset", offset->literal);
  } else if (!isMember || hasDecoration(decorations, ir::gl::kExplicitOffset)) {
    layout.add("offset", offset->literal);
  }
}

void Declarations::addFormat(LayoutList& layout, ValueId global) {
  const TypeId type = legalize::elementTypeOf(module_, global);
  if (module_.types.kindOf(type) != TypeKind::Image || !module_.types[type].image.storage) return;
  const spv::ImageFormat texels = module_.types[type].image.format;
  if (texels != spv::ImageFormat::Unknown) {
    const std::string_view word = spellLayout(LayoutId::Format, indexOf(texels));
    dialect_.needName(availabilityOfLayout(word), word, "the image format ");
    const bool isOneWay = isDecorated(global, Decoration::NonReadable) || isDecorated(global, Decoration::NonWritable);
    if (dialect_.translates && dialect_.isEs() && !isOneWay && !word.starts_with("r32")) {
      dialect_.refuse(format(module_.arena, "an '{}' image that is neither 'readonly' nor 'writeonly'", word));
    }
    layout.add() << word;
  } else if (dialect_.isEs() || !isDecorated(global, Decoration::NonReadable)) {
    const Availability formatted = with(Extension::EXT_shader_image_load_formatted);
    dialect_.need(dialect_.isEs() ? kInNoVersion : formatted, "an image without a format");
  }
}

void Declarations::writeStorage(ValueId global) {
  const Stage stage = module_.entry.stage;
  // Extensions that give the first versions locations or fragment outputs give them `in` and `out` too.
  const bool isLegacy = dialect_.isLegacy() && !isDecorated(global, Decoration::Location);
  const bool hasVaryingOut = isLegacy && dialect_.language.has(Extension::EXT_gpu_shader4);
  switch (storageOf(module_, global)) {
    case StorageClass::Input:
      globals_ << (!isLegacy ? "in " : stage == Stage::Vertex ? "attribute " : "varying ");
      break;
    case StorageClass::Output:
      if (isDecorated(global, ir::gl::kFramebufferFetch)) {
        globals_ << "inout ";
      } else {
        globals_ << (isLegacy && stage != Stage::Fragment ? "varying " : hasVaryingOut ? "varying out " : "out ");
      }
      break;
    case StorageClass::Uniform:
    case StorageClass::StorageBuffer:
    case StorageClass::UniformConstant: globals_ << (isBufferBlock(module_, global) ? "buffer " : "uniform "); break;
    default: dialect_.refuseName(module_.symbolOf(global).name, "the storage of ");
  }
}

void Declarations::declareGlobal(ValueId global) {
  const Inst& inst = module_[global];
  const ir::Decorations decorations = module_.symbolOf(global).decorations;
  const TypeId type = pointeeOf(module_, global);
  const StorageClass storage = storageOf(module_, global);
  dialect_.loc = inst.loc;
  const TypeId element = innermostElement(module_.types, type);
  refuseVendorWords(dialect_, decorations);
  if (isBlockType(module_.types, element)) return declareBlock(global, element);
  if (hasDecoration(decorations, Decoration::BuiltIn)) return declareBuiltIn(global);
  LayoutList layout(globals_);
  addLayout(layout, decorations, storage, false);
  addFormat(layout, global);
  layout.close();
  if (const ir::Decoration* subroutine = findDecoration(decorations, ir::gl::kSubroutine)) {
    globals_ << "subroutine uniform " << module_.openGl->subroutineTypes[subroutine->literal] << ' ' << nameOf(global);
    writeDimensions(globals_, type, false);
  } else {
    writeQualifiers(decorations, storage);
    writeStorage(global);
    writeDeclarator(globals_, type, precisions_.ofVariable(global), nameOf(global),
                    hasDecoration(decorations, ir::gl::kImplicitSize));
  }
  if (inst.valueCount != 0) writeConstant(globals_ << " = ", inst.value(0));
  globals_ << ";\n";
}

void Declarations::declarePrivate(ValueId global) {
  const Inst& inst = module_[global];
  const std::string_view wish = module_.symbolOf(global).name;
  const bool isShared = storageOf(module_, global) == StorageClass::Workgroup;
  dialect_.loc = inst.loc;
  if (isShared && inst.valueCount != 0) dialect_.refuse("an initializer of shared memory");
  if (isBlockType(module_.types, pointeeOf(module_, global))) dialect_.refuse("a block of shared memory");
  globalNames_.set(global,
                   names_.claimGlobal(wish.empty() ? (inst.has(Flags::KeepsInitializer) ? "table" : "global") : wish));
  if (isShared) globals_ << "shared ";
  if (inst.has(Flags::KeepsInitializer) && inst.valueCount != 0) globals_ << "const ";
  writeDeclarator(globals_, pointeeOf(module_, global), precisions_.ofVariable(global), nameOf(global));
  if (inst.valueCount != 0) writeConstant(globals_ << " = ", inst.value(0));
  globals_ << ";\n";
}

// It is redeclared only for what that adds: a size, a layout, an interpolation or a precision.
void Declarations::declareBuiltIn(ValueId global) {
  const ir::Decorations decorations = module_.symbolOf(global).decorations;
  const auto has = [&](Decoration kind) { return hasDecoration(decorations, kind); };
  const TypeId type = pointeeOf(module_, global);
  const StorageClass storage = storageOf(module_, global);
  const std::string_view name = nameOf(global);
  LayoutList layout(globals_);
  addBuiltInLayout(layout, builtInNamedBy(decorations));
  if (has(ir::gl::kRedeclared) || has(Decoration::Offset)) addLayout(layout, decorations, storage, false);
  const bool interpolates =
      has(Decoration::Flat) || has(Decoration::NoPerspective) || has(ir::gl::kSmooth) || has(Decoration::Centroid);
  const bool hasOwnSize = name == "gl_FragData" || has(Decoration::Patch);
  const bool isSized = isArray(module_.types, type) && !has(ir::gl::kImplicitSize) && !hasOwnSize;
  if (layout.close() || (has(ir::gl::kRedeclared) && (interpolates || isSized))) {
    List<ir::Decoration> rest(module_.arena);
    for (const ir::Decoration& each : decorations) {
      if (each.kind != Decoration::Invariant && each.kind != Decoration::Volatile) rest.push(each);
    }
    writeQualifiers(rest.span(), storage);
    if (name != "gl_LastFragData") writeStorage(global);
    writeDeclarator(globals_, type, precisions_.ofVariable(global), name, has(ir::gl::kImplicitSize));
    globals_ << ";\n";
  }
  const bool isAllInvariant = !dialect_.translates && module_.openGl->isAllInvariant;
  if (has(Decoration::Invariant) && !isAllInvariant) globals_ << "invariant " << name << ";\n";
}

void Declarations::declareMember(ValueId global, TypeId block, uint32_t index) {
  const ir::Member& member = module_.types.structOf(block).members[index];
  refuseVendorWords(dialect_, member.decorations);
  const StorageClass storage = storageOf(module_, global);
  globals_ << "  ";
  LayoutList layout(globals_);
  addLayout(layout, member.decorations, storage, true);
  layout.close();
  writeQualifiers(member.decorations, storage, isDecorated(global, Decoration::Patch));
  writeDeclarator(globals_, member.type, precisions_.ofMember(member), memberName(block, index),
                  hasDecoration(member.decorations, ir::gl::kImplicitSize));
  globals_ << ";\n";
}

void Declarations::declareBlock(ValueId global, TypeId block) {
  const ir::Struct& info = module_.types.structOf(block);
  const ir::Decorations decorations = module_.symbolOf(global).decorations;
  const StorageClass storage = storageOf(module_, global);
  if (info.name.starts_with("gl_") && !hasDecoration(decorations, ir::gl::kRedeclared)) return;
  LayoutList layout(globals_);
  addLayout(layout, info.decorations, storage, false);
  addLayout(layout, decorations, storage, false);
  layout.close();
  writeQualifiers(decorations, storage);
  writeStorage(global);
  globals_ << blockNameOf(global) << " {\n";
  const bool hasUnusedMembers = dialect_.translates && info.name.starts_with("gl_");
  for (uint32_t i = 0; i < info.members.size(); ++i) {
    if (!hasUnusedMembers || hasDecoration(info.members[i].decorations, ir::gl::kRedeclared)) {
      declareMember(global, block, i);
    }
  }
  globals_ << (nameOf(global).empty() ? "}" : "} ") << nameOf(global);
  writeDimensions(globals_, pointeeOf(module_, global), hasDecoration(decorations, ir::gl::kImplicitSize));
  globals_ << ";\n";
}

}  // namespace burnish::glsl::write
