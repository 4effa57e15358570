#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "support/process.h"
#include "support/text.h"

namespace burnish::test {

constexpr const char* kEmptyShader = "#version 450\nvoid main() {}\n";

// Runs shell commands as a user would, in a fresh folder that holds a.vert and b.frag.
// The stand-ins are in "$compat".
class Command : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_NE(mkdtemp(folder_.data()), nullptr);
    write("a.vert", kEmptyShader);
    write("b.frag", kEmptyShader);
  }

  void TearDown() override { runProcess({"rm", "-rf", folder_}); }

  ProcessResult run(const std::string& script) const {
    return runProcess({"sh", "-c",
                       "cd \"$1\" && PATH=\"${2%/*}:$PATH\" && compat=\"${2%/*}/compat\" || exit 99\n" + script, "sh",
                       folder_, BURNISH_COMMAND});
  }

  // The standard output of a script that must succeed in silence.
  std::string output(const std::string& script) const {
    const ProcessResult result = run(script);
    EXPECT_EQ(result.status, 0) << script;
    EXPECT_EQ(result.err, "") << script;
    return result.out;
  }

  void expectFailure(const std::string& script, int status, const std::string& message) const {
    const ProcessResult result = run(script);
    EXPECT_EQ(result.status, status) << script;
    EXPECT_THAT(result.err, testing::HasSubstr(message)) << script;
  }

  void write(const std::string& name, std::string_view text) const { writeFile(folder_ + "/" + name, text); }
  std::string read(const std::string& name) const { return readFile(folder_ + "/" + name); }
  std::string listing() const { return output("echo $(LC_ALL=C ls -A)"); }

 private:
  std::string folder_ = testing::TempDir() + "burnish-XXXXXX";
};

}  // namespace burnish::test
