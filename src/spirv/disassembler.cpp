#include "spirv/disassembler.h"

#include <bit>
#include <charconv>
#include <cmath>

#include "ir/half.h"
#include "ir/vocabulary.h"
#include "spirv/grammar.h"
#include "support/text_buffer.h"

namespace burnish::spirv {
namespace {

constexpr uint32_t kOpcodeColumn = 15;

// The instructions of each set, from number 1.
constexpr struct {
  std::string_view name;
  std::string_view instructions[9];
} kAmdSets[] = {
    {"SPV_AMD_shader_ballot",
     {"SwizzleInvocationsAMD", "SwizzleInvocationsMaskedAMD", "WriteInvocationAMD", "MbcntAMD"}},
    {"SPV_AMD_gcn_shader", {"CubeFaceIndexAMD", "CubeFaceCoordAMD", "TimeAMD"}},
    {"SPV_AMD_shader_explicit_vertex_parameter", {"InterpolateAtVertexAMD"}},
    {"SPV_AMD_shader_trinary_minmax",
     {"FMin3AMD", "UMin3AMD", "SMin3AMD", "FMax3AMD", "UMax3AMD", "SMax3AMD", "FMid3AMD", "UMid3AMD", "SMid3AMD"}},
};

class Disassembler {
 public:
  Disassembler(Arena& arena, std::span<const uint32_t> words) : arena_(arena), words_(words), out_(arena) {}

  std::string_view run() {
    require(words_.size() >= kHeaderWords && words_[0] == kMagic, "the words to disassemble are not SPIR-V");
    header();
    require(words_[kBoundWord] <= kLargestId, "the module has too many ids");
    ids_ = arena_.filled<IdFacts>(words_[kBoundWord]);
    for (auto left = words_.subspan(kHeaderWords); !left.empty();) {
      const uint32_t count = wordCountIn(left[0]);
      require(count > 0 && count <= left.size(), "an instruction has a wrong word count");
      rest_ = left.subspan(1, count - 1);
      instruction(opcodeIn(left[0]));
      left = left.subspan(count);
    }
    return out_.text();
  }

 private:
  enum class Meaning : uint8_t {
    Other,
    Unsigned,
    Signed,
    Float,
    Encoded,
    GlslInstructions,
    PrintfInstructions,
    AmdInstructions
  };

  // Of a scalar type, a value of one, or an imported instruction set.
  struct IdFacts {
    Meaning meaning = Meaning::Other;
    uint8_t width = 0;
    uint8_t amdSet = 0;
  };

  void header() {
    out_ << "; SPIR-V\n; Version: " << (words_[kVersionWord] >> 16 & 0xFF) << '.' << (words_[kVersionWord] >> 8 & 0xFF);
    out_ << "\n; Generator: " << (words_[kGeneratorWord] >> 16) << "; " << (words_[kGeneratorWord] & 0xFFFF);
    out_ << "\n; Bound: " << words_[kBoundWord] << "\n; Schema: " << words_[kSchemaWord] << '\n';
  }

  uint32_t peek(size_t ahead = 0) const {
    require(ahead < rest_.size(), "an instruction lacks an operand");
    return rest_[ahead];
  }

  uint32_t take() {
    const uint32_t word = peek();
    rest_ = rest_.subspan(1);
    return word;
  }

  IdFacts& factsOf(uint32_t id) {
    require(id < ids_.size(), "an id is beyond the module's bound");
    return ids_[id];
  }

  bool is(Op op) const { return info_ == &instructionInfo(op); }

  void instruction(uint32_t opcode) {
    info_ = findCoreInstruction(opcode);
    require(info_ != nullptr, "an opcode is not in the grammar");
    const uint32_t type = info_->hasType ? take() : 0;
    literalType_ = is(Op::Switch) ? factsOf(peek()) : factsOf(type);
    if (info_->hasResult) {
      result(take(), type);
    } else {
      out_.repeat(' ', kOpcodeColumn);
    }
    out_ << info_->name;
    if (info_->hasType) out_ << " %" << type;
    if (is(Op::ExtInst)) {
      extendedInstruction();
    } else {
      operands(info_->operands.items());
    }
    require(rest_.empty(), "an instruction has too many operands");
    out_ << '\n';
  }

  void result(uint32_t id, uint32_t type) {
    uint32_t width = std::string_view("%0 = ").size();
    for (uint32_t rest = id; rest >= 10; rest /= 10) ++width;
    out_.repeat(' ', kOpcodeColumn - width);
    out_ << '%' << id << " = ";
    IdFacts& facts = factsOf(id);
    facts = factsOf(type);
    if (is(Op::TypeInt)) facts = {peek(1) != 0 ? Meaning::Signed : Meaning::Unsigned, static_cast<uint8_t>(peek())};
    if (is(Op::TypeFloat)) facts = {rest_.size() > 1 ? Meaning::Encoded : Meaning::Float, static_cast<uint8_t>(peek())};
    if (is(Op::ExtInstImport) && peekString() == kGlslSet) facts.meaning = Meaning::GlslInstructions;
    if (is(Op::ExtInstImport) && peekString() == kPrintfSet) facts.meaning = Meaning::PrintfInstructions;
    for (uint8_t set = 0; is(Op::ExtInstImport) && set < std::size(kAmdSets); ++set) {
      if (peekString() == kAmdSets[set].name) facts = {.meaning = Meaning::AmdInstructions, .amdSet = set};
    }
  }

  // In the sets that Burnish writes, every operand is an id.
  void extendedInstruction() {
    const Meaning set = factsOf(peek()).meaning;
    const std::span<const std::string_view> ofAmd = kAmdSets[factsOf(peek()).amdSet].instructions;
    id();
    const uint32_t number = take();
    const InstructionInfo* known = set == Meaning::GlslInstructions ? findExtendedInstruction(number) : nullptr;
    if (known != nullptr) {
      out_ << ' ' << known->name;
    } else if (set == Meaning::PrintfInstructions && number == kPrintfNumber) {
      out_ << " DebugPrintf";
    } else if (set == Meaning::AmdInstructions && number - 1 < ofAmd.size() && !ofAmd[number - 1].empty()) {
      out_ << ' ' << ofAmd[number - 1];
    } else {
      out_ << ' ' << number;
    }
    while (!rest_.empty()) id();
  }

  void operands(std::span<const OperandInfo> expected) {
    for (const OperandInfo& info : expected) {
      if (info.quantity == Quantity::One || !rest_.empty()) operand(info.kind);
      while (info.quantity == Quantity::Any && !rest_.empty()) operand(info.kind);
    }
  }

  void operand(OperandKind kind) {
    switch (kindInfo(kind).category) {
      case KindCategory::Id: return id();
      case KindCategory::ValueEnum: return enumerant(kind);
      case KindCategory::BitEnum: return mask(kind);
      case KindCategory::Literal: return literal(kind);
      case KindCategory::Composite: return pair(kind);
    }
  }

  void id() { out_ << " %" << take(); }

  static const EnumerantInfo& enumerantOf(OperandKind kind, uint32_t value) {
    const EnumerantInfo* info = findEnumerant(kind, value);
    require(info != nullptr, "an enumerant is not in the grammar");
    return *info;
  }

  void enumerant(OperandKind kind) {
    const EnumerantInfo& info = enumerantOf(kind, take());
    out_ << ' ' << info.name;
    operands(info.parameters.items());
  }

  void mask(OperandKind kind) {
    const uint32_t bits = take();
    if (bits == 0) out_ << ' ' << enumerantOf(kind, 0).name;
    for (uint32_t rest = bits; rest != 0; rest &= rest - 1) {
      out_ << (rest == bits ? ' ' : '|') << enumerantOf(kind, rest & (0 - rest)).name;
    }
    for (uint32_t rest = bits; rest != 0; rest &= rest - 1) {
      operands(enumerantOf(kind, rest & (0 - rest)).parameters.items());
    }
  }

  void pair(OperandKind kind) {
    if (kind == OperandKind::PairLiteralIntegerIdRef) {
      typedNumber(literalType_);
    } else {
      id();
    }
    operand(kind == OperandKind::PairIdRefLiteralInteger ? OperandKind::LiteralInteger : OperandKind::IdRef);
  }

  void literal(OperandKind kind) {
    switch (kind) {
      case OperandKind::LiteralString: return string();
      case OperandKind::LiteralContextDependentNumber: return typedNumber(literalType_);
      case OperandKind::LiteralFloat: return typedNumber({Meaning::Float, 32});
      case OperandKind::LiteralSpecConstantOpInteger: return specializedOperation();
      default: out_ << ' ' << take();
    }
  }

  void specializedOperation() {
    const InstructionInfo* inner = findCoreInstruction(take());
    require(inner != nullptr && inner != info_, "an OpSpecConstantOp has no operation");
    out_ << ' ' << std::string_view(inner->name).substr(std::string_view("Op").size());
    operands(inner->operands.items());
  }

  std::string_view peekString() const {
    static_assert(std::endian::native == std::endian::little);
    const std::string_view bytes(reinterpret_cast<const char*>(rest_.data()), rest_.size_bytes());
    const size_t length = bytes.find('\0');
    require(length != std::string_view::npos, "a string has no end");
    return bytes.substr(0, length);
  }

  void string() {
    const std::string_view text = peekString();
    rest_ = rest_.subspan(text.size() / sizeof(uint32_t) + 1);
    out_ << " \"";
    for (const char c : text) {
      if (c == '"' || c == '\\') out_ << '\\';
      out_ << c;
    }
    out_ << '"';
  }

  void typedNumber(IdFacts type) {
    require(type.width > 0 && type.width <= 64, "a literal number has no scalar type");
    uint64_t bits = take();
    if (type.width > 32) bits |= uint64_t{take()} << 32;
    out_ << ' ';
    if (type.meaning == Meaning::Float) return real(bits, type.width);
    // The assembler takes "!N" as the word itself, which is exact in every encoding.
    if (type.meaning == Meaning::Encoded) out_ << '!';
    if (type.meaning != Meaning::Signed) return digits(bits);
    digits(static_cast<int64_t>(bits << (64 - type.width)) >> (64 - type.width));
  }

  void digits(auto value) {
    char buffer[32];
    out_ << std::string_view(buffer, std::to_chars(buffer, buffer + sizeof(buffer), value).ptr);
  }

  // Decimal where the assembler is sure to read it back exactly, and else hexadecimal.
  void real(uint64_t bits, uint32_t width) {
    require(width == 16 || width == 32 || width == 64, "a float has an unknown width");
    const auto plain = [](auto value) { return value == 0 || std::isnormal(value); };
    const auto asFloat = std::bit_cast<float>(static_cast<uint32_t>(bits));
    const auto asDouble = std::bit_cast<double>(bits);
    const auto asHalf = static_cast<float>(ir::fromHalf(static_cast<uint16_t>(bits)));
    if (width == 16 && plain(asHalf)) return digits(asHalf);
    if (width == 32 && plain(asFloat)) return digits(asFloat);
    if (width == 64 && plain(asDouble)) return digits(asDouble);
    hexadecimalReal(bits, width);
  }

  // The assembler takes an exponent one past the largest for infinity and NaN, whose payload it keeps.
  void hexadecimalReal(uint64_t bits, uint32_t width) {
    const uint32_t exponentBits = width == 16 ? 5 : (width == 32 ? 8 : 11);
    const uint32_t fractionBits = width - 1 - exponentBits;
    const auto field = static_cast<int>(bits >> fractionBits & ((1U << exponentBits) - 1));
    int exponent = field - ((1 << (exponentBits - 1)) - 1);
    uint64_t fraction = bits << (64 - fractionBits);
    if (field == 0) {
      const int zeros = std::countl_zero(fraction);
      exponent -= zeros;
      fraction = fraction << zeros << 1;
    }
    out_ << ((bits >> (width - 1) & 1) != 0 ? "-0x1" : "0x1") << (fraction != 0 ? "." : "");
    for (; fraction != 0; fraction <<= 4) out_ << "0123456789abcdef"[fraction >> 60];
    out_ << (exponent < 0 ? "p" : "p+");
    digits(exponent);
  }

  Arena& arena_;
  std::span<const uint32_t> words_;
  std::span<IdFacts> ids_;
  TextBuffer out_;

  // Of the current instruction.
  const InstructionInfo* info_ = nullptr;
  std::span<const uint32_t> rest_;
  IdFacts literalType_;
};

}  // namespace

std::string_view disassemble(Arena& arena, std::span<const uint32_t> words) {
  return Disassembler(arena, words).run();
}

}  // namespace burnish::spirv
