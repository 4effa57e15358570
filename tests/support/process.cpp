#include "support/process.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace burnish::test {
namespace {

template <typename Result>
Result checked(Result result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

// A file in memory. Unlike a pipe it never fills, so nobody has to read while the child runs.
class Capture {
 public:
  Capture() : descriptor_(checked(memfd_create("capture", MFD_CLOEXEC), "memfd_create")) {}
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture() { close(descriptor_); }

  void replace(int stream) const { dup2(descriptor_, stream); }

  std::string contents() const {
    std::string text(checked(lseek(descriptor_, 0, SEEK_END), "lseek"), '\0');
    checked(pread(descriptor_, text.data(), text.size(), 0), "pread");
    return text;
  }

 private:
  int descriptor_;
};

}  // namespace

ProcessResult runInChild(const std::function<int()>& body) {
  const Capture out;
  const Capture err;

  const pid_t child = checked(fork(), "fork");
  if (child == 0) {
    out.replace(STDOUT_FILENO);
    err.replace(STDERR_FILENO);
    _exit(body());
  }
  int status = 0;
  rusage usage{};
  checked(wait4(child, &status, 0, &usage), "wait4");
  const auto seconds = [](timeval time) { return static_cast<double>(time.tv_sec) + 1e-6 * time.tv_usec; };

  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out.contents(), err.contents(),
          seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss};
}

// posix_spawn would charge the child with the whole of this process's peak memory.
ProcessResult runProcess(std::vector<std::string> arguments) {
  std::vector<char*> argv(arguments.size() + 1);
  for (size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
  return runInChild([&argv] {
    execvp(argv[0], argv.data());
    std::perror(argv[0]);
    return 127;
  });
}

}  // namespace burnish::test
