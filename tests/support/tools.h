#pragma once

#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace burnish::test {

// A tool that the machine lacks, or has in a version too old for the test.
struct MissingTool : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The exit status that ctest reports as a skipped test.
constexpr int kExitSkipped = 77;

// False in CI, where a missing tool is a failure.
bool maySkip();

// Says what is missing, and returns the exit status for it.
int reportMissing(const MissingTool& missing);

// Returns the exit status that `body` returns, or reports what it throws.
template <typename Body>
int runMain(const Body& body) {
  try {
    return body();
  } catch (const MissingTool& missing) {
    return reportMissing(missing);
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 2;
  }
}

// Returns PREFIX/`file` for the first PREFIX/bin on PATH that holds `program` and where that file exists.
std::optional<std::string> findBeside(std::string_view program, std::string_view file);

// A shared library, which stays loaded until the process ends.
class SharedLibrary {
 public:
  // Shared symbols also serve the libraries that are loaded later.
  enum class Symbols { Own, Shared };

  explicit SharedLibrary(const std::string& path, Symbols symbols = Symbols::Own);

  template <typename Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(address(name));
  }

 private:
  void* address(const char* name) const;

  void* handle_;
};

// The function `name` of `library`, with the type that its header declares.
#define BURNISH_IMPORT(library, name) (library).find<decltype(::name)>(#name)

}  // namespace burnish::test
