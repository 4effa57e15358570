#include <algorithm>
#include <charconv>
#include <cmath>

#include "ir/text.h"
#include "ir/text/names.h"
#include "ir/walk.h"

namespace burnish::ir {
namespace {

using text::Vocabulary;

constexpr uint32_t kUnnumbered = ~0U;

// Such a value is written where it is used, and has no line of its own.
bool isInline(const Inst& inst) {
  return inst.op == Op::Constant || inst.op == Op::ConstantNull || inst.op == Op::Undef || inst.op == Op::TypeOperand ||
         inst.op == Op::LiteralOperand || (inst.op == Op::ConstantComposite && isNumeric(inst.type));
}

// What the text must hold, and the number that each thing has in it.
class Contents {
  const Module& module_;

 public:
  explicit Contents(const Module& module) : module_(module) {
    for (const ValueId root : module.roots) reach(root);
    for (const ExecutionMode& mode : module.entry.modes) {
      for (const ValueId value : mode.values) reach(value);
    }
    reachFunctions();
    reachDependencies();
    number();
  }

  List<ValueId> globals{module_.arena};  // Each follows those that it uses.
  List<TypeId> types{module_.arena};
  // Constructs are counted apart from values.
  std::span<uint32_t> numbers = module_.arena.filled(module_.bound(), kUnnumbered);
  std::span<uint32_t> functionNumbers = module_.arena.filled(module_.functions.size(), kUnnumbered);

 private:
  void reach(ValueId id) {
    if (id == ValueId::None || !module_[id].has(Flags::ModuleLevel)) return;
    if (!std::exchange(valueReached_[indexOf(id)], true)) globals.push(id);
  }

  void reach(TypeId type) {
    if (isInTable(type) && !std::exchange(typeReached_[indexOf(type)], true)) types.push(type);
  }

  void reachOperands(const Inst& inst) {
    reach(inst.type);
    for (const ValueId value : inst.values()) reach(value);
  }

  void reachFunctions() {
    uint32_t count = 0;
    for (uint32_t i = 0; i < module_.functions.size(); ++i) {
      const Function& function = module_.functions[static_cast<FunctionId>(i)];
      if (function.body == ValueId::None) continue;
      functionNumbers[i] = count++;
      reach(function.returnType);
      for (const ValueId parameter : function.parameters) reachLocal(parameter);
      reachRegion(function.body);
    }
  }

  void reachRegion(ValueId region) {
    for (ValueId id = region; id != ValueId::None; id = module_[id].next) reachLocal(id);
  }

  void reachLocal(ValueId id) {
    const Inst& inst = module_[id];
    reachOperands(inst);
    if (inst.type != TypeId::Void) locals_.push(id);
    if (!traitsOf(inst.op).construct) return;
    numbers[indexOf(id)] = constructCount_++;
    for (const ValueId region : regionsOf(module_, inst)) reachRegion(region);
  }

  void reachDependencies() {
    uint32_t valuesDone = 0;
    uint32_t typesDone = 0;
    while (valuesDone < globals.size() || typesDone < types.size()) {
      if (valuesDone < globals.size()) {
        reachOperands(module_[globals[valuesDone++]]);
        continue;
      }
      const Type& type = module_.types[types[typesDone++]];
      reach(type.element);
      reach(type.parameters);
      reach(type.length);
      if (type.kind != TypeKind::Struct) continue;
      for (const Member& member : type.structure->members) reach(member.type);
    }
  }

  void number() {
    const ValueId* end =
        std::remove_if(globals.begin(), globals.end(), [&](ValueId id) { return isInline(module_[id]); });
    globals.truncate(static_cast<uint32_t>(end - globals.begin()));
    std::ranges::sort(globals);
    uint32_t count = 0;
    for (const ValueId id : globals) numbers[indexOf(id)] = count++;
    for (const ValueId id : locals_) numbers[indexOf(id)] = count++;
  }

  List<ValueId> locals_{module_.arena};
  std::span<bool> valueReached_ = module_.arena.filled(module_.bound(), false);
  std::span<bool> typeReached_ = module_.arena.filled(module_.types.bound(), false);
  uint32_t constructCount_ = 0;
};

class Printer {
 public:
  explicit Printer(const Module& module)
      : module_(module), structs_(module.arena.filled<StructState>(module.types.bound())) {}

  std::string_view run() {
    for (const ValueId id : contents_.globals) {
      defineStructsOf(module_.typeOf(id));
      line(id, 0);
    }
    for (const TypeId reached : contents_.types) defineStructsOf(reached);
    settings();
    entryPoint();
    for (uint32_t i = 0; i < module_.functions.size(); ++i) function(static_cast<FunctionId>(i));
    return out_.text();
  }

 private:
  struct StructState {
    uint32_t number = kUnnumbered;
    bool defined = false;
  };

  static text::Term word(Vocabulary vocabulary, auto number) { return {vocabulary, indexOf(number)}; }

  // Broken IR must print too, since that is when its text is needed most.
  void reference(char sigil, uint32_t number) {
    out_ << sigil;
    if (number == kUnnumbered) {
      out_ << '?';
    } else {
      out_ << number;
    }
  }

  // Returns what it wrote.
  std::string_view digits(auto value, auto... format) {
    char buffer[32];
    const uint32_t start = out_.size();
    out_ << std::string_view(buffer, std::to_chars(buffer, buffer + sizeof(buffer), value, format...).ptr);
    return out_.text().substr(start);
  }

  void name(std::string_view letters) {
    if (letters.empty()) return;
    out_ << " \"";
    for (const char c : letters) {
      if (c == '"' || c == '\\' || c == '\n') out_ << '\\';
      out_ << (c == '\n' ? 'n' : c);
    }
    out_ << '"';
  }

  void decorations(Decorations list) {
    for (const Decoration& decoration : list) {
      out_ << (&decoration == list.data() ? " [" : ", ") << word(Vocabulary::Decoration, decoration.kind);
      if (decoration.kind == spv::Decoration::BuiltIn) {
        out_ << ' ' << word(Vocabulary::BuiltIn, decoration.literal);
      } else if (decoration.literal != Decoration::kNoLiteral) {
        out_ << ' ' << decoration.literal;
      }
    }
    if (!list.empty()) out_ << ']';
  }

  void flags(Flags all, Op op = Op::None) {
    // These two follow from where and what the instruction is.
    for (uint32_t rest = indexOf(all & ~(Flags::ModuleLevel | Flags::Specialized)); rest != 0; rest &= rest - 1) {
      out_ << " +";
      const uint32_t flag = rest & (0 - rest);
      if (flag == indexOf(Flags::FixedValue) && op != Op::Variable) {
        out_ << (op == Op::Load ? "FixedValue" : "Effectless");
      } else {
        out_ << word(Vocabulary::Flag, flag);
      }
    }
  }

  // ---- Types

  void type(TypeId id) {
    if (id < TypeId::FirstInTable) return text::appendNumericType(out_, id);
    if (id == TypeId::None) return reference('$', kUnnumbered);
    const Type& info = module_.types[id];
    switch (info.kind) {
      case TypeKind::Struct: return structName(id);
      case TypeKind::Array:
      case TypeKind::RuntimeArray:
        out_ << (info.kind == TypeKind::Array ? "array<" : "runtime_array<");
        type(info.element);
        if (info.kind == TypeKind::Array) out_ << ' ';
        if (info.count != 0) out_ << info.count;
        if (info.count == 0 && info.kind == TypeKind::Array) value(info.length);
        if (info.stride != 0) out_ << " stride " << info.stride;
        break;
      case TypeKind::Pointer:
        out_ << "ptr<" << word(Vocabulary::StorageClass, info.storage) << ' ';
        type(info.element);
        break;
      case TypeKind::Image: imageShape("image<", info.image); break;
      case TypeKind::SampledImage: imageShape("sampled_image<", info.image); break;
      case TypeKind::Sampler: out_ << "sampler<" << (info.image.depth ? "depth" : ""); break;
      case TypeKind::Parameterized:
        out_ << (info.holdsOpaque ? "opaque<" : "parameterized<");
        value(info.parameters);
        if (info.element == TypeId::None) break;
        out_ << ' ';
        type(info.element);
        break;
      default: out_ << "handle<" << nameOf(info.declaration); break;
    }
    out_ << '>';
  }

  void structName(TypeId id) {
    uint32_t& number = structs_[indexOf(id)].number;
    if (number == kUnnumbered) number = structCount_++;
    reference('$', number);
  }

  void imageShape(std::string_view opening, const ImageShape& shape) {
    out_ << opening << word(Vocabulary::Scalar, shape.sampled) << ' ' << word(Vocabulary::Dim, shape.dim);
    if (shape.depth) out_ << " depth";
    if (shape.arrayed) out_ << " arrayed";
    if (shape.multisampled) out_ << " multisampled";
    if (shape.storage) out_ << " storage";
    if (shape.format != spv::ImageFormat::Unknown) out_ << " format " << indexOf(shape.format);
  }

  // A buffer reference may come before its struct, so it is not followed.
  void defineStructsOf(TypeId id) {
    if (!isInTable(id)) return;
    const Type& info = module_.types[id];
    if (info.storage == spv::StorageClass::PhysicalStorageBuffer) return;
    if (info.kind != TypeKind::Struct) return defineStructsOf(info.element);
    if (std::exchange(structs_[indexOf(id)].defined, true)) return;
    for (const Member& member : info.structure->members) defineStructsOf(member.type);
    out_ << "struct ";
    structName(id);
    name(info.structure->name);
    decorations(info.structure->decorations);
    out_ << " {\n";
    for (const Member& member : info.structure->members) {
      out_ << "  ";
      type(member.type);
      name(member.name);
      decorations(member.decorations);
      out_ << '\n';
    }
    out_ << "}\n";
  }

  // ---- Values

  void value(ValueId id) {
    const Inst& inst = module_[id];
    if (!isInline(inst)) return reference('%', contents_.numbers[indexOf(id)]);
    if (inst.op == Op::Constant) return scalar(id);
    if (inst.op == Op::LiteralOperand) {
      out_ << "literal(" << inst.literal(0) << ')';
      return;
    }
    type(inst.type);
    out_ << '(';
    if (inst.op == Op::ConstantComposite) {
      values(inst.values(), "");
    } else {
      out_ << (inst.op == Op::Undef ? "undef" : inst.op == Op::TypeOperand ? "type" : "null");
    }
    out_ << ')';
  }

  void values(Values list, std::string_view separator = " ") {
    for (const ValueId id : list) {
      out_ << std::exchange(separator, ", ");
      value(id);
    }
  }

  void literals(Literals list) {
    for (const uint32_t literal : list) out_ << " #" << literal;
  }

  // Of a Constant, or the default of a SpecConstant.
  void scalar(ValueId id) {
    const TypeId of = module_.typeOf(id);
    const bool isNan = isFloat(scalarOf(of)) && std::isnan(module_.floatOf(id));
    const bool bare = of == TypeId::Bool || of == TypeId::Int || of == TypeId::Uint || (of == TypeId::Float && !isNan);
    if (!bare) {
      type(of);
      out_ << '(';
    }
    if (isNan) {
      out_ << "0x";
      digits(module_.bitsOf(id), 16);
    } else {
      number(id, scalarOf(of));
    }
    if (!bare) out_ << ')';
  }

  void number(ValueId id, Scalar kind) {
    if (isFloat(kind)) {
      const double real = module_.floatOf(id);
      const std::string_view written = kind == Scalar::F64 ? digits(real) : digits(static_cast<float>(real));
      if (written.find_first_of(".ei") == std::string_view::npos) out_ << ".0";
    } else if (kind == Scalar::Bool) {
      out_ << (module_.bitsOf(id) != 0 ? "true" : "false");
    } else if (isSigned(kind)) {
      digits(module_.integerOf(id));
    } else {
      digits(module_.bitsOf(id));
      if (kind == Scalar::U32) out_ << 'u';
    }
  }

  // ---- Instructions

  void result(ValueId id) {
    value(id);
    out_ << ": ";
    type(module_.typeOf(id));
  }

  void attributes(ValueId id) {
    flags(module_[id].flags, module_[id].op);
    if (!text::hasSymbol(module_[id].op)) return;
    name(module_.symbolOf(id).name);
    decorations(module_.symbolOf(id).decorations);
  }

  void line(ValueId id, uint32_t depth) {
    const Inst& inst = module_[id];
    out_.repeat(' ', 2 * depth);
    if (traitsOf(inst.op).construct) return construct(id, depth);
    if (contents_.numbers[indexOf(id)] != kUnnumbered) {
      result(id);
      out_ << " = ";
    }
    out_ << nameOf(inst.op);
    if (inst.op == Op::FunctionCall || inst.op == Op::Exit || inst.op == Op::SpecConstant) out_ << ' ';
    if (inst.op == Op::FunctionCall) functionName(inst.callee());
    if (inst.op == Op::Exit) reference('^', contents_.numbers[indexOf(inst.target())]);
    if (inst.op == Op::SpecConstant) {
      scalar(id);
    } else {
      values(inst.values());
      literals(inst.literals());
    }
    attributes(id);
    out_ << '\n';
  }

  void construct(ValueId id, uint32_t depth) {
    const Inst& inst = module_[id];
    reference('^', contents_.numbers[indexOf(id)]);
    out_ << " = " << nameOf(inst.op);
    values(inst.values());
    literals(inst.control());
    flags(inst.flags);
    for (const ValueId arm : regionsOf(module_, inst)) {
      if (inst.op == Op::Switch) {
        out_ << " case";
        values(module_[arm].values());
        flags(module_[arm].flags);
      } else if (arm != inst.firstRegion()) {
        out_ << " else";
      }
      region(arm, depth);
    }
    out_ << '\n';
  }

  void region(ValueId start, uint32_t depth) {
    out_ << " {\n";
    for (const ValueId id : instructionsOf(module_, start)) line(id, depth + 1);
    out_.repeat(' ', 2 * depth);
    out_ << '}';
  }

  // ---- The module

  void functionName(FunctionId id) {
    reference('@', indexOf(id) < module_.functions.size() ? contents_.functionNumbers[indexOf(id)] : kUnnumbered);
  }

  void function(FunctionId id) {
    const Function& info = module_.functions[id];
    if (info.body == ValueId::None) return;
    out_ << (out_.size() == 0 ? "function " : "\nfunction ");
    functionName(id);
    name(info.name);
    out_ << " (";
    for (const ValueId& parameter : info.parameters) {
      if (&parameter != info.parameters.data()) out_ << ", ";
      result(parameter);
      attributes(parameter);
    }
    out_ << ')';
    if (info.returnType != TypeId::Void) {
      out_ << ": ";
      type(info.returnType);
    }
    flags(info.flags);
    region(info.body, 0);
    out_ << '\n';
  }

  void settings() {
    if (module_.languageVersion != 0) {
      out_ << "language " << indexOf(module_.language) << ' ' << module_.languageVersion << '\n';
    }
    if (module_.memoryModel != spv::MemoryModel::GLSL450) {
      out_ << "memory_model " << indexOf(module_.memoryModel) << '\n';
    }
    for (const spv::Capability capability : module_.capabilities) out_ << "capability " << indexOf(capability) << '\n';
    for (uint32_t kind = 0; kind <= indexOf(Scalar::F64); ++kind) {
      if ((module_.storageOnlyScalars >> kind & 1) == 0) continue;
      out_ << "storage_only " << word(Vocabulary::Scalar, kind) << '\n';
    }
    if (module_.roots.empty()) return;
    out_ << "roots";
    values(module_.roots.span());
    out_ << '\n';
  }

  void entryPoint() {
    const EntryPoint& entry = module_.entry;
    if (entry.function == FunctionId::None) return;
    out_ << "entry " << word(Vocabulary::Stage, entry.stage) << ' ';
    functionName(entry.function);
    name(entry.name);
    out_ << '\n';
    for (const ExecutionMode& mode : entry.modes) {
      out_ << "mode " << word(Vocabulary::ExecutionMode, mode.mode);
      values(mode.values);
      literals(mode.literals);
      out_ << '\n';
    }
  }

  const Module& module_;
  const Contents contents_{module_};
  std::span<StructState> structs_;
  uint32_t structCount_ = 0;
  TextBuffer out_{module_.arena};
};

}  // namespace

std::string_view print(const Module& module) {
  return Printer(module).run();
}

}  // namespace burnish::ir
