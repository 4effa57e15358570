#pragma once

#include <map>
#include <string>

#include "glsl/preprocess/preprocess.h"

namespace burnish::glsl {

// One run of the preprocessor on "main", with included files in memory.
class PreprocessRun final : public IncludeHandler {
 public:
  using Files = std::map<std::string, std::string, std::less<>>;

  explicit PreprocessRun(std::string_view text, Files files = {}, PreprocessOptions options = {})
      : text_(text), files_(std::move(files)), options_(options) {
    options_.includes = this;
    try {
      shader = preprocess(context, "main", text, options_);
    } catch (const FatalError&) {
      wasStopped = true;
    }
  }

  // The tokens with a space between each two, or the first diagnostic as "LINE:COLUMN: MESSAGE".
  std::string outcome() {
    if (!diagnostics.all().empty()) {
      const Diagnostic& first = diagnostics.all().front();
      return std::string(format(arena, "{}:{}: {}", first.line, first.column, first.message));
    }
    std::string joined;
    for (const Token& token : shader.tokens.first(shader.tokens.size() - Preprocessed::kEndTokens)) {
      joined.append(joined.empty() ? "" : " ").append(spell(context, token));
    }
    return joined;
  }

  std::string asText() {
    SourceManager freshSources(arena);
    Diagnostics freshDiagnostics(arena, freshSources);
    return std::string(preprocessToText({arena, freshSources, names, freshDiagnostics}, "main", text_, options_));
  }

  IncludeResult open(const IncludeRequest& request) override {
    const auto file = files_.find((request.isAngled ? "system/" : "") + std::string(request.name));
    return file == files_.end() ? IncludeResult{} : IncludeResult{true, file->first, file->second};
  }

  Arena arena;
  SourceManager sources{arena};
  Interner names{arena};
  Diagnostics diagnostics{arena, sources};
  TextContext context{arena, sources, names, diagnostics};
  Preprocessed shader;
  bool wasStopped = false;

 private:
  std::string text_;
  Files files_;
  PreprocessOptions options_;
};

inline std::string preprocessed(std::string_view text) {
  return PreprocessRun(text).outcome();
}

inline std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace burnish::glsl
