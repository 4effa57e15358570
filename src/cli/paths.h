// Paths as text.
#pragma once

#include <string>
#include <string_view>

#include "cli/text.h"

namespace burnish::cli {

// As a path, means standard input or standard output.
constexpr std::string_view kStandardStream = "-";

// Up to and including the last slash: empty when there is none.
inline std::string_view folderOf(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

inline std::string_view fileNameOf(std::string_view path) {
  return path.substr(folderOf(path).size());
}

// In lower case and without the dot: empty when there is none.
inline std::string extensionOf(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  const size_t dot = name.rfind('.');
  return dot == std::string_view::npos ? std::string() : lowerCase(name.substr(dot + 1));
}

// An absolute `path` ignores the folder.
inline std::string joinPath(std::string_view folder, std::string_view path) {
  if (folder.empty() || path.starts_with('/')) return std::string(path);
  return std::string(folder).append(folder.ends_with('/') ? "" : "/").append(path);
}

}  // namespace burnish::cli
