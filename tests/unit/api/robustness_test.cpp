// The library under hostile conditions: a small stack, little memory, many threads.
#include <gtest/gtest.h>
#include <pthread.h>
#include <sys/resource.h>

#include <burnish/burnish.hpp>
#include <thread>

#include "support/process.h"
#include "support/text.h"

namespace burnish::test {
namespace {

constexpr bool kIsSanitized = BURNISH_SANITIZED;
constexpr bool kHasSmallFrames = BURNISH_OPTIMIZED && !kIsSanitized;

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

std::string computeShader(const std::string& body, const std::string& globals = "") {
  return "#version 450\nlayout(binding = 0) buffer B { int n; };\n" + globals + "void main() {\n" + body + "\n}\n";
}

Options optimizing() {
  Options options;
  options.set(BURNISH_OPTION_OPTIMIZATION, BURNISH_OPTIMIZE_SPEED);
  return options;
}

Result compileCompute(Compiler& compiler, const std::string& text, const Options& options = optimizing()) {
  return compiler.compile(source("test.comp", text, BURNISH_STAGE_COMPUTE), options);
}

std::string callChain(int length) {
  std::string functions = "void f0() { ++n; }\n";
  for (int i = 1; i < length; ++i) functions += concat("void f", i, "() { if (n > ", i, ") f", i - 1, "(); }\n");
  return computeShader(concat("f", length - 1, "();"), functions);
}

void compileDeepShaders() {
  const auto nested = [](int depth) {
    return std::vector{
        computeShader("n = " + repeated("-(", depth / 2) + "n" + repeated(")", depth / 2) + ";"),
        computeShader("n = " + repeated("abs(", depth) + "n" + repeated(")", depth) + ";"),
        computeShader(repeated("if (n++ > 0) ", depth) + "n = 0;"),
        computeShader(repeated("while (n++ > 0) ", depth) + "n = 0;"),
        computeShader(repeated("if (n++ > 0) {} else ", depth * 5 / 2) + "n = 0;"),
        computeShader("n = " + repeated("M(", depth / 2) + "1" + repeated(")", depth / 2) + ";", "#define M(x) x\n"),
    };
  };
  Compiler compiler;
  for (const std::string& text : nested(380)) EXPECT_EQ(compileCompute(compiler, text).messages(), "");
  for (const std::string& text : nested(5000)) EXPECT_EQ(compileCompute(compiler, text).status(), BURNISH_ERROR_SOURCE);
  EXPECT_EQ(compileCompute(compiler, callChain(2000)).messages(), "");
}

TEST(Robustness, LimitsHoldOnASmallStack) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, size_t{kHasSmallFrames ? 512 : 8192} << 10);
  const auto run = [](void*) -> void* {
    compileDeepShaders();
    return nullptr;
  };
  pthread_t thread;
  ASSERT_EQ(pthread_create(&thread, &attributes, run, nullptr), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

TEST(Robustness, ALimitOfTheWriterIsTheShadersError) {
  // The entry point lists them all, in one instruction of at most 65,535 words.
  std::string globals;
  for (int i = 0; i < 66000; ++i) globals += "shared int s" + std::to_string(i) + ";\n";
  Options options;
  options.set(BURNISH_OPTION_ENVIRONMENT, BURNISH_VULKAN_1_3);
  Compiler compiler;
  EXPECT_EQ(compileCompute(compiler, computeShader("", globals), options).status(), BURNISH_ERROR_SOURCE);
}

TEST(Robustness, RunningOutOfMemoryIsAResult) {
  if (kIsSanitized) GTEST_SKIP() << "a sanitizer cannot run with a limit on memory";
  const ProcessResult child = runInChild([] {
    Compiler compiler;
    const std::string large = computeShader("K(K(K(K(K(K(n += n;))))))", "#define K(x) x x x x x x x x x x\n");
    rlimit usual{};
    getrlimit(RLIMIT_AS, &usual);
    const rlimit tight = {size_t{96} << 20, usual.rlim_max};
    setrlimit(RLIMIT_AS, &tight);
    if (compileCompute(compiler, large).status() != BURNISH_ERROR_MEMORY) return 1;
    setrlimit(RLIMIT_AS, &usual);
    return compileCompute(compiler, computeShader("++n;")) ? 0 : 2;
  });
  EXPECT_EQ(child.status, 0) << child.err;
}

TEST(Robustness, EightThreadsShareOptionsAndAgree) {
  Options options = optimizing();
  options.define("STEP", "3");
  const auto find = [](burnish_include& include) { burnish_include_provide(&include, "step.h", "n += STEP;", 10); };
  options.findIncludesWith(find);
  const std::string text = computeShader("for (int i = 0; i < n; ++i) {\n#include <step.h>\n}");
  const std::vector<burnish_source> stages = {
      source("a.vert", "#version 450\nlayout(location = 0) out vec2 v;\nvoid main() { v = vec2(gl_VertexIndex); }",
             BURNISH_STAGE_VERTEX),
      source("a.frag", "#version 450\nlayout(location = 0) in vec2 v;\nvoid main() { gl_FragDepth = v.y; }",
             BURNISH_STAGE_FRAGMENT)};
  Compiler first;
  const Result compiled = compileCompute(first, text, options);
  const Result linked = first.link(stages, options);
  ASSERT_TRUE(compiled && linked) << compiled.messages() << linked.messages();
  ASSERT_EQ(linked.moduleCount(), 2U);

  std::vector<std::jthread> threads(8);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      Compiler compiler;
      for (int run = 0; run < 20; ++run) {
        EXPECT_EQ(compileCompute(compiler, text, options).words(), compiled.words());
        EXPECT_EQ(compiler.link(stages, options).bytes(1), linked.bytes(1));
      }
    });
  }
}

}  // namespace
}  // namespace burnish::test
