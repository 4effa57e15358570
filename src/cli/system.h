// All that the command asks of the operating system. A port replaces system.cpp, and the separator in paths.h.
// Functions that return an int return an errno value, or 0.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

namespace burnish::cli {

// The same for every path that leads to one file.
using FileIdentity = std::pair<uint64_t, uint64_t>;

enum class FileKind : uint8_t {
  Missing,
  Regular,
  Folder,
  Stream,  // A device, a pipe, or a file that is already open, such as /dev/stdout.
};

struct FileStatus {
  int error = 0;
  FileKind kind = FileKind::Missing;
  std::optional<FileIdentity> id;  // Only of what holds data: a regular file, or a stream into one.
  uint32_t permissions = 0;
  int64_t modified = 0;  // In nanoseconds.
};

struct FileContents {
  int error = 0;  // The rest is meaningful only when it is 0.
  FileIdentity id;
  std::string text;
};

// Replaces `path` by where its symbolic links end, and says what is there.
FileStatus followLinks(std::string& path);
FileStatus standardOutputStatus();
// The absolute path without links, if the folder exists.
std::optional<std::string> canonicalFolder(const std::string& path);

FileContents readFile(const std::string& path);
FileContents readStandardInput();
// Up to `size` bytes. Empty after an error.
std::string readStartOfFile(const std::string& path, size_t size);

// The path may be kStandardStream.
int writeStream(const std::string& path, std::string_view bytes);
// A failure is ignored, since there is nowhere left to report it.
void printToStandardError(std::string_view text);
bool standardErrorIsTerminal();

// One level. That it exists is no error.
int makeFolder(const std::string& path);
int renameFile(const std::string& from, const std::string& to);
// Each name gets the other's file, in one step. Not every file system can.
int swapFiles(const std::string& first, const std::string& second);
int removeFile(const std::string& path);
uint64_t processNumber();

// A file that is to appear whole or not at all. Where the file system allows, it is written before it has a name, so
// that even a killed process leaves nothing behind. Elsewhere `name` writes it.
class NewFile {
 public:
  // The bytes must outlive this object.
  NewFile(std::string_view bytes, std::optional<uint32_t> permissions) : bytes_(bytes), permissions_(permissions) {}
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile();

  int prepare(const std::string& folder);
  bool isWritten() const { return descriptor_ >= 0; }
  // Gives EEXIST if the name is taken.
  int name(const std::string& path);

 private:
  int fill(int descriptor) const;

  std::string_view bytes_;
  std::optional<uint32_t> permissions_;
  int descriptor_ = -1;
};

int setModified(const std::string& path, int64_t nanoseconds);

// Makes a closed pipe, or a limit on file size, a failed write that gets a message.
void surviveFailedWrites();

// While one lives, signals that end the process wait for it, unless another thread takes them.
class InterruptsDelayed {
 public:
  InterruptsDelayed();
  InterruptsDelayed(const InterruptsDelayed&) = delete;
  InterruptsDelayed& operator=(const InterruptsDelayed&) = delete;
  ~InterruptsDelayed();

 private:
  uint32_t delayed_ = 0;  // A bit for each signal that was not blocked already.
};

// Takes those signals for this thread and all that it starts later. For each, it calls `whenSafe` on a thread of its
// own, with a function that lets the signal take effect. Throws std::system_error.
class InterruptWatcher {
 public:
  using WhenSafe = std::function<void(const std::function<void()>&)>;

  explicit InterruptWatcher(WhenSafe whenSafe);
  InterruptWatcher(const InterruptWatcher&) = delete;
  InterruptWatcher& operator=(const InterruptWatcher&) = delete;
  ~InterruptWatcher();

 private:
  InterruptsDelayed delayed_;
  std::thread thread_;
};

}  // namespace burnish::cli
