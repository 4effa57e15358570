#include "cli/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>

#include "cli/failure.h"

// Functions here that return an int return an errno value, or 0.
namespace burnish::cli {
namespace {

// Keeps an endless input, such as /dev/zero, from taking all memory.
constexpr size_t kLargestInput = size_t{256} << 20;
constexpr size_t kFirstStreamBuffer = size_t{16} << 10;
constexpr int kMostLinksFollowed = 40;
constexpr mode_t kNewFileMode = 0666;
constexpr mode_t kPermissionBits = 0777;

int readAll(int descriptor, const struct stat& status, std::string& text) {
  const auto statedSize = static_cast<size_t>(S_ISREG(status.st_mode) ? status.st_size : 0);
  if (statedSize >= kLargestInput) return EFBIG;
  text.resize(statedSize > 0 ? statedSize : kFirstStreamBuffer);
  size_t size = 0;
  while (statedSize == 0 || size < statedSize) {
    if (size >= kLargestInput) return EFBIG;
    if (size == text.size()) text.resize(size * 2);
    const ssize_t count = read(descriptor, text.data() + size, text.size() - size);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) size += static_cast<size_t>(count);
  }
  text.resize(size);
  return 0;
}

FileContents readDescriptor(int descriptor) {
  struct stat status;
  if (fstat(descriptor, &status) != 0) return {errno};
  FileContents file = {.id = {status.st_dev, status.st_ino}};
  file.error = readAll(descriptor, status, file.text);
  return file;
}

int writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
  }
  return 0;
}

// A network file system may report a full disk only when the file is closed.
int writeAndClose(int descriptor, std::string_view bytes) {
  const int error = writeAll(descriptor, bytes);
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

int writeInPlace(const std::string& path, std::string_view bytes) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC);
  return descriptor < 0 ? errno : writeAndClose(descriptor, bytes);
}

// `existing` is null for a new file.
int writeByRenaming(const std::string& path, std::string_view bytes, const struct stat* existing) {
  std::string temporary;
  int descriptor = -1;
  for (auto number = static_cast<uint64_t>(getpid()); descriptor < 0; ++number) {
    temporary = std::string(folderOf(path)).append(".burnish-").append(std::to_string(number));
    descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode);
    if (descriptor < 0 && errno != EEXIST) return errno;
  }
  if (existing != nullptr) fchmod(descriptor, existing->st_mode & kPermissionBits);
  int error = writeAndClose(descriptor, bytes);
  if (error == 0 && rename(temporary.c_str(), path.c_str()) != 0) error = errno;
  if (error != 0) unlink(temporary.c_str());
  return error;
}

// A link such as /dev/stdout stands for a file that is already open, so renaming over its target would miss.
bool linksToOpenFile(std::string_view link) {
  return link.starts_with("/dev/std") || link.starts_with("/dev/fd/") || link.starts_with("/proc/");
}

int writeThroughLinks(std::string path, std::string_view bytes) {
  for (int links = 0; links < kMostLinksFollowed; ++links) {
    struct stat status;
    if (lstat(path.c_str(), &status) != 0) return errno == ENOENT ? writeByRenaming(path, bytes, nullptr) : errno;
    if (S_ISREG(status.st_mode)) return writeByRenaming(path, bytes, &status);
    if (!S_ISLNK(status.st_mode) || linksToOpenFile(path)) return writeInPlace(path, bytes);
    std::array<char, PATH_MAX> target;
    const ssize_t size = readlink(path.c_str(), target.data(), target.size());
    if (size < 0) return errno;
    path = joinPath(folderOf(path), {target.data(), static_cast<size_t>(size)});
  }
  return ELOOP;
}

}  // namespace

FileContents readFile(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return {errno};
  FileContents file = readDescriptor(descriptor);
  close(descriptor);
  return file;
}

FileContents readStandardInput() {
  return readDescriptor(STDIN_FILENO);
}

std::string cannotRead(std::string_view name, int error) {
  return "cannot read " + quoted(name) + ": " + std::strerror(error);
}

void writeFile(const std::string& path, std::string_view bytes) {
  if (path == kStandardStream) return printToStandardOutput(bytes);
  if (const int error = writeThroughLinks(path, bytes)) {
    refuse("cannot write " + quoted(path) + ": " + std::strerror(error));
  }
}

void makeFolder(const std::string& path) {
  for (size_t end = 0; end != std::string::npos;) {
    end = path.find('/', end + 1);
    if (mkdir(path.substr(0, end).c_str(), kPermissionBits) != 0 && errno != EEXIST) {
      refuse("cannot make the folder " + quoted(path) + ": " + std::strerror(errno));
    }
  }
}

void printToStandardOutput(std::string_view text) {
  if (const int error = writeAll(STDOUT_FILENO, text)) {
    refuse(std::string("cannot write standard output: ") + std::strerror(error));
  }
}

void printToStandardError(std::string_view text) {
  writeAll(STDERR_FILENO, text);
}

std::string_view folderOf(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

std::string_view fileNameOf(std::string_view path) {
  return path.substr(folderOf(path).size());
}

std::string_view extensionOf(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  const size_t dot = name.rfind('.');
  return dot == std::string_view::npos ? std::string_view() : name.substr(dot + 1);
}

std::string joinPath(std::string_view folder, std::string_view path) {
  if (folder.empty() || path.starts_with('/')) return std::string(path);
  return std::string(folder).append(folder.ends_with('/') ? "" : "/").append(path);
}

}  // namespace burnish::cli
