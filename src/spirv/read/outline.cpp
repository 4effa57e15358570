#include "spirv/read/outline.h"

#include <algorithm>

#include "support/source_manager.h"
#include "support/text_buffer.h"

namespace burnish::spirv {

namespace {

constexpr uint64_t kMostAnnotationsPerInstruction = 64;

constexpr std::string_view kNonSemanticExtensions[] = {"SPV_KHR_non_semantic_info",
                                                       "SPV_KHR_relaxed_extended_instruction",
                                                       "SPV_GOOGLE_hlsl_functionality1", "SPV_GOOGLE_user_type"};

bool isDebugInfoSet(std::string_view set) {
  return set == "DebugInfo" || set.starts_with("OpenCL.DebugInfo") || set.starts_with("NonSemantic.Shader.DebugInfo");
}

bool isForReflection(Decoration kind) {
  return kind == Decoration::UserSemantic || kind == Decoration::UserTypeGOOGLE || kind == Decoration::CounterBuffer;
}

}  // namespace

Outline::Outline(Arena& arena, Binary& binary, const ReadOptions& options)
    : arena_(arena),
      binary_(binary),
      options_(options),
      annotationsLeft_(kMostAnnotationsPerInstruction * binary.instructions().size()) {
  const std::span<const Instruction> all = binary.instructions();
  const auto firstType = std::find_if_not(all.begin(), all.end(), [&](const auto& inst) { return readHeading(inst); });
  const auto firstFunction = std::find_if(firstType, all.end(), [](auto& inst) { return inst.op == Op::Function; });
  declarations = {firstType, firstFunction};
  functions = {firstFunction, all.end()};
  checkFunctions();
  if (!hasMemoryModel_) binary.endsEarly("the module has no OpMemoryModel");
  if (entryPoints.empty()) binary.endsEarly("the module has no OpEntryPoint");
  if (options.debugSources != nullptr) numberLines();
}

// Returns false for an instruction that belongs to the declarations, or comes after them.
bool Outline::readHeading(const Instruction& inst) {
  switch (inst.op) {
    case Op::Capability: readCapability(inst); break;
    case Op::Extension:
      if (!options_.keepsNonSemantic && std::ranges::count(kNonSemanticExtensions, inst.textAt(1)) != 0) break;
      extensions.push(inst.textAt(1));
      break;
    case Op::ExtInstImport:
      if (!isDebugInfoSet(inst.textAt(2)) || drops(inst)) break;
      binary_.unsupported(inst, "names {}, which optimizing would make untrue; strip the debug information",
                          inst.textAt(2));
    case Op::MemoryModel:
      if (inst[1] != indexOf(spv::AddressingModel::Logical) &&
          inst[1] != indexOf(spv::AddressingModel::PhysicalStorageBuffer64)) {
        binary_.unsupported(inst, "asks for the addressing of OpenCL kernels");
      }
      memoryModel = static_cast<spv::MemoryModel>(inst[2]);
      hasMemoryModel_ = true;
      break;
    case Op::EntryPoint: entryPoints.push(&inst); break;
    case Op::ExecutionMode:
    case Op::ExecutionModeId: modes.push(&inst); break;
    case Op::Source: readSource(inst); break;
    case Op::Name:
    case Op::Decorate:
    case Op::DecorateId:
    case Op::DecorateString: annotate(inst[1], inst, {&inst, Annotation::kWhole, 2}); break;
    case Op::MemberName:
    case Op::MemberDecorate:
    case Op::MemberDecorateIdEXT:
    case Op::MemberDecorateString: annotate(inst[1], inst, {&inst, inst[2], 3}); break;
    case Op::GroupDecorate:
    case Op::GroupMemberDecorate: applyGroup(inst); break;
    case Op::SamplerImageAddressingModeNV: binary_.unsupported(inst, "makes images into numbers");
    case Op::Nop:
    case Op::String:
    case Op::SourceContinued:
    case Op::SourceExtension:
    case Op::ModuleProcessed:
    case Op::DecorationGroup: break;
    default: return false;
  }
  return true;
}

void Outline::readCapability(const Instruction& inst) {
  using enum spv::Capability;
  const auto capability = static_cast<spv::Capability>(inst[1]);
  if (capability == Kernel) binary_.unsupported(inst, "Kernel marks an OpenCL kernel");
  if (capability == Linkage) binary_.unsupported(inst, "Linkage marks a module that is still to be linked");
  if (capability == GraphARM) binary_.unsupported(inst, "GraphARM marks a data graph");
  if (std::ranges::count(capabilities, capability) == 0) capabilities.push(capability);
  addCapability(capability);
}

void Outline::addCapability(spv::Capability capability) {
  if (has(capability)) return;
  enabled_.push(capability);
  const Requirement& requirement = findEnumerant(OperandKind::Capability, indexOf(capability))->requirement;
  for (const spv::Capability implied : requirement.capabilities.items()) addCapability(implied);
}

bool Outline::has(spv::Capability capability) const {
  return std::ranges::count(enabled_, capability) != 0;
}

bool Outline::drops(const Instruction& import) const {
  const std::string_view set = import.textAt(2);
  return (options_.debugSources == nullptr && isDebugInfoSet(set)) ||
         (!options_.keepsNonSemantic && set.starts_with("NonSemantic."));
}

void Outline::annotate(uint32_t id, const Instruction& user, Annotation annotation) {
  Annotated*& entry = annotated_[binary_.positionOf(binary_.definitionOf(id, user))];
  if (!options_.keepsNonSemantic && !annotation.isName() && isForReflection(annotation.kind())) return;
  if (annotationsLeft_-- == 0) binary_.unsupported(user, "expands to too many decorations");
  annotation.next = nullptr;
  auto* added = arena_.make<Annotation>(annotation);
  if (entry == nullptr) {
    entry = arena_.make<Annotated>(added, added);
  } else {
    std::exchange(entry->last, added)->next = added;
  }
}

void Outline::applyGroup(const Instruction& inst) {
  const Instruction& group = binary_.definitionOf(inst[1], inst);
  if (group.op != Op::DecorationGroup) binary_.damaged(inst, "names no decoration group");
  const bool onMembers = inst.op == Op::GroupMemberDecorate;
  for (uint32_t at = 2; at < inst.count; at += onMembers ? 2 : 1) {
    if (inst[at] == inst[1]) binary_.damaged(inst, "applies a group to itself");
    for (const Annotation& shared : annotationsOf(group)) {
      if (shared.isName()) continue;
      annotate(inst[at], inst, {shared.inst, onMembers ? inst[at + 1] : Annotation::kWhole, shared.payload});
    }
  }
}

void Outline::checkFunctions() const {
  bool isOpen = false;
  for (const Instruction& inst : functions) {
    if (isOpen) {
      if (inst.op == Op::Function) binary_.damaged(inst, "stands inside a function");
      isOpen = inst.op != Op::FunctionEnd;
    } else if (inst.op == Op::Function) {
      isOpen = true;
    } else if (inst.op == Op::ExtInst || inst.op == Op::ExtInstWithForwardRefsKHR) {
      const Instruction& import = binary_.definitionOf(inst[3], inst);
      if (import.op != Op::ExtInstImport || !drops(import)) binary_.unsupported(inst, "stands between functions");
    } else if (inst.op != Op::Line && inst.op != Op::NoLine && inst.op != Op::Nop) {
      binary_.unsupported(inst, "stands between functions");
    }
  }
  if (isOpen) binary_.endsEarly("the module ends in the middle of a function");
}

// ---- Debug information

std::string_view Outline::stringOf(uint32_t id, const Instruction& user) const {
  const Instruction& string = binary_.definitionOf(id, user);
  if (string.op != Op::String) binary_.damaged(user, "names a file by something that is no OpString");
  return string.textAt(2);
}

void Outline::readSource(const Instruction& inst) {
  constexpr uint32_t kFileAt = 3;
  if (findEnumerant(OperandKind::SourceLanguage, inst[1]) != nullptr) {
    language = static_cast<spv::SourceLanguage>(inst[1]);
    languageVersion = inst[2];
  }
  if (inst.count <= kFileAt || options_.debugSources == nullptr) return;
  TextBuffer text(arena_);
  if (inst.count > kFileAt + 1) text << inst.textAt(kFileAt + 1);
  for (const Instruction& more : binary_.instructions().subspan(binary_.positionOf(inst) + 1)) {
    if (more.op != Op::SourceContinued) break;
    text << more.textAt(1);
  }
  options_.debugSources->addFile(stringOf(inst[kFileAt], inst), text.text());
}

// Each OpLine gets an empty line of a generated file, renumbered as #line would.
void Outline::numberLines() {
  const auto isLine = [](const Instruction& inst) { return inst.op == Op::Line; };
  const auto count = static_cast<size_t>(std::ranges::count_if(binary_.instructions(), isLine));
  if (count == 0) return;
  SourceManager& sources = *options_.debugSources;
  const FileId file = sources.addGeneratedFile("", {arena_.filled(count, '\n').data(), count});
  if (file == FileId::None) return;
  locations_ = arena_.filled(binary_.instructions().size(), SourceLoc::None);
  SourceLoc next = sources.file(file).start;
  uint32_t lastFile = 0;
  for (const Instruction& inst : binary_.instructions()) {
    if (!isLine(inst)) continue;
    const std::string_view name = stringOf(inst[1], inst);
    const bool isNewFile = std::exchange(lastFile, inst[1]) != inst[1];
    sources.renumberLines(next, inst[2], std::nullopt, isNewFile ? std::optional(name) : std::nullopt);
    locations_[binary_.positionOf(inst)] = std::exchange(next, next + 1);
  }
}

SourceLoc Outline::locationOf(const Instruction& line) const {
  return locations_.empty() ? SourceLoc::None : locations_[binary_.positionOf(line)];
}

}  // namespace burnish::spirv
