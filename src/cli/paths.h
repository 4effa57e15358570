// Paths as text.
#pragma once

#include <string>
#include <string_view>

namespace burnish::cli {

// As a path, means standard input or standard output.
constexpr std::string_view kStandardStream = "-";

// Up to and including the last slash: empty when there is none.
std::string_view folderOf(std::string_view path);
std::string_view fileNameOf(std::string_view path);
// In lower case and without the dot: empty when there is none.
std::string extensionOf(std::string_view path);
// An absolute `path` ignores the folder.
std::string joinPath(std::string_view folder, std::string_view path);

}  // namespace burnish::cli
