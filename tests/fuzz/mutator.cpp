// Changed bytes seldom get past the parser, so most mutations move whole words or lines.
#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose the names.
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t mostSize);

namespace {

constexpr std::string_view kWordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
constexpr std::string_view kSpirvMagic = "\x03\x02\x23\x07";
constexpr std::string_view kOddWords[] = {
    "0",        "1",         "2",       "4",     "33",     "0u",    "(-1)",   "65536",  "0x7fffffff", "1e38",
    "true",     "in",        "out",     "inout", "const",  "flat",  "patch",  "shared", "uniform",    "buffer",
    "precise",  "invariant", "mediump", "void",  "bool",   "uint",  "double", "bvec2",  "dvec3",      "mat2x3",
    "float[2]", "sampler2D", "image2D", "break", "return", "while", "x",      "",       "continue",   "discard",
};

struct Piece {
  size_t start;
  size_t size;
};

Piece lineAround(std::string_view text, size_t at) {
  const size_t start = text.rfind('\n', at) + 1;
  return {start, std::min(text.find('\n', start), text.size() - 1) + 1 - start};
}

Piece wordNear(std::string_view text, size_t at) {
  at = std::min(text.find_first_of(kWordCharacters, at), text.size());
  const size_t start = text.find_last_not_of(kWordCharacters, at) + 1;
  return {start, std::min(text.find_first_not_of(kWordCharacters, start), text.size()) - start};
}

// A module follows one byte of settings.
Piece spirvWordAround(std::string_view, size_t at) {
  return {at - (at - 1) % 4, 4};
}

void mutate(std::string& text, std::string_view donor, std::minstd_rand& random) {
  const bool isSpirv = text.substr(1, 4) == kSpirvMagic;
  const uint32_t kind = random() % 8;
  const auto pieceAround = isSpirv ? spirvWordAround : kind < 3 ? lineAround : wordNear;
  Piece target = pieceAround(text, 1 + random() % (text.size() - 1));
  const Piece source = pieceAround(donor, 1 + random() % (donor.size() - 1));
  std::string filling(donor.substr(source.start, source.size));
  if (!isSpirv && kind == 0) filling.clear();
  if (!isSpirv && kind == 1) target.size = 0;
  if (!isSpirv && kind == 3) filling = kOddWords[random() % std::size(kOddWords)];
  text.replace(target.start, target.size, filling);
}

}  // namespace

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* donor, size_t donorSize,
                                            uint8_t* out, size_t mostSize, unsigned seed) {
  if (size < 2 || donorSize < 2) return 0;
  std::minstd_rand random(seed);
  std::string text(data, data + size);
  mutate(text, std::string(donor, donor + donorSize), random);
  return text.copy(reinterpret_cast<char*>(out), mostSize);
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t mostSize, unsigned seed) {
  if (size < 2 || seed % 5 == 0) return LLVMFuzzerMutate(data, size, mostSize);
  if (seed % 23 == 0) data[0] = static_cast<uint8_t>(seed >> 8);
  return LLVMFuzzerCustomCrossOver(data, size, data, size, data, mostSize, seed);
}
// NOLINTEND(readability-identifier-naming)
