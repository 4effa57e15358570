#include "command_fixture.h"

namespace burnish::test {
namespace {

using Pragma = Command;

TEST_F(Pragma, OptimizeOffWarnsOnlyWhereItIsNotHeeded) {
  write("c.frag", "#version 450\n#pragma optimize(on)\n#pragma optimize(off)\nvoid main() {}\n");
  output("burnish -O0 -c c.frag");
  expectFailure("burnish -O -Werror -c c.frag", 1, "c.frag:3:9: error: '#pragma optimize(off)' has no effect");
}

}  // namespace
}  // namespace burnish::test
