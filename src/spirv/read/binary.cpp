#include "spirv/read/binary.h"

#include <algorithm>
#include <bit>

namespace burnish::spirv {
namespace {

uint32_t firstWordOf(std::string_view bytes) {
  uint32_t word = 0;
  if (bytes.size() >= sizeof(word)) std::memcpy(&word, bytes.data(), sizeof(word));
  return word;
}

// A string is padded with zeros, so only its last word ends in a zero byte.
bool endsText(uint32_t word) {
  return word >> 24 == 0;
}

bool isOneText(std::span<const uint32_t> words) {
  return std::ranges::find_if(words, endsText) == words.end() - 1;
}

}  // namespace

bool isSpirv(std::string_view bytes) {
  return firstWordOf(bytes) == kMagic || firstWordOf(bytes) == __builtin_bswap32(kMagic);
}

std::span<const uint32_t> wordsOf(Arena& arena, std::string_view bytes) {
  const size_t count = bytes.size() / sizeof(uint32_t);
  const std::span words(arena.allocate<uint32_t>(count), count);
  std::memcpy(words.data(), bytes.data(), words.size_bytes());
  if (words[0] != kMagic) {
    for (uint32_t& word : words) word = __builtin_bswap32(word);
  }
  return words;
}

Binary::Binary(Arena& arena, std::string_view bytes) : arena_(arena) {
  checkHeader(bytes);
  split();
  for (const Instruction& inst : instructions_) {
    if (!isPlainlyWhole(inst)) findIds(inst);
  }
}

void Binary::checkHeader(std::string_view bytes) {
  if (!isSpirv(bytes)) throw Refusal{true, 0, "SPIR-V's magic number is missing"};
  if (bytes.size() > UINT32_MAX) throw Refusal{true, 0, "the module is larger than 4 GiB"};
  words_ = wordsOf(arena_, bytes);
  if (bytes.size() % sizeof(uint32_t) != 0) endsEarly("the module ends in the middle of a word");
  if (words_.size() < kHeaderWords) endsEarly("the module ends in the middle of its header");
  const uint32_t version = words_[kVersionWord];
  if ((version & 0xFF0000FF) != 0 || version < indexOf(SpirvVersion::V1_0)) {
    throw Refusal{true, kVersionWord, format(arena_, "{:#x} is not a version number", version)};
  }
}

// What is too new is reported last, so that a module which is also cut short counts as damaged.
void Binary::split() {
  constexpr size_t kTypicalWords = 4;
  instructions_.reserve(words_.size() / kTypicalWords + 1);
  definitions_.resize(static_cast<uint32_t>(std::min<size_t>(words_[kBoundWord], words_.size())), 0);
  uint32_t unknownAt = 0;
  for (uint32_t at = kHeaderWords, count = 0; at < words_.size(); at += count) {
    count = wordCountIn(words_[at]);
    if (count == 0) throw Refusal{true, at, "an instruction has a word count of zero"};
    if (count > words_.size() - at) throw Refusal{true, at, "an instruction runs past the end of the module"};
    const InstructionInfo* info = findCoreInstruction(opcodeIn(words_[at]));
    if (info == nullptr) {
      if (unknownAt == 0) unknownAt = at;
      continue;
    }
    const auto firstOperand = static_cast<uint8_t>(1 + indexOf(info->hasType) + indexOf(info->hasResult));
    instructions_.push({&words_[at], count, opOf(*info), firstOperand});
    if (count < firstOperand) damaged(instructions_.back(), "lacks its result");
    if (info->hasResult) define(instructions_.back());
  }
  if (version() > SpirvVersion::V1_6) throw Refusal{false, kVersionWord, "its version is newer than SPIR-V 1.6"};
  if (unknownAt != 0) {
    throw Refusal{false, unknownAt, format(arena_, "opcode {} is not known", opcodeIn(words_[unknownAt]))};
  }
}

// The table outgrows the module only for an id that is really defined, whatever the header says.
void Binary::define(const Instruction& inst) {
  const uint32_t id = inst[inst.firstOperand - 1U];
  if (id == 0 || id >= words_[kBoundWord] || id > kLargestId) damaged(inst, "defines %{}, which is out of bounds", id);
  if (id >= definitions_.size()) definitions_.resize(id + 1, 0);
  if (definitions_[id] != 0) damaged(inst, "defines %{} a second time", id);
  definitions_[id] = instructions_.size();
}

// Most instructions need no walk through their operands.
bool Binary::isPlainlyWhole(const Instruction& inst) {
  switch (inst.op) {
    case Op::Load: return inst.count == 4;
    case Op::Store: return inst.count == 3;
    case Op::Constant:
    case Op::CompositeExtract: return inst.count >= 4;
    case Op::ExtInst:
    case Op::CompositeInsert:
    case Op::VectorShuffle: return inst.count >= 5;
    case Op::Name: return inst.count >= 3 && isOneText(inst.from(2));
    case Op::MemberName: return inst.count >= 4 && isOneText(inst.from(3));
    default: break;
  }
  const InstructionInfo& info = instructionInfo(inst.op);
  if (info.leadingIds != kAllIds) return false;
  const uint32_t given = inst.count - inst.firstOperand;
  return given == info.operands.count || (given > info.operands.count && info.operands.count > 0 &&
                                          info.operands.items().back().quantity == Quantity::Any);
}

std::span<const bool> Binary::findIds(const Instruction& inst) {
  isId_.clear();
  bool* isId = isId_.extend(inst.count);
  isId[0] = false;
  for (uint32_t i = 1; i < inst.firstOperand; ++i) isId[i] = true;
  uint32_t at = inst.firstOperand;
  walk(inst, at, instructionInfo(inst.op).operands.items());
  if (at != inst.count) damaged(inst, "has too many operands");
  return isId_.span();
}

uint32_t Binary::take(const Instruction& inst, uint32_t& at, bool isId) {
  if (at == inst.count) damaged(inst, "lacks an operand");
  isId_.data()[at] = isId;
  return inst[at++];
}

void Binary::walk(const Instruction& inst, uint32_t& at, std::span<const OperandInfo> operands) {
  for (const OperandInfo& operand : operands) {
    if (operand.quantity == Quantity::One || at < inst.count) walkOperand(inst, at, operand.kind);
    while (operand.quantity == Quantity::Any && at < inst.count) walkOperand(inst, at, operand.kind);
  }
}

void Binary::walkOperand(const Instruction& inst, uint32_t& at, OperandKind kind) {
  switch (kind == OperandKind::IdRef ? KindCategory::Id : kindInfo(kind).category) {
    case KindCategory::Id: take(inst, at, true); return;
    case KindCategory::Literal: return walkLiteral(inst, at, kind);
    case KindCategory::ValueEnum: return walkEnumerant(inst, at, kind, take(inst, at, false));
    case KindCategory::BitEnum:
      for (uint32_t bits = take(inst, at, false); bits != 0; bits &= bits - 1) {
        walkEnumerant(inst, at, kind, 1U << std::countr_zero(bits));
      }
      return;
    case KindCategory::Composite: {
      const bool isCase = kind == OperandKind::PairLiteralIntegerIdRef;
      for (uint32_t left = isCase ? caseWords(inst) : 1; left > 0; --left) take(inst, at, !isCase);
      take(inst, at, kind != OperandKind::PairIdRefLiteralInteger);
    }
  }
}

void Binary::walkEnumerant(const Instruction& inst, uint32_t& at, OperandKind kind, uint32_t value) {
  const EnumerantInfo* info = findEnumerant(kind, value);
  if (info != nullptr) return walk(inst, at, info->parameters.items());
  if (kind != OperandKind::SourceLanguage) unsupported(inst, "has the unknown enumerant {}", value);
}

void Binary::walkLiteral(const Instruction& inst, uint32_t& at, OperandKind kind) {
  uint32_t word = take(inst, at, false);
  if (kind == OperandKind::LiteralString) {
    while (!endsText(word)) word = take(inst, at, false);
  } else if (kind == OperandKind::LiteralContextDependentNumber) {
    while (at < inst.count) take(inst, at, false);
  } else if (kind == OperandKind::LiteralSpecConstantOpInteger) {
    const InstructionInfo* inner = findCoreInstruction(word);
    if (inner == nullptr || inner == &instructionInfo(inst.op)) damaged(inst, "names no operation");
    walk(inst, at, inner->operands.items());
  }
}

// A case's literal is as wide as the selector.
uint32_t Binary::caseWords(const Instruction& inst) const {
  const Instruction& selector = definitionOf(inst[1], inst);
  const Instruction* type = instructionInfo(selector.op).hasType ? &definitionOf(selector[1], selector) : nullptr;
  if (type == nullptr || type->op != Op::TypeInt || type->count < 3) damaged(inst, "needs an integer selector");
  return (*type)[2] > 32 ? 2 : 1;
}

void Binary::endsEarly(std::string_view reason) const {
  throw Refusal{true, static_cast<uint32_t>(words_.size()), reason};
}

void Binary::refuse(bool isDamage, const Instruction& inst, std::string_view reason) const {
  throw Refusal{isDamage, static_cast<uint32_t>(inst.words - words_.data()),
                format(arena_, "{} {}", instructionInfo(inst.op).name, reason)};
}

}  // namespace burnish::spirv
