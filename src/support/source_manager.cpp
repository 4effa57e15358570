#include "support/source_manager.h"

#include <algorithm>
#include <functional>

#include "support/limits.h"
#include "support/scan.h"
#include "support/text_buffer.h"

namespace burnish {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// How many items of a sorted list have a key of at most `value`.
template <typename Key = std::identity>
uint32_t countUpTo(const auto& items, auto value, Key key = {}) {
  return static_cast<uint32_t>(std::ranges::upper_bound(items, value, {}, key) - items.begin());
}

void findLineStarts(std::string_view text, List<uint32_t>& starts) {
  starts.push(0);
  const char* const end = text.data() + text.size();
  for (const char* p = findAnyOf<'\n', '\r'>(text.data()); p < end; p = findAnyOf<'\n', '\r'>(p)) {
    const bool endsLine = isLineEnd(*p);
    p = skipLineEnd(p);
    if (endsLine) starts.push(static_cast<uint32_t>(p - text.data()));
  }
}

}  // namespace

FileId SourceManager::addFile(std::string_view name, std::string_view text, SourceLoc includedFrom) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  if (text.size() + indexOf(nextFile_) > limits::kSourceBytes) return FileId::None;
  const SourceLoc start = std::exchange(nextFile_, nextFile_ + static_cast<uint32_t>(text.size() + 1));
  return files_.push(
      {copyTerminated(arena_, name), copyTerminated(arena_, text, kPadding), start, includedFrom, false});
}

FileId SourceManager::addGeneratedFile(std::string_view name, std::string_view text) {
  const FileId id = addFile(name, text);
  if (id != FileId::None) files_[id].isGenerated = true;
  return id;
}

SourceManager::Lines& SourceManager::linesOf(FileId id) {
  lines_.resize(files_.size(), nullptr);
  if (lines_[id] == nullptr) lines_[id] = arena_.make<Lines>(List<uint32_t>(arena_), List<Renumbering>(arena_));
  return *lines_[id];
}

void SourceManager::renumberLines(SourceLoc from, uint32_t line, std::optional<uint32_t> sourceNumber,
                                  std::optional<std::string_view> fileName) {
  const FileId id = fileOf(from);
  List<Renumbering>& renumberings = linesOf(id).renumberings;
  Renumbering next = renumberings.empty() ? Renumbering{.fileName = files_[id].name} : renumberings.back();
  next.from = from;
  next.line = line;
  next.sourceNumber = sourceNumber.value_or(next.sourceNumber);
  if (fileName) next.fileName = copyTerminated(arena_, *fileName);
  renumberings.push(next);
}

uint32_t SourceManager::expansionIndex(SourceLoc inMacro) const {
  return countUpTo(expansions_, inMacro, &MacroExpansion::start) - 1;
}

const MacroExpansion& SourceManager::expansionOf(SourceLoc inMacro) const {
  return expansions_[expansionIndex(inMacro)];
}

SourceLoc SourceManager::useLoc(SourceLoc loc) const {
  if (!isInMacro(loc)) return loc;
  const uint32_t index = expansionIndex(loc);
  while (outermostUses_.size() <= index) {
    const SourceLoc use = expansions_[outermostUses_.size()].use;
    outermostUses_.push(isInMacro(use) ? outermostUses_[expansionIndex(use)] : use);
  }
  return outermostUses_[index];
}

SourceLoc SourceManager::spellingLoc(SourceLoc loc) const {
  if (!isInMacro(loc)) return loc;
  const MacroExpansion& expansion = expansionOf(loc);
  return expansion.body + (loc - expansion.start);
}

const char* SourceManager::spelling(SourceLoc loc) const {
  loc = spellingLoc(loc);
  const SourceFile& source = files_[fileOf(loc)];
  return source.text.data() + (loc - source.start);
}

FileId SourceManager::fileOf(SourceLoc loc) const {
  return FileId{countUpTo(files_, useLoc(loc), &SourceFile::start) - 1};
}

SourcePosition SourceManager::position(SourceLoc loc) {
  if (files_.empty()) return {.fileName = ""};
  if (loc == SourceLoc::None) return {.file = FileId{0}, .fileName = files_[FileId{0}].name};

  loc = useLoc(loc);
  const FileId id = fileOf(loc);
  const SourceFile& source = files_[id];
  if (source.isGenerated && source.text.empty()) return {.file = id, .fileName = source.name};
  Lines& lines = linesOf(id);
  if (lines.starts.empty()) findLineStarts(source.text, lines.starts);
  const auto lineOf = [&](SourceLoc at) { return countUpTo(lines.starts, at - source.start); };

  const uint32_t line = lineOf(loc);
  const uint32_t column = loc - source.start - lines.starts[line - 1] + 1;
  const uint32_t before = countUpTo(lines.renumberings, loc, &Renumbering::from);
  if (before == 0) return {id, source.name, line, column};
  const Renumbering& last = lines.renumberings[before - 1];
  return {id, last.fileName, last.line + (line - lineOf(last.from)), column, last.sourceNumber};
}

}  // namespace burnish
