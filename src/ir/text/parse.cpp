#include "ir/cursor.h"
#include "ir/effects.h"
#include "ir/text.h"
#include "ir/text/scanner.h"
#include "support/hashed_name.h"

namespace burnish::ir {
namespace {

using text::Vocabulary;

// What a name of the text stands for. The sigil is part of it, and says which kind of id its number is.
struct Name {
  std::string_view text;
  uint32_t number = 0;
  bool defined = false;
};

class Parser {
 public:
  Parser(Module& module, std::string_view source) : module_(module), arena_(module.arena), in_(arena_, source) {}

  void run() {
    while (in_.nextLine()) {
      declaration();
      in_.endLine();
    }
    for (const EarlyUse& use : earlyUses_) {
      if (!use.entry->defined) in_.failAt(use.line, "undefined name", use.entry->text);
      if (use.place != nullptr) std::memcpy(use.place, &use.entry->number, sizeof(uint32_t));
      if (use.call != ValueId::None) module_[use.call].setCallee(static_cast<FunctionId>(use.entry->number));
    }
  }

 private:
  // A name that may be defined further on, and the id that is to hold its number.
  struct EarlyUse {
    const Name* entry;
    void* place;
    uint32_t line;
    ValueId call = ValueId::None;  // For a function: what calls it.
  };

  // Around the inside of a type, a constant or a region.
  void open(std::string_view bracket) {
    constexpr uint32_t kDeepest = 1000;
    in_.expect(bracket);
    if (++depth_ > kDeepest) in_.fail("nested too deeply", in_.peek());
  }

  void close(std::string_view bracket) {
    in_.expect(bracket);
    --depth_;
  }

  // ---- Names

  Name& lookUp(std::string_view text) {
    Name*& known = names_.place(hashName(text), [text](const Name* other) { return other->text == text; });
    if (known == nullptr) known = arena_.make<Name>(text);
    return *known;
  }

  Name& name(char sigil) {
    if (!in_.startsWith(sigil)) in_.fail("expected another kind of name", in_.peek());
    return lookUp(in_.take());
  }

  void define(Name& entry, auto id) {
    if (entry.defined) in_.fail("defined twice", entry.text);
    entry.number = indexOf(id);
    entry.defined = true;
  }

  ValueId definedValue(char sigil) {
    const Name& entry = name(sigil);
    if (!entry.defined) in_.fail("undefined name", entry.text);
    return static_cast<ValueId>(entry.number);
  }

  void useLater(const Name& entry, void* place) { earlyUses_.push({&entry, place, in_.line()}); }

  Op operation() {
    for (uint32_t index = 0; index < indexOf(Op::Count); ++index) {
      if (in_.accept(nameOf(static_cast<Op>(index)))) return static_cast<Op>(index);
    }
    in_.fail("unknown operation", in_.peek());
  }

  // ---- Attributes

  Flags flags() {
    Flags all = Flags::None;
    while (in_.startsWith('+')) all |= static_cast<Flags>(in_.word(Vocabulary::Flag, 1));
    module_.hasExactValues |= (all & (Flags::Precise | Flags::Invariant)) != Flags::None;
    return all;
  }

  // symbol: STRING? ('[' (WORD WORD?),+ ']')?
  Symbol symbol() {
    const std::string_view letters = in_.optionalString();
    if (!in_.accept("[")) return {letters};
    List<Decoration> decorations(arena_);
    do {
      Decoration decoration{static_cast<spv::Decoration>(in_.word(Vocabulary::Decoration))};
      if (in_.peek() != "," && in_.peek() != "]") decoration.literal = in_.word(Vocabulary::BuiltIn);
      decorations.push(decoration);
    } while (in_.accept(","));
    in_.expect("]");
    return {letters, decorations.span()};
  }

  void attributes(ValueId id) {
    module_[id].flags |= flags();
    if (!text::hasSymbol(module_[id].op)) return;
    const Symbol given = symbol();
    if (!given.name.empty() || !given.decorations.empty()) module_.setSymbol(id, given);
  }

  // ---- Types

  // type: NUMERIC | '$'NAME | WORD '<' ... '>'
  TypeId type() {
    if (in_.startsWith('$')) return structType(name('$'));
    const std::string_view word = in_.take();
    if (const std::optional<TypeId> numeric = text::findNumericType(word)) return *numeric;
    if (in_.peek() != "<") in_.fail("expected a type", word);
    open("<");
    const TypeId result = typeArguments(word);
    close(">");
    return result;
  }

  TypeId typeArguments(std::string_view word) {
    Types& types = module_.types;
    if (word == "image") return types.image(imageShape());
    if (word == "sampled_image") return types.sampledImage(types.image(imageShape()));
    if (word == "sampler") return types.sampler(in_.accept("depth"));
    if (word == "handle") return types.handle(operation());
    if (word == "parameterized" || word == "opaque") {
      const ValueId written = definedValue('%');
      const Inst& declaration = module_[written];
      const TypeId component = in_.peek() == ">" ? TypeId::None : type();
      return module_.parameterizedType(declaration.op, component, declaration.values(), word == "opaque",
                                       declaration.literals());
    }
    if (word == "ptr") {
      const auto storage = static_cast<spv::StorageClass>(in_.word(Vocabulary::StorageClass));
      return types.pointer(storage, type());
    }
    if (word != "array" && word != "runtime_array") in_.fail("expected a type", word);
    const TypeId element = type();
    if (word == "runtime_array") return types.runtimeArray(element, stride());
    const ValueId length = in_.startsWith('%') ? definedValue('%') : module_.uintConstant(in_.number());
    if (!module_.isSpecialized(length) && module_[length].op != Op::Constant) in_.fail("not a length", in_.peek());
    return module_.arrayType(element, length, stride());
  }

  uint32_t stride() { return in_.accept("stride") ? in_.number() : 0; }

  Scalar scalarWord() {
    const TypeId scalar = type();
    if (!isScalar(scalar)) in_.fail("expected a scalar type", in_.peek());
    return scalarOf(scalar);
  }

  ImageShape imageShape() {
    ImageShape shape;
    shape.sampled = scalarWord();
    shape.dim = static_cast<spv::Dim>(in_.word(Vocabulary::Dim));
    shape.depth = in_.accept("depth");
    shape.arrayed = in_.accept("arrayed");
    shape.multisampled = in_.accept("multisampled");
    shape.storage = in_.accept("storage");
    if (in_.accept("format")) shape.format = static_cast<spv::ImageFormat>(in_.number());
    return shape;
  }

  TypeId structType(Name& entry) {
    if (entry.number == 0) {
      entry.number = indexOf(module_.types.addStruct({}));
      useLater(entry, nullptr);
    }
    return static_cast<TypeId>(entry.number);
  }

  // 'struct' '$'NAME symbol '{' (type symbol)* '}'
  void structDefinition() {
    Name& entry = name('$');
    const TypeId id = structType(entry);
    const Symbol own = symbol();
    List<Member> members(arena_);
    in_.expect("{");
    while (in_.nextLine() && in_.peek() != "}") {
      const TypeId memberType = type();
      const Symbol member = symbol();
      members.push({memberType, member.name, member.decorations});
    }
    in_.expect("}");
    module_.types.redefineStruct(id, {own.name, members.span(), own.decorations});
    define(entry, id);
  }

  // ---- Values

  // value: '%'NAME | NUMBER | type '(' ('undef' | 'null' | NUMBER | value,+) ')'
  ValueId value() {
    if (in_.startsWith('%')) return definedValue('%');
    const std::string_view token = in_.peek();
    if (token == "true" || token == "false") return module_.boolConstant(in_.take() == "true");
    if (token == "inf" || token.find_first_of("-0123456789") == 0) return scalar(typeOfNumber(token));
    if (in_.accept("literal")) {
      in_.expect("(");
      const uint32_t word = in_.number();
      in_.expect(")");
      return module_.literalOperand(word);
    }
    const TypeId of = type();
    open("(");
    const ValueId result = constantContents(of);
    close(")");
    return result;
  }

  static TypeId typeOfNumber(std::string_view token) {
    if (token.ends_with('u')) return TypeId::Uint;
    return token.starts_with("0x") || token.find_first_of(".ei") == std::string_view::npos ? TypeId::Int
                                                                                           : TypeId::Float;
  }

  ValueId constantContents(TypeId of) {
    if (in_.accept("undef")) return module_.undef(of);
    if (in_.accept("null")) return module_.zero(of);
    if (in_.accept("type")) return module_.typeOperand(of);
    return isScalar(of) ? scalar(of) : module_.composite(of, values());
  }

  ValueId scalar(TypeId of) {
    std::string_view digits = in_.take();
    if (digits.ends_with('u')) digits.remove_suffix(1);
    if (digits.starts_with("0x")) return module_.constant(of, in_.parseNumber<uint64_t>(digits.substr(2), 16));
    if (of == TypeId::Float) return module_.floatConstant(of, in_.parseNumber<float>(digits));
    if (isFloat(scalarOf(of))) return module_.floatConstant(of, in_.parseNumber<double>(digits));
    if (digits.starts_with('-')) return module_.constant(of, in_.parseNumber<int64_t>(digits));
    return module_.constant(of, in_.parseNumber<uint64_t>(digits));
  }

  bool atValue() const {
    const std::string_view token = in_.peek();
    return !token.empty() && token != "case" && token.find_first_of("\n;#+\"[{})") != 0;
  }

  // With `early`, a name that is not defined yet is None, and is listed there by its position.
  std::span<const ValueId> values(List<const Name*>* early = nullptr) {
    List<ValueId> list(arena_);
    for (bool more = atValue(); more; more = in_.accept(",")) {
      const bool isEarly = early != nullptr && in_.startsWith('%') && !lookUp(in_.peek()).defined;
      if (early != nullptr) early->push(isEarly ? &name('%') : nullptr);
      list.push(isEarly ? ValueId::None : value());
    }
    return list.span();
  }

  std::span<const uint32_t> literals(Literals leading = {}) {
    List<uint32_t> list(arena_);
    list.append(leading);
    while (in_.startsWith('#')) list.push(in_.parseNumber<uint32_t>(in_.take().substr(1)));
    return list.span();
  }

  // ---- Instructions

  struct Head {
    Name* result = nullptr;
    TypeId type = TypeId::Void;
    Op op = Op::None;
  };

  // head: (('%'NAME ':' type | '^'NAME) '=')? OPERATION
  Head head() {
    Head parsed;
    if (in_.startsWith('^')) {
      parsed.result = &name('^');
    } else if (in_.startsWith('%')) {
      parsed.result = &name('%');
      in_.expect(":");
      parsed.type = type();
    }
    if (parsed.result != nullptr) in_.expect("=");
    parsed.op = operation();
    if (traitsOf(parsed.op).construct != (parsed.result != nullptr && parsed.result->text.starts_with('^'))) {
      in_.fail("a construct, and nothing else, is named with '^'", nameOf(parsed.op));
    }
    return parsed;
  }

  // instruction: head ('@'NAME | '^'NAME)? value,* ('#'NUMBER)* attributes region*
  ValueId instruction() {
    const auto [result, resultType, op] = head();
    if (op == Op::Exit) return exit();
    const Name* callee = op == Op::FunctionCall ? &name('@') : nullptr;
    List<const Name*> early(arena_);
    const Values operands = values(&early);
    const bool isConstruct = traitsOf(op).construct;
    const ValueId id = module_.add(op, resultType, operands, isConstruct ? literals({0}) : literals());
    for (uint32_t i = 0; i < early.size(); ++i) {
      if (early[i] != nullptr) useLater(*early[i], &module_[id].operands[i]);
    }
    if (callee != nullptr) earlyUses_.push({callee, nullptr, in_.line(), id});
    attributes(id);
    if (result != nullptr) define(*result, id);
    if (isConstruct) regionsOf(id);
    return id;
  }

  // Without an edge number, exits are numbered in the order of the text.
  ValueId exit() {
    const ValueId target = definedValue('^');
    const uint32_t earlierExits = module_[target].literals()[0]++;
    const Literals given = literals();
    const ValueId id = module_.add(Op::Exit, TypeId::Void, {}, {given.empty() ? earlierExits : given[0]});
    module_[id].setTarget(target);
    attributes(id);
    return id;
  }

  // region: ('else' | 'case' value,* flags)? '{' instruction* '}'
  void regionsOf(ValueId construct) {
    ValueId last = construct;
    while (in_.peek() == "{" || in_.accept("else") || in_.accept("case")) {
      last = addRegion(module_, last, ValueId::None, values());
      attributes(last);
      instructionsAfter(last);
    }
  }

  void instructionsAfter(ValueId region) {
    Cursor end(module_, region);
    open("{");
    while (in_.nextLine() && in_.peek() != "}") {
      end.insert(instruction());
      in_.endLine();
    }
    close("}");
  }

  // ---- The module

  void declaration() {
    if (in_.startsWith('%')) return global();
    const std::string_view keyword = in_.take();
    if (keyword == "function") return function();
    if (keyword == "struct") return structDefinition();
    if (keyword == "entry") return entryPoint();
    if (keyword == "roots") return module_.roots.append(values());
    if (keyword == "mode") {
      const auto mode = static_cast<spv::ExecutionMode>(in_.word(Vocabulary::ExecutionMode));
      const std::span<const ValueId> operands = values();
      module_.entry.modes.push({.mode = mode, .literals = literals(), .values = operands});
    } else if (keyword == "language") {
      module_.language = static_cast<spv::SourceLanguage>(in_.number());
      module_.languageVersion = in_.number();
    } else if (keyword == "memory_model") {
      module_.memoryModel = static_cast<spv::MemoryModel>(in_.number());
    } else if (keyword == "capability") {
      module_.capabilities.push(static_cast<spv::Capability>(in_.number()));
    } else if (keyword == "storage_only") {
      module_.storageOnlyScalars |= 1U << indexOf(scalarWord());
    } else {
      in_.fail("expected a declaration", keyword);
    }
  }

  void global() {
    const auto [result, resultType, op] = head();
    const Values operands = values();
    const ValueId id = moduleLevelValue(op, resultType, operands, literals());
    attributes(id);
    define(*result, id);
  }

  ValueId moduleLevelValue(Op op, TypeId of, Values operands, Literals words) {
    switch (op) {
      case Op::Variable:
      case Op::String: return module_.add(op, of, operands, {}, Flags::ModuleLevel);
      case Op::ConstantComposite:
      case Op::SpecConstantComposite: return module_.composite(of, operands);
      case Op::SpecConstant:
        if (operands.size() != 1 || module_[operands[0]].op != Op::Constant || !isScalar(of)) {
          in_.fail("expected a scalar's default", in_.peek());
        }
        return module_.addSpecConstant(of, module_.bitsOf(operands[0]), {});
      default: return module_.specOperation(op, of, operands, words);
    }
  }

  // 'function' '@'NAME STRING? '(' ('%'NAME ':' type attributes),* ')' (':' type)? flags '{' instruction* '}'
  void function() {
    define(name('@'), module_.functions.size());
    Function parsed{.name = in_.optionalString()};
    List<ValueId> parameters(arena_);
    in_.expect("(");
    for (bool more = in_.peek() != ")"; more; more = in_.accept(",")) {
      Name& entry = name('%');
      in_.expect(":");
      parameters.push(module_.add(Op::FunctionParameter, type()));
      attributes(parameters.back());
      define(entry, parameters.back());
    }
    in_.expect(")");
    parsed.parameters = parameters.span();
    if (in_.accept(":")) parsed.returnType = type();
    parsed.flags = flags();
    parsed.body = module_.add(Op::Region, TypeId::Void);
    instructionsAfter(parsed.body);
    module_.functions.push(parsed);
  }

  // 'entry' STAGE '@'NAME STRING?
  void entryPoint() {
    module_.entry.stage = static_cast<Stage>(in_.word(Vocabulary::Stage));
    useLater(name('@'), &module_.entry.function);
    module_.entry.name = in_.optionalString();
  }

  Module& module_;
  Arena& arena_;
  text::Scanner in_;
  IdTable<Name*> names_{arena_};
  List<EarlyUse> earlyUses_{arena_};
  uint32_t depth_ = 0;
};

}  // namespace

void parse(Module& module, std::string_view text) {
  Parser(module, text).run();
}

}  // namespace burnish::ir
