// Runs the files of tests/passes. Each gives one pass IR, and holds the whole IR that must come out:
//
//   // pass: NAME [WORD...]    The words are settings of the pass. `size` and `unoptimized` choose the level.
//   IR, with comments that say what the pass must do and what it must leave alone
//   // after
//   IR, as it is printed
//
// With BURNISH_REWRITE_PASSES=1 in the environment, the test writes the second part instead of comparing it.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <map>

#include "../ir/test_module.h"
#include "glsl/write/passes.h"
#include "legalize/dynamic_indexing.h"
#include "link/link.h"
#include "spirv/write/passes.h"
#include "support/source_manager.h"
#include "support/text.h"

namespace burnish {
namespace {

constexpr std::string_view kHeading = "// pass: ";
constexpr std::string_view kDivider = "// after\n";

struct PassFile {
  explicit PassFile(const std::filesystem::path& path) {
    const std::string text = test::readFile(path);
    const size_t divider = text.find(kDivider);
    if (!text.starts_with(kHeading) || divider == std::string::npos) {
      throw std::runtime_error(test::concat(path.string(), " needs the lines '", kHeading, "NAME' and ", kDivider));
    }
    before = text.substr(0, divider);
    after = text.substr(divider + kDivider.size());
    words = test::splitAtSpaces(before.substr(kHeading.size(), before.find('\n') - kHeading.size()));
    pass = words.at(0);
    words.erase(words.begin());
  }

  // A word that nothing takes fails the test.
  bool takes(const std::string& word) { return std::erase(words, word) != 0; }

  std::string pass;
  std::vector<std::string> words;
  std::string before;
  std::string after;
};

using Runner = std::function<void(opt::Pipeline&, PassFile&)>;

// For GLSL 3.30, unless the words say `es100` or `450`. `after-expressions` first runs the pass that lists the globals.
void runForGlsl(const opt::Pass<glsl::write::Legalizing>& pass, opt::Pipeline& on, PassFile& file) {
  SourceManager sources(on.module.arena);
  Diagnostics diagnostics(on.module.arena, sources, {});
  glsl::WriteOptions output = {.version = {330, glsl::Profile::Core}, .isFromSpirv = file.takes("from-spirv")};
  if (file.takes("es100")) output.version = {100, glsl::Profile::Es};
  if (file.takes("450")) output.version.number = 450;
  glsl::write::Legalizing shader(on.module, on.options, output, diagnostics);
  if (file.takes("after-expressions")) glsl::write::fitExpressions(shader);
  run(pass, shader);
}

// The lists of passes come from the compiler, so a new row there needs a file here.
std::map<std::string, Runner> allPasses() {
  std::map<std::string, Runner> all;
  for (const std::span<const opt::Pass<>> list :
       {opt::Pipeline::passes(), std::span<const opt::Pass<>>(spirv::kPasses)}) {
    for (const opt::Pass<>& pass : list) {
      all[std::string(pass.name)] = [&pass](opt::Pipeline& on, PassFile&) { run(pass, on); };
    }
  }
  for (const auto& pass : glsl::write::kPasses) {
    all[test::concat("glsl/", pass.name)] = std::bind_front(runForGlsl, pass);
  }
  all["indexing"] = [](opt::Pipeline& on, PassFile& file) {
    legalize::IndexLowering(
        {file.takes("vectors"), file.takes("matrices"), file.takes("arrays"), file.takes("spares-counters")})
        .run(on);
  };
  all["by-value"] = [](opt::Pipeline& on, PassFile&) { opt::passByValue(on.module); };
  all["freeze"] = [](opt::Pipeline& on, PassFile&) { EXPECT_TRUE(opt::freezeConstants(on.module)); };
  all["dead-io"] = [](opt::Pipeline& on, PassFile&) { link::eliminateDeadIo(on.module); };
  return all;
}

std::vector<std::string> allFiles() {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator(BURNISH_PASS_FILES)) paths.push_back(entry.path());
  std::ranges::sort(paths);
  return paths;
}

class PassTest : public testing::TestWithParam<std::string> {};

TEST_P(PassTest, GivesTheExpectedIr) {
  PassFile file(GetParam());
  ir::TestModule test;
  std::string result;
  try {
    parse(test.module, file.before);
    verify(test.module);
    const std::string_view unchanged = print(test.module);
    opt::Options options = {.level = file.takes("size") ? opt::Level::Size : opt::Level::Speed};
    if (file.takes("unoptimized")) options.level = opt::Level::None;
    opt::Pipeline pipeline(test.module, options);
    allPasses().at(file.pass)(pipeline, file);
    verify(test.module);
    result = print(test.module);
    EXPECT_NE(result, unchanged) << "the file gives the pass nothing to do";
  } catch (const InternalError& error) {
    FAIL() << error.what;
  }
  EXPECT_EQ(test::join(file.words, " "), "") << "the pass has no such setting";
  if (std::getenv("BURNISH_REWRITE_PASSES") == nullptr) {
    EXPECT_EQ(result, file.after);
  } else {
    test::writeFile(GetParam(), test::concat(file.before, kDivider, result));
  }
}

std::string testNameOf(const testing::TestParamInfo<std::string>& info) {
  return test::replaceAll(std::filesystem::path(info.param).stem(), "-", "_");
}

INSTANTIATE_TEST_SUITE_P(Files, PassTest, testing::ValuesIn(allFiles()), testNameOf);

TEST(PassFiles, CoverEveryPass) {
  std::map<std::string, Runner> uncovered = allPasses();
  for (const std::string& path : allFiles()) uncovered.erase(PassFile(path).pass);
  for (const auto& [name, runner] : uncovered) ADD_FAILURE() << "no file in tests/passes runs '" << name << "'";
}

}  // namespace
}  // namespace burnish
