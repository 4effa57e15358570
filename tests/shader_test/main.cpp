// Runs shader tests: shader_test COMPILER FILE... docs/contributing/testing.md describes the files.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <optional>

#include "shader_test/assembled_file.h"
#include "shader_test/diagnostics.h"
#include "shader_test/directives.h"
#include "shader_test/patterns.h"
#include "shader_test/values.h"
#include "support/process.h"
#include "support/shaderc_library.h"
#include "support/spirv_tools.h"

namespace burnish::test {
namespace {

class ShaderTest {
 public:
  ShaderTest(std::string compiler, const std::string& path, std::optional<ComputeDevice>& device)
      : compiler_(std::move(compiler)), path_(path), device_(device) {}

  // Throws at the first failure. If a tool is missing or too old, that is thrown once all else is checked.
  void run() {
    const bool isAssembly = path_.ends_with(".spvasm");
    const std::string source = isAssembly ? replaceAll(readFile(path_), "; ", "// ") : readFile(path_);
    const size_t slash = path_.rfind('/');
    directives_ = parseDirectives(source, slash == std::string::npos ? "." : path_.substr(0, slash));
    if (source.find("GL_EXT_scalar_block_layout") != std::string::npos) layout_ = BlockLayout::Scalar;

    if (isAssembly) {
      assembled_.emplace(path_);
      if (!directives_.expectsError()) {
        ifToolsAllow([&] { checkValid(assembled_->words(), "the test's own module"); });
      }
    }

    std::vector<std::string> modules;
    for (const Level& level : kLevels) {
      const ProcessResult result = compile({"-c", std::string(level.flag)});
      checkDiagnostics(directives_.diagnostics, result.err, path_);
      checkStatus(result);
      modules.push_back(result.out);
    }
    for (const OutputChecks& output : directives_.outputs) {
      const ProcessResult result = compile(output.flags);
      checkStatus(result);
      checkPatterns(output.checks, result.out + result.err);
    }
    if (!directives_.expectsError() && std::ranges::count(directives_.flags, "--emit=glsl") == 0) {
      for (size_t i = 0; i < kLevels.size(); ++i) ifToolsAllow([&] { checkModule(toWords(modules[i]), kLevels[i]); });
    }
    if (missing_) throw MissingTool(*missing_);
  }

  const std::string& lastCommand() const { return lastCommand_; }

 private:
  template <typename Step>
  void ifToolsAllow(const Step& step) {
    try {
      step();
    } catch (const MissingTool& missing) {
      missing_ = missing.what();
    }
  }

  ProcessResult compile(const std::vector<std::string>& flags) {
    std::vector<std::string> arguments = {compiler_};
    arguments.insert(arguments.end(), directives_.flags.begin(), directives_.flags.end());
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    arguments.insert(arguments.end(), {assembled_ ? assembled_->path() : path_, "-o", "-"});
    lastCommand_ = join(arguments, " ");
    return runProcess(arguments);
  }

  void checkStatus(const ProcessResult& result) const {
    if (result.status == (directives_.expectsError() ? 1 : 0)) return;
    throw std::runtime_error(concat("exit status ", result.status, "\n", result.err));
  }

  void checkValid(const Words& module, std::string_view what) const {
    if (!directives_.needsNewValidator.empty() && isValidatorOld()) {
      throw MissingTool("SPIRV-Tools is too old: " + directives_.needsNewValidator);
    }
    const std::string error = validationError(module, layout_);
    if (!error.empty()) throw std::runtime_error(concat(what, " is invalid: ", error));
  }

  void checkText(const std::string& text, const Words& module) const {
    const Words assembled = assemble(text, module[1]);
    checkValid(assembled, "the assembled text");
    if (assembled.size() != module.size()) throw std::runtime_error("the text assembles to a module of another size");
  }

  // A module that the validator does not understand is not given to the driver.
  void checkModule(const Words& module, const Level& level) {
    const ProcessResult text = compile({"-S", std::string(level.flag)});
    checkStatus(text);
    checkValid(module, "the module");
    ifToolsAllow([&] { checkText(text.out, module); });

    if (directives_.results.empty()) return;
    if (!device_) device_.emplace();
    if (!directives_.needsNewDriver.empty() && device_->isOld()) {
      throw MissingTool("lavapipe is too old: " + directives_.needsNewDriver);
    }
    checkValues(directives_.results, device_->run(module, directives_.input));
  }

  std::string compiler_;
  std::string path_;
  std::optional<ComputeDevice>& device_;
  Directives directives_;
  std::optional<AssembledFile> assembled_;
  BlockLayout layout_ = BlockLayout::Standard;
  std::string lastCommand_;
  std::optional<std::string> missing_;
};

int runFiles(const char* compiler, std::span<char*> paths) {
  std::optional<ComputeDevice> device;
  int status = EXIT_SUCCESS;
  size_t passed = 0;
  for (const char* path : paths) {
    ShaderTest test(compiler, path, device);
    try {
      test.run();
      ++passed;
    } catch (const MissingTool& missing) {
      const int skipped = reportMissing(MissingTool(concat(path, ": ", missing.what())));
      if (status == EXIT_SUCCESS) status = skipped;
    } catch (const std::exception& failure) {
      std::printf("FAILED %s\n%s\n%s\n\n", path, test.lastCommand().c_str(), failure.what());
      status = EXIT_FAILURE;
    }
  }
  std::printf("%zu of %zu passed\n", passed, paths.size());
  return status;
}

}  // namespace
}  // namespace burnish::test

int main(int argc, char** argv) {
  if (argc < 3) {
    std::fputs("usage: shader_test COMPILER FILE...\n", stderr);
    return 2;
  }
  return burnish::test::runFiles(argv[1], std::span(argv + 2, argv + argc));
}
