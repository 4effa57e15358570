#include "spirv/write/debug_lines.h"

#include "support/format.h"

namespace burnish::spirv {

std::string_view DebugLines::takePiece(std::string_view& text) {
  constexpr size_t kMostBytes = size_t{4} * ir::kMaxOperands;
  size_t length = text.size();
  if (length > kMostBytes) {
    length = kMostBytes;
    while (length > kMostBytes - 3 && (static_cast<uint8_t>(text[length]) & 0xC0) == 0x80) --length;
  }
  const std::string_view piece = text.substr(0, length);
  text.remove_prefix(length);
  return piece;
}

bool DebugLines::isOwn(const SourceFile& source) const {
  const size_t position = &source - sources_.files().data();
  return !source.isGenerated && (position >= options_.foreignFiles.size() || !options_.foreignFiles[position]);
}

DebugLines::File& DebugLines::fileNamed(std::string_view name) {
  for (File& file : files_) {
    if (file.name == name) return file;
  }
  std::string_view written = name;
  for (const PathMapping& path : options_.paths) {
    if (name.starts_with(path.from)) written = format(module_.arena, "{}{}", path.to, name.substr(path.from.size()));
  }
  return files_[files_.push({name, declarations_.stringId(written), false})];
}

void DebugLines::writeSources(Section& out) {
  for (const SourceFile& source : sources_.files()) {
    if (!isOwn(source)) continue;
    File& file = fileNamed(source.name);
    if (std::exchange(file.hasText, true)) continue;
    std::string_view text = textOf(source);
    out.writeWithText(Op::Source, {indexOf(module_.language), module_.languageVersion, file.id}, takePiece(text));
    while (!text.empty()) out.writeWithText(Op::SourceContinued, {}, takePiece(text));
  }
}

void DebugLines::mark(Section& out, SourceLoc loc) {
  if (loc == SourceLoc::None) return;
  const SourcePosition position = sources_.position(loc);
  const Id file = fileNamed(position.fileName).id;
  if (file == file_ && position.line == line_) return;
  file_ = file;
  line_ = position.line;
  out.write(Op::Line, {file, position.line, position.column});
}

}  // namespace burnish::spirv
