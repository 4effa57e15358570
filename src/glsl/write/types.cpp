// The names of types, and the declarations of structs, functions and local variables.
#include "glsl/language/type_names.h"
#include "glsl/write/declarations.h"

namespace burnish::glsl::write {

std::string_view Declarations::typeName(TypeId type) {
  if (type < TypeId::FirstInTable) return builtInTypeName(type);
  const uint32_t at = indexOf(type) - indexOf(TypeId::FirstInTable);
  if (at >= typeNames_.size()) typeNames_.resize(at + 1);
  if (typeNames_[at].empty()) {
    const std::string_view name = isStruct(module_.types, type) ? declareStruct(type) : builtInTypeName(type);
    typeNames_[at] = name;
  }
  return typeNames_[at];
}

std::string_view Declarations::builtInTypeName(TypeId type) {
  const TypeKind kind = module_.types.kindOf(type);
  if (kind == TypeKind::Pointer) dialect_.refuse("a buffer reference");
  const std::string_view name = typeText(module_, type);
  if (!dialect_.translates) return name;
  const BuiltInType* row = findBuiltInType(name);
  const bool isOpaque = module_.types.holdsOpaque(type);
  const bool isVulkans = kind == TypeKind::Sampler || kind == TypeKind::Handle ||
                         (kind == TypeKind::Image && !module_.types[type].image.storage) ||
                         (isOpaque && module_.types[type].image.dim == spv::Dim::SubpassData);
  const Scalar scalar = isOpaque ? module_.types[type].image.sampled : scalarOf(type);
  const bool needsLater = (isOpaque && scalar != Scalar::F32 && dialect_.isLegacy()) ||
                          (isMatrix(type) && rowsOf(type) != columnsOf(type) && !dialect_.language.atLeast(120, 300));
  if (row == nullptr || isVulkans || needsLater || !dialect_.obtain(row->availability)) {
    dialect_.refuseName(name, "the type ");
  }
  return name;
}

std::string_view Declarations::memberName(TypeId structure, uint32_t index) {
  const ir::Struct& info = module_.types.structOf(structure);
  const std::string_view wish = info.members[index].name;
  if ((!dialect_.translates && !wish.empty()) || (wish.starts_with("gl_") && info.name.starts_with("gl_"))) return wish;
  const uint32_t at = indexOf(structure) - indexOf(TypeId::FirstInTable);
  if (at >= memberNames_.size()) memberNames_.resize(at + 1);
  if (memberNames_[at].empty()) memberNames_[at] = names_.nameMembers(info.members);
  return memberNames_[at][index];
}

// It stands before the global that hides the built-in function.
std::string_view Declarations::forwarderOf(std::string_view function, TypeId result, std::span<const TypeId> parameters,
                                           Precision precision) {
  const auto precisionOf = [&](TypeId type) { return bitsOf(scalarOf(type)) == 32 ? precision : Precision::None; };
  TextBuffer definition(module_.arena);
  Commas declared(definition << '(');
  // No built-in function has such a name.
  const auto nameOfParameter = [](size_t index) { return std::string_view("xyzw").substr(index, 1); };
  for (size_t i = 0; i < parameters.size(); ++i) {
    writeDeclarator(declared.next(), parameters[i], precisionOf(parameters[i]), nameOfParameter(i));
  }
  Commas passed(definition << ") { return " << function << '(');
  for (size_t i = 0; i < parameters.size(); ++i) passed.next() << nameOfParameter(i);
  definition << "); }\n";
  const NameId known = definitions_.intern(definition.from());
  if (indexOf(known) < definedNames_.size()) return definedNames_[known];
  const std::string_view name = names_.claimGlobal(function);
  definedNames_.push(name);
  writeDeclarator(forwarders_, result, precisionOf(result), name);
  forwarders_ << definition.from();
  return name;
}

// Structs that differ only in how they lie in memory are one to GLSL.
std::string_view Declarations::declareStruct(TypeId type) {
  const ir::Struct& info = module_.types.structOf(type);
  if (info.name.starts_with("gl_")) return info.name;
  TextBuffer definition(module_.arena);
  definition << info.name;
  for (uint32_t i = 0; i < info.members.size(); ++i) {
    definition << "\n  ";
    writeDeclarator(definition, info.members[i].type, precisions_.ofMember(info.members[i]), memberName(type, i));
    definition << ';';
  }
  const NameId known = definitions_.intern(definition.from());
  if (indexOf(known) < definedNames_.size()) return definedNames_[known];
  const std::string_view wish = info.name.empty() ? "Struct" : info.name;
  const std::string_view name = namesAreVisible_ ? names_.claimVisible(wish) : names_.claimGlobal(wish);
  definedNames_.push(name);
  structs_ << "struct " << name << " {" << definition.from(static_cast<uint32_t>(info.name.size())) << "\n};\n";
  return name;
}

void Declarations::writeDimensions(TextBuffer& out, TypeId type, bool isUnsized) {
  for (uint32_t depth = 0; isArray(module_.types, type); type = module_.types[type].element, ++depth) {
    if (depth == 1) dialect_.need(since(430, 310, Extension::ARB_arrays_of_arrays), "an array of arrays");
    const uint32_t count = module_.types[type].count;
    out << '[';
    if (count != 0 && !(isUnsized && depth == 0)) out << count;
    out << ']';
  }
}

void Declarations::writeType(TextBuffer& out, TypeId type) {
  if (isArray(module_.types, type) && !dialect_.assignsArrays) dialect_.refuse("an array as a value");
  out << typeName(innermostElement(module_.types, type));
  writeDimensions(out, type, false);
}

void Declarations::writePrecision(TextBuffer& out, TypeId type, Precision precision) const {
  if (precision == Precision::None) return;
  type = innermostElement(module_.types, type);
  if (isNumeric(type) && precision == precisions_.commonest(scalarOf(type))) return;
  if (!isNumeric(type) && precision == Precision::Low && module_.types.kindOf(type) == TypeKind::SampledImage) {
    const ir::ImageShape& shape = module_.types[type].image;
    if (shape == ir::ImageShape{} || shape == ir::ImageShape{.dim = spv::Dim::Cube}) return;
  }
  out << (precision == Precision::High ? "highp " : precision == Precision::Medium ? "mediump " : "lowp ");
}

void Declarations::writeDeclarator(TextBuffer& out, TypeId type, Precision precision, std::string_view name,
                                   bool isUnsized) {
  writePrecision(out, type, precision);
  out << typeName(innermostElement(module_.types, type)) << ' ' << name;
  writeDimensions(out, type, isUnsized);
}

void Declarations::writeLocal(TextBuffer& out, const text::Local& local) {
  if (local.isPrecise && scalarOf(local.type) != Scalar::Bool) {
    dialect_.need(kGpuShader5, "'precise'");
    out << "precise ";
  }
  writeDeclarator(out, local.type, precisions_.ofVariable(local.value), local.spelling);
}

void Declarations::writeSignature(TextBuffer& out, const ir::Function& function, std::string_view name,
                                  text::Spellings& parameters) {
  writePrecision(out, function.returnType, precisions_.ofResult(function));
  writeType(out, function.returnType);
  out << ' ' << name;
  Commas list(out << '(');
  for (const ValueId parameter : function.parameters) {
    const ir::Symbol& symbol = module_.symbolOf(parameter);
    TypeId type = module_.typeOf(parameter);
    list.next();
    if (module_.types.isPointer(type)) {
      const StorageClass storage = module_.types.storageOf(type);
      type = module_.types.pointeeOf(type);
      if (storage != StorageClass::Function && !module_.types.holdsOpaque(type)) dialect_.refuse("a pointer parameter");
      if (storage == StorageClass::Function) out << "inout ";
    }
    parameters.set(parameter, names_.claimLocal(symbol.name));
    writeDeclarator(out, type, precisions_.ofVariable(parameter), parameters[parameter]);
  }
  out << ") ";
}

void Declarations::finish(TextBuffer& out) {
  if (dialect_.isEs() && module_.entry.stage == Stage::Fragment) {
    out << "precision " << (precisions_.commonest(Scalar::F32) == Precision::High ? "highp" : "mediump") << " float;\n";
    if (precisions_.commonest(Scalar::I32) == Precision::High) out << "precision highp int;\n";
  }
  for (const TextBuffer* section : {&stage_, &forwarders_, &structs_, &globals_}) {
    if (section->size() != 0) out << '\n' << section->from();
  }
}

}  // namespace burnish::glsl::write
