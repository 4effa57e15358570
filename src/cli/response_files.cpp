#include "cli/response_files.h"

#include <cstring>

#include "cli/failure.h"
#include "cli/files.h"
#include "cli/text.h"

namespace burnish::cli {
namespace {

constexpr int kDeepestNesting = 16;
constexpr std::string_view kBlanks = " \t\r\n\f\v";

// Takes one argument off the front of `text`, with GCC's quoting: blanks end it, except between single or double
// quotes, and a backslash protects the next character.
std::string takeArgument(std::string_view& text, const std::string& path) {
  std::string argument;
  char quote = 0;
  size_t at = 0;
  for (; at < text.size() && (quote != 0 || kBlanks.find(text[at]) == std::string_view::npos); ++at) {
    const char c = text[at];
    if (c == '\\' && at + 1 < text.size()) {
      argument += text[++at];
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else {
      argument += c;
    }
  }
  if (quote != 0) wrongUsage("a quotation in response file " + quoted(path) + " is not closed");
  text.remove_prefix(at);
  return argument;
}

void expand(std::string argument, int depth, std::vector<std::string>& expanded) {
  if (!argument.starts_with('@')) {
    expanded.push_back(std::move(argument));
    return;
  }
  const std::string path = argument.substr(1);
  if (depth == kDeepestNesting) wrongUsage("response files are nested too deeply at " + quoted(path));
  const FileContents file = readFile(path);
  if (file.error != 0) wrongUsage("cannot read response file " + quoted(path) + ": " + std::strerror(file.error));

  std::string_view text = withoutByteOrderMark(file.text);
  for (size_t start = 0; (start = text.find_first_not_of(kBlanks)) != std::string_view::npos;) {
    text.remove_prefix(start);
    expand(takeArgument(text, path), depth + 1, expanded);
  }
}

}  // namespace

std::vector<std::string> expandResponseFiles(std::span<char* const> arguments) {
  std::vector<std::string> expanded;
  expanded.reserve(arguments.size());
  for (const char* argument : arguments) expand(argument, 0, expanded);
  return expanded;
}

}  // namespace burnish::cli
