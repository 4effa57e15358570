#include "shader_test/assembled_file.h"

#include <unistd.h>

#include <cstdlib>

#include "support/spirv_tools.h"

namespace burnish::test {

AssembledFile::AssembledFile(const std::string& sourcePath) {
  constexpr std::string_view kInclude = "; include: ";
  constexpr std::string_view kVersion = "; version: 1.";
  const std::string folder = sourcePath.substr(0, sourcePath.rfind('/') + 1);
  uint32_t minor = 3;
  std::string text;
  for (const std::string& line : split(readFile(sourcePath), '\n')) {
    if (line.starts_with(kVersion)) minor = parseNumber<uint32_t>(line.substr(kVersion.size()));
    text += line.starts_with(kInclude) ? readFile(folder + line.substr(kInclude.size())) : line + "\n";
  }
  words_ = assemble(text, 0x10000 | minor << 8);

  const char* temporary = std::getenv("TMPDIR");
  path_ = concat(temporary != nullptr ? temporary : "/tmp", "/burnish-XXXXXX");
  const int file = mkstemp(path_.data());
  if (file < 0) throw std::runtime_error("cannot make " + path_);
  close(file);
  writeFile(path_, toBytes(words_));
}

AssembledFile::~AssembledFile() {
  unlink(path_.c_str());
}

}  // namespace burnish::test
