#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace burnish::cli {

// As a path, means standard input or standard output.
constexpr std::string_view kStandardStream = "-";

// The same for every path that leads to one file.
using FileIdentity = std::pair<uint64_t, uint64_t>;

struct FileContents {
  int error = 0;  // An errno value; the rest is meaningful only when it is 0.
  FileIdentity id;
  std::string text;
};

FileContents readFile(const std::string& path);
FileContents readStandardInput();

// The message for a FileContents::error.
std::string cannotRead(std::string_view name, int error);

// Leaves a regular file either whole or as it was. Devices and pipes are written in place. Throws Failure.
void writeFile(const std::string& path, std::string_view bytes);

// Makes the folder, and those above it, where they are missing. Throws Failure.
void makeFolder(const std::string& path);

// Throws Failure.
void printToStandardOutput(std::string_view text);
// A failure is ignored, since there is nowhere left to report it.
void printToStandardError(std::string_view text);

// Up to and including the last slash: empty when there is none.
std::string_view folderOf(std::string_view path);
std::string_view fileNameOf(std::string_view path);
// Without the dot: empty when there is none.
std::string_view extensionOf(std::string_view path);
// An absolute `path` ignores the folder.
std::string joinPath(std::string_view folder, std::string_view path);

}  // namespace burnish::cli
