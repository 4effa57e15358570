#pragma once

#include "glsl/write/precision.h"
#include "ir/opengl.h"
#include "text/declarations.h"

namespace burnish::glsl::write {

// The names of types and global variables, the text of constants, and all between the directives and the functions.
class Declarations final : public text::Declarations {
 public:
  Declarations(Module& module, OutputDialect& dialect, Namer& names, const Precisions& precisions)
      : module_(module), dialect_(dialect), names_(names), precisions_(precisions) {}

  // `globals` is in the order of the text.
  void declareAll(std::span<const ValueId> globals);
  // Call it last, since functions may need more structs.
  void finish(TextBuffer& out);

  std::string_view nameOf(ValueId global) const override { return globalNames_[global]; }
  std::string_view blockNameOf(ValueId global) const { return blockNames_[global]; }
  std::string_view memberName(TypeId structure, uint32_t index) override;
  // A function that calls a built-in one whose name a uniform, an input or an output has taken.
  std::string_view forwarderOf(std::string_view function, TypeId result, std::span<const TypeId> parameters,
                               Precision precision);

  void writeType(TextBuffer& out, TypeId type) override;
  bool writeConstant(TextBuffer& out, ValueId constant) override;
  void writeLocal(TextBuffer& out, const text::Local& local) override;
  void writeSignature(TextBuffer& out, const ir::Function& function, std::string_view name,
                      text::Spellings& parameters) override;

 private:
  // `layout(...)`, which is left out if nothing is added.
  class LayoutList {
   public:
    explicit LayoutList(TextBuffer& out) : out_(out) {}
    TextBuffer& add() { return out_ << (std::exchange(isOpen_, true) ? ", " : "layout("); }
    void add(std::string_view name, uint32_t value) { add() << name << " = " << value; }
    bool close() {
      if (isOpen_) out_ << ") ";
      return std::exchange(isOpen_, false);
    }

   private:
    TextBuffer& out_;
    bool isOpen_ = false;
  };

  // types.cpp
  std::string_view typeName(TypeId type);
  std::string_view builtInTypeName(TypeId type);
  std::string_view declareStruct(TypeId type);
  // `mediump vec2 name[4]`.
  void writeDeclarator(TextBuffer& out, TypeId type, Precision precision, std::string_view name,
                       bool isUnsized = false);
  void writePrecision(TextBuffer& out, TypeId type, Precision precision) const;
  void writeDimensions(TextBuffer& out, TypeId type, bool isUnsized);

  // constants.cpp
  bool writeScalar(TextBuffer& out, ValueId constant);
  bool writeFloat(TextBuffer& out, ValueId constant);
  void writeParts(TextBuffer& out, ValueId constant);

  // globals.cpp
  bool isDecorated(ValueId global, Decoration kind) const {
    return hasDecoration(module_.symbolOf(global).decorations, kind);
  }
  void nameInterface(ValueId global);
  void declareGlobal(ValueId global);
  void declarePrivate(ValueId global);
  void declareBuiltIn(ValueId global);
  void declareBlock(ValueId global, TypeId block);
  void declareMember(ValueId global, TypeId block, uint32_t index);
  void addLayout(LayoutList& layout, ir::Decorations decorations, StorageClass storage, bool isMember);
  void addFormat(LayoutList& layout, ValueId global);
  void writeQualifiers(ir::Decorations decorations, StorageClass storage, bool isMember = false);
  void writeStorage(ValueId global);

  // stage_qualifiers.cpp
  void declareStage();
  void addMode(LayoutList& layout, const ir::ExecutionMode& mode, bool isOutput);
  void addBuiltInLayout(LayoutList& layout, spv::BuiltIn builtIn);
  void declareSubroutines();

  Module& module_;
  OutputDialect& dialect_;
  Namer& names_;
  const Precisions& precisions_;
  text::Spellings globalNames_{module_};
  text::Spellings blockNames_{module_};  // In SPIR-V several blocks may have one type.
  List<std::string_view> typeNames_{module_.arena};
  List<std::span<const std::string_view>> memberNames_{module_.arena};
  Interner definitions_{module_.arena};  // Of structs and forwarders, as text.
  List<std::string_view, NameId> definedNames_{module_.arena};
  TextBuffer stage_{module_.arena};
  TextBuffer forwarders_{module_.arena};
  TextBuffer structs_{module_.arena};
  TextBuffer globals_{module_.arena};
  bool namesAreVisible_ = false;
};

}  // namespace burnish::glsl::write
