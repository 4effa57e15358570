#include <cstring>

#include "cli/arguments.h"
#include "cli/text.h"

namespace burnish::cli {
namespace {

constexpr int kDeepestNesting = 16;
// Files that name each other many times would otherwise grow without bound.
constexpr size_t kMostResponseBytes = size_t{64} << 20;
constexpr std::string_view kBlanks = " \t\r\n\f\v";

// Takes a backslash and the line end after it off the front of `text`, if they are there. Between arguments, blanks
// before the line end are forgiven, since nobody sees them.
bool takeContinuation(std::string_view& text, bool isBetweenArguments) {
  if (!text.starts_with('\\')) return false;
  const size_t end = isBetweenArguments ? std::min(text.find_first_not_of(" \t", 1), text.size()) : 1;
  if (end < text.size() && text[end] != '\r' && text[end] != '\n') return false;
  text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  return true;
}

// Returns whether an argument follows the blanks and comments.
bool skipToArgument(std::string_view& text) {
  while (!text.empty()) {
    if (text[0] == '#') {
      text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    } else if (kBlanks.find(text[0]) != std::string_view::npos) {
      text.remove_prefix(1);
    } else if (!takeContinuation(text, true)) {
      return true;
    }
  }
  return false;
}

// Takes one argument off the front of `text`, with GCC's quoting: blanks end it, except between single or double
// quotes, and a backslash protects the next character.
std::string takeArgument(std::string_view& text, const std::string& path) {
  std::string argument;
  char quote = 0;
  while (!text.empty() && (quote != 0 || kBlanks.find(text[0]) == std::string_view::npos)) {
    if (takeContinuation(text, false)) continue;
    const char c = text[0];
    if (c == '\\') {
      text.remove_prefix(1);
      argument += text[0];
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else {
      argument += c;
    }
    text.remove_prefix(1);
  }
  if (quote != 0) wrongUsage("a quotation in response file " + quoted(path) + " is not closed");
  return argument;
}

struct Expansion {
  void add(std::string argument, int depth) {
    if (!argument.starts_with('@')) {
      arguments.push_back(std::move(argument));
      return;
    }
    const std::string path = argument.substr(1);
    if (depth == kDeepestNesting) wrongUsage("response files are nested too deeply at " + quoted(path));
    const FileContents& file = files.read(path);
    if (file.error != 0) wrongUsage("cannot read response file " + quoted(path) + ": " + std::strerror(file.error));
    if (!isText(file.text)) wrongUsage("response file " + quoted(path) + " is not text in UTF-8");
    bytes += file.text.size();
    if (bytes > kMostResponseBytes) wrongUsage("response files hold more than 64 MiB at " + quoted(path));

    for (std::string_view text = withoutByteOrderMark(file.text); skipToArgument(text);) {
      add(takeArgument(text, path), depth + 1);
    }
  }

  InputFiles& files;
  std::vector<std::string> arguments;
  size_t bytes = 0;
};

}  // namespace

std::vector<std::string> expandResponseFiles(std::span<char* const> arguments, InputFiles& files) {
  Expansion expansion = {files};
  expansion.arguments.reserve(arguments.size());
  for (const char* argument : arguments) expansion.add(argument, 0);
  return std::move(expansion.arguments);
}

}  // namespace burnish::cli
