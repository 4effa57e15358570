#pragma once

#include <cstddef>
#include <cstdint>

#include "ir/types.h"
#include "spirv/read/binary.h"

namespace burnish::spirv {

// One decoration or name, after groups have been expanded.
struct Annotation {
  static constexpr uint32_t kWhole = ~0U;

  bool isName() const { return inst->op == Op::Name || inst->op == Op::MemberName; }
  Decoration kind() const { return static_cast<Decoration>((*inst)[payload]); }
  bool is(Decoration wanted) const { return !isName() && kind() == wanted; }
  bool makesCoherent() const { return is(Decoration::Coherent) || is(Decoration::Volatile); }
  std::string_view name() const { return inst->textAt(payload); }

  const Instruction* inst;
  uint32_t member;
  uint32_t payload;  // The word at which the name or the decoration starts.
  Annotation* next;
};

// A list of annotations, for a range `for`.
class Annotations {
 public:
  explicit Annotations(const Annotation* first) : at_(first) {}

  Annotations begin() const { return *this; }
  std::nullptr_t end() const { return nullptr; }
  const Annotation& operator*() const { return *at_; }
  void operator++() { at_ = at_->next; }
  bool operator!=(std::nullptr_t) const { return at_ != nullptr; }

  // Null when absent.
  const Annotation* find(Decoration kind) const {
    const Annotation* at = at_;
    while (at != nullptr && !at->is(kind)) at = at->next;
    return at;
  }

 private:
  const Annotation* at_;
};

// What the instructions before the first type say, which holds for every entry point.
class Outline {
  Arena& arena_;

 public:
  Outline(Arena& arena, Binary& binary, const ReadOptions& options);

  // In the order of the module.
  Annotations annotationsOf(const Instruction& definition) const {
    const Annotated* entry = annotated_[binary_.positionOf(definition)];
    return Annotations(entry != nullptr ? entry->first : nullptr);
  }
  bool has(spv::Capability capability) const;
  // Of an OpLine.
  SourceLoc locationOf(const Instruction& line) const;

  // Whether the instructions of this OpExtInstImport are left out.
  bool drops(const Instruction& import) const;

  List<spv::Capability> capabilities{arena_};  // As named.
  List<std::string_view> extensions{arena_};
  List<const Instruction*> entryPoints{arena_};
  List<const Instruction*> modes{arena_};
  spv::MemoryModel memoryModel = spv::MemoryModel::GLSL450;
  spv::SourceLanguage language = spv::SourceLanguage::Unknown;
  uint32_t languageVersion = 0;
  std::span<const Instruction> declarations;  // The types, constants and global variables.
  std::span<const Instruction> functions;

 private:
  struct Annotated {
    Annotation* first;
    Annotation* last;
  };

  bool readHeading(const Instruction& inst);
  void readCapability(const Instruction& inst);
  void addCapability(spv::Capability capability);
  void readSource(const Instruction& inst);
  void annotate(uint32_t id, const Instruction& user, Annotation annotation);
  void applyGroup(const Instruction& inst);
  void checkFunctions() const;
  void numberLines();
  std::string_view stringOf(uint32_t id, const Instruction& user) const;

  List<spv::Capability> enabled_{arena_};  // Those that are named, and those that they imply.
  Binary& binary_;
  const ReadOptions& options_;
  std::span<Annotated*> annotated_ = arena_.filled<Annotated*>(binary_.instructions().size());
  std::span<SourceLoc> locations_;
  uint64_t annotationsLeft_;  // Groups could otherwise expand quadratically.
  bool hasMemoryModel_ = false;
};

}  // namespace burnish::spirv
