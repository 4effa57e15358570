#include "cli/system.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "cli/paths.h"

namespace burnish::cli {
namespace {

// Keeps an endless input, such as /dev/zero, from taking all memory.
constexpr size_t kLargestInput = size_t{256} << 20;
constexpr size_t kFirstStreamBuffer = size_t{16} << 10;
constexpr int kMostLinksFollowed = 40;
constexpr mode_t kNewFileMode = 0666;
constexpr mode_t kPermissionBits = 0777;
constexpr int64_t kNanoseconds = 1'000'000'000;
constexpr uint32_t kInterrupts = 1U << SIGHUP | 1U << SIGINT | 1U << SIGQUIT | 1U << SIGTERM;
// Ends an InterruptWatcher.
constexpr int kStopWatching = SIGUSR1;

int errorOf(int result) {
  return result == 0 ? 0 : errno;
}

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
int closeAfter(int error, int descriptor) {
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

// A link such as /dev/stdout stands for a file that is already open, so renaming over its target would miss.
bool linksToOpenFile(std::string_view link) {
  return link.starts_with("/dev/std") || link.starts_with("/dev/fd/") || link.starts_with("/proc/");
}

FileStatus statusOf(const struct stat& status, bool isOpen) {
  FileStatus result = {.kind = S_ISDIR(status.st_mode) ? FileKind::Folder : FileKind::Stream,
                       .permissions = status.st_mode & kPermissionBits,
                       .modified = status.st_mtim.tv_sec * kNanoseconds + status.st_mtim.tv_nsec};
  if (S_ISREG(status.st_mode)) {
    result.id = {status.st_dev, status.st_ino};
    if (!isOpen) result.kind = FileKind::Regular;
  }
  return result;
}

// Bit N of `bits` stands for signal N.
sigset_t signalSet(uint32_t bits) {
  sigset_t set;
  sigemptyset(&set);
  for (int signal = 1; signal < 32; ++signal) {
    if ((bits >> signal & 1) != 0) sigaddset(&set, signal);
  }
  return set;
}

sigset_t maskSignals(int how, uint32_t bits) {
  const sigset_t set = signalSet(bits);
  sigset_t before;
  pthread_sigmask(how, &set, &before);
  return before;
}

void watchInterrupts(const InterruptWatcher::WhenSafe& whenSafe) {
  const sigset_t watched = signalSet(kInterrupts | 1U << kStopWatching);
  for (int signal = 0; sigwait(&watched, &signal) == 0 && signal != kStopWatching;) {
    // A signal that is ignored, as under nohup, ends nothing.
    whenSafe([signal] {
      raise(signal);
      maskSignals(SIG_UNBLOCK, 1U << signal);
      maskSignals(SIG_BLOCK, 1U << signal);
    });
  }
}

}  // namespace

FileStatus followLinks(std::string& path) {
  for (int links = 0; links < kMostLinksFollowed; ++links) {
    struct stat status;
    if (lstat(path.c_str(), &status) != 0) return {errno == ENOENT ? 0 : errno};
    if (!S_ISLNK(status.st_mode)) return statusOf(status, false);
    if (linksToOpenFile(path)) return stat(path.c_str(), &status) == 0 ? statusOf(status, true) : FileStatus{errno};
    std::array<char, PATH_MAX> target;
    const ssize_t size = readlink(path.c_str(), target.data(), target.size());
    if (size < 0) return {errno};
    path = joinPath(folderOf(path), {target.data(), static_cast<size_t>(size)});
  }
  return {ELOOP};
}

FileStatus standardOutputStatus() {
  struct stat status;
  return fstat(STDOUT_FILENO, &status) == 0 ? statusOf(status, true) : FileStatus{errno};
}

std::optional<std::string> canonicalFolder(const std::string& path) {
  std::array<char, PATH_MAX> resolved;
  if (realpath(path.empty() ? "." : path.c_str(), resolved.data()) == nullptr) return std::nullopt;
  return resolved.data();
}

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

std::string readStartOfFile(const std::string& path, size_t size) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return {};
  std::string start(size, '\0');
  const ssize_t count = read(descriptor, start.data(), size);
  close(descriptor);
  return start.substr(0, count > 0 ? static_cast<size_t>(count) : 0);
}

int writeStream(const std::string& path, std::string_view bytes) {
  if (path == kStandardStream) return writeAll(STDOUT_FILENO, bytes);
  const int descriptor = open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC);
  return descriptor < 0 ? errno : closeAfter(writeAll(descriptor, bytes), descriptor);
}

void printToStandardError(std::string_view text) {
  writeAll(STDERR_FILENO, text);
}

bool standardErrorIsTerminal() {
  return isatty(STDERR_FILENO) != 0;
}

int makeFolder(const std::string& path) {
  return mkdir(path.c_str(), kPermissionBits) == 0 || errno == EEXIST ? 0 : errno;
}

int renameFile(const std::string& from, const std::string& to) {
  return errorOf(rename(from.c_str(), to.c_str()));
}

int swapFiles(const std::string& first, const std::string& second) {
  return errorOf(renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(), RENAME_EXCHANGE));
}

int removeFile(const std::string& path) {
  return errorOf(unlink(path.c_str()));
}

uint64_t processNumber() {
  return static_cast<uint64_t>(getpid());
}

NewFile::~NewFile() {
  if (isWritten()) close(descriptor_);
}

int NewFile::prepare(const std::string& folder) {
  descriptor_ = open(folder.empty() ? "." : folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode);
  if (isWritten()) return fill(descriptor_);
  return errno == ENOENT || errno == ENOTDIR || errno == EACCES || errno == EROFS ? errno : 0;
}

int NewFile::name(const std::string& path) {
  if (isWritten()) {
    // This fails in a sandbox without /proc.
    const std::string self = "/proc/self/fd/" + std::to_string(descriptor_);
    if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0) return 0;
    if (errno == EEXIST) return errno;
  }
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode);
  if (descriptor < 0) return errno;
  const int error = closeAfter(fill(descriptor), descriptor);
  if (error != 0) unlink(path.c_str());
  return error;
}

int NewFile::fill(int descriptor) const {
  if (permissions_) fchmod(descriptor, *permissions_);
  return writeAll(descriptor, bytes_);
}

int setModified(const std::string& path, int64_t nanoseconds) {
  const timespec times[] = {{0, UTIME_OMIT}, {nanoseconds / kNanoseconds, nanoseconds % kNanoseconds}};
  return errorOf(utimensat(AT_FDCWD, path.c_str(), times, 0));
}

void surviveFailedWrites() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

InterruptsDelayed::InterruptsDelayed() {
  const sigset_t before = maskSignals(SIG_BLOCK, kInterrupts);
  for (int signal = 1; signal < 32; ++signal)
    delayed_ |= sigismember(&before, signal) == 0 ? kInterrupts & 1U << signal : 0;
}

InterruptsDelayed::~InterruptsDelayed() {
  if (delayed_ != 0) maskSignals(SIG_UNBLOCK, delayed_);
}

InterruptWatcher::InterruptWatcher(WhenSafe whenSafe) {
  // The thread must start with the signal blocked, since it may be sent at once.
  maskSignals(SIG_BLOCK, 1U << kStopWatching);
  thread_ = std::thread(watchInterrupts, std::move(whenSafe));
}

InterruptWatcher::~InterruptWatcher() {
  pthread_kill(thread_.native_handle(), kStopWatching);
  thread_.join();
}

}  // namespace burnish::cli
