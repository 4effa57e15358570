#include "api/glslang/source_text.h"

#include <algorithm>
#include <filesystem>

namespace burnish::stand_in {

SourceText::SourceText(const SourceStrings& strings) {
  uint32_t line = 1;
  for (int i = 0; i < strings.count; ++i) {
    const char* start = strings.texts[i] != nullptr ? strings.texts[i] : "";
    const bool hasLength = strings.lengths != nullptr && strings.lengths[i] >= 0;
    const std::string_view text = hasLength ? std::string_view(start, strings.lengths[i]) : start;
    const bool hasName = strings.names != nullptr && strings.names[i] != nullptr;
    parts_.push_back({hasName ? strings.names[i] : "", line});
    text_ += text;
    line += static_cast<uint32_t>(std::ranges::count(text, '\n'));
  }
  if (parts_.empty()) return;
  name_ = parts_[0].name;
  // After such a directive, a line's number no longer tells which string it is in.
  if (parts_.size() > 1 && text_.find("#line") != std::string::npos) parts_.resize(1);
}

std::string SourceText::placeOf(const burnish_diagnostic& diagnostic, std::string_view compiledAs,
                                EShMessages style) const {
  std::string file = diagnostic.file;
  uint32_t line = diagnostic.line;
  size_t index = 0;
  if (file == compiledAs && !parts_.empty()) {
    index = std::ranges::upper_bound(parts_, line, {}, &Part::firstLine) - parts_.begin() - 1;
    line -= parts_[index].firstLine - 1;
    if (index > 0) file = parts_[index].name;
  }
  if (file.empty()) {
    file = std::to_string(index);
  } else if ((style & EShMsgAbsolutePath) != 0) {
    file = std::filesystem::absolute(file);
  }
  const std::string column = (style & EShMsgDisplayErrorColumn) != 0 ? ':' + std::to_string(diagnostic.column) : "";
  return file + ':' + std::to_string(line) + column + ": ";
}

std::string SourceText::log(const burnish_result* result, std::string_view compiledAs, EShMessages style) const {
  if (result == nullptr) return "ERROR: out of memory\n";
  constexpr const char* kSeverities[] = {"ERROR: ", "WARNING: ", "NOTE: "};
  std::string lines;
  for (size_t i = 0; const burnish_diagnostic* diagnostic = burnish_result_diagnostic(result, i); ++i) {
    lines += kSeverities[diagnostic->severity];
    if (diagnostic->line != 0) lines += placeOf(*diagnostic, compiledAs, style);
    lines.append(diagnostic->message) += '\n';
  }
  return lines;
}

}  // namespace burnish::stand_in
