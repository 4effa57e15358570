#pragma once

#include <burnish/burnish.h>
#include <glslang/Public/ShaderLang.h>

#include <string>
#include <vector>

namespace burnish::stand_in {

// The application's arrays. The last two may be null.
struct SourceStrings {
  const char* const* texts = nullptr;
  const int* lengths = nullptr;
  const char* const* names = nullptr;
  int count = 0;
};

// A shader's strings joined into one text. Messages count lines within each string.
class SourceText {
 public:
  SourceText() = default;
  explicit SourceText(const SourceStrings& strings);

  const std::string& text() const { return text_; }
  // That of the first string, or empty.
  const std::string& name() const { return name_; }

  // A line "ERROR: file:line: message" for each diagnostic of a compilation that knew this text as `compiledAs`.
  std::string log(const burnish_result* result, std::string_view compiledAs, EShMessages style) const;

 private:
  struct Part {
    std::string name;
    uint32_t firstLine;
  };

  std::string placeOf(const burnish_diagnostic& diagnostic, std::string_view compiledAs, EShMessages style) const;

  std::string text_;
  std::string name_;
  std::vector<Part> parts_;
};

}  // namespace burnish::stand_in
