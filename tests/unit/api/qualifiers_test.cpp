// Puts every qualifier in every position of the grammar, at each level. Each must be refused, or change the module, or
// have a row in kWithoutEffect. Where glslang's verdict is another, kUnlikeGlslang must say why.
#include <fnmatch.h>
#include <gtest/gtest.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <optional>
#include <set>

#include "support/expect_spirv.h"
#include "support/shaderc_library.h"

namespace burnish::test {
namespace {

constexpr std::string_view kQualifiers =
    "const in out inout uniform buffer shared attribute varying taskPayloadSharedEXT rayPayloadEXT rayPayloadInEXT "
    "hitAttributeEXT callableDataEXT callableDataInEXT hitObjectAttributeEXT tileImageEXT resourceheap samplerheap "
    "lowp mediump highp precise invariant nonuniformEXT "
    "smooth flat noperspective pervertexEXT centroid sample patch perprimitiveEXT "
    "coherent queuefamilycoherent devicecoherent workgroupcoherent subgroupcoherent shadercallcoherent nonprivate "
    "volatile nontemporal restrict readonly writeonly "
    "spirv_by_reference spirv_literal spirv_decorate(0) spirv_storage_class(6) spirv_instruction(id=1) "
    "layout(location=5) layout(component=0) layout(index=1) layout(binding=9) layout(set=2) layout(offset=64) "
    "layout(align=64) layout(row_major) layout(std140) layout(scalar) layout(push_constant) layout(constant_id=3) "
    "layout(rgba8ui) layout(input_attachment_index=1) layout(xfb_offset=16) layout(buffer_reference_align=64)";

constexpr std::string_view kExtensions =
    "EXT_nonuniform_qualifier EXT_buffer_reference2 KHR_memory_scope_semantics EXT_nontemporal_keyword "
    "EXT_spirv_intrinsics EXT_scalar_block_layout EXT_fragment_shader_barycentric EXT_buffer_reference_uvec2 "
    "EXT_shader_image_load_formatted";

// What the positions work with. SUM can be contracted, and SHOW(x) makes its argument a factor and an index.
constexpr std::string_view kPrelude = R"(
layout(binding = 0) buffer Data { vec4 given; vec4 shown; uint word; };
layout(binding = 1) uniform sampler2D maps[4];
layout(buffer_reference) buffer Cell { uint content; };
#define SUM (given.x * given.y + given.z)
#define SHOW(x) shown = textureLod(maps[int(x)], vec2(x * x), 0.0)
)";

struct Position {
  std::string_view name;
  std::string_view stage;
  std::string_view globals;  // In these two, @ stands for the qualifier.
  std::string_view body;
};

constexpr Position kOfValues[] = {
    {"global", "comp", "@ float x;", "x = SUM; SHOW(x);"},
    {"constant", "comp", "@ const float x = 2.0;", "SHOW((x + 1.0));"},
    {"local", "comp", "", "@ float x = SUM; SHOW(x);"},
    {"counter", "comp", "", "for (@ float x = SUM; x < given.w; x += 1.0) SHOW(x);"},
    {"condition", "comp", "", "while (@ bool x = SUM < shown.x) SHOW(float(x));"},
    {"parameter", "comp", "void f(@ float x) { SHOW(x); }", "f(SUM);"},
    {"out-parameter", "comp", "void f(@ out float x) { x = SUM; x *= x; }", "float y; f(y); SHOW(y);"},
    {"prototype", "comp", "void f(@ float x); void f(float x) { SHOW(x); }", "f(SUM);"},
    {"result", "comp", "@ float f() { return SUM; }", "SHOW(f());"},
    {"constructor", "comp", "", "SHOW(@(SUM));"},
    {"restated-local", "comp", "", "float x; $@ x;$ x = SUM; SHOW(x);"},
    {"restated-output", "vert", "$@ gl_Position;$", "gl_Position = vec4(SUM);"},
    {"struct", "comp", "@ struct S { float x; };", "S s; s.x = SUM; SHOW(s.x);"},
    {"member", "comp", "struct S { @ float x; };", "S s; s.x = SUM; SHOW(s.x);"},
    {"built-member", "comp", "struct S { float y; @ float x; };", "S s = S(1.0, SUM); SHOW(s.x);"},
    {"nested-member", "comp", "struct S { @ float x[2]; }; struct T { S s[2]; };",
     "T t; t.s[word].x[1] = SUM; SHOW(t.s[1].x[word]);"},
    {"shared", "comp", "@ shared float x;", "x = SUM; barrier(); SHOW(x);"},
    {"vertex-input", "vert", "layout(location = 0) @ in float x;", "SHOW(x);"},
    {"input", "frag", "layout(location = 0) @ in float x;", "SHOW(x);"},
    {"input-block", "frag", "layout(location = 0) @ in B { float x; };", "SHOW(x);"},
    {"input-member", "frag", "layout(location = 0) in B { @ float x; } b;", "SHOW(b.x);"},
    {"output", "vert", "layout(location = 0) @ out float x;", "x = SUM;"},
    {"output-block", "vert", "layout(location = 0) @ out B { float x; };", "x = SUM;"},
    {"output-member", "vert", "layout(location = 0) out B { @ float x; } b;", "b.x = SUM;"},
    {"output-struct", "vert", "struct S { @ float x; }; layout(location = 0) out S s;", "s.x = SUM;"},
    {"builtin-member", "vert", "out gl_PerVertex { @ vec4 gl_Position; };", "gl_Position = vec4(SUM);"},
    {"fragment-output", "frag", "layout(location = 0) @ out float x;", "x = SUM;"},
    {"uniform-block", "comp", "layout(binding = 2) @ uniform B { float y; mat2 m; float x[2]; };",
     "SHOW(x[1] + m[0].y);"},
    {"uniform-member", "comp", "layout(binding = 2) uniform B { float y; @ mat2 m; };", "SHOW(m[0].y);"},
    {"buffer-block", "comp", "layout(binding = 2) @ buffer B { vec3 y[2]; mat2 m; };", "m[0].y = SUM;"},
    {"buffer-member", "comp", "layout(binding = 2) buffer B { float y; @ mat2 m; };", "m[0].y = SUM;"},
    {"referred-member", "comp", "layout(buffer_reference) buffer B { float y; @ mat2 m; };",
     "B(uvec2(word)).m[0].y = SUM;"},
    {"sampler", "comp", "layout(binding = 2) @ uniform sampler2D s;", "shown = textureLod(s, given.xy, 0.0);"},
    {"sampler-parameter", "comp", "vec4 f(@ sampler2D s) { return textureLod(s, given.xy, 0.0); }",
     "shown = f(maps[word]);"},
};

// USE reads, writes or changes the memory behind its argument.
constexpr Position kOfReferences[] = {
    {"reference-type", "comp",
     "layout(buffer_reference) @ buffer B { vec3 y[2]; mat2 m; layout(align = 64) uint content; };",
     "USE(B(uvec2(word)));"},
    {"reference-global", "comp", "@ Cell r;", "r = Cell(uvec2(word)); USE(r);"},
    {"reference-local", "comp", "", "@ Cell r = Cell(uvec2(word)); USE(r);"},
    {"reference-array", "comp", "", "@ Cell r[1] = {Cell(uvec2(word))}; USE((r[0] + 1));"},
    {"reference-parameter", "comp", "void f(@ Cell r) { USE(r); }", "f(Cell(uvec2(word)));"},
    {"reference-result", "comp", "@ Cell f() { return Cell(uvec2(word)); }", "USE(f());"},
    {"reference-member", "comp", "struct S { @ Cell r; };", "S s = S(Cell(uvec2(word))); USE(s.r);"},
    {"reference-shared", "comp", "@ shared Cell r;", "USE(r);"},
    {"reference-pushed", "comp", "layout(push_constant) uniform B { uint y; @ Cell r; };", "USE(r);"},
    {"reference-stored", "comp", "layout(binding = 2) buffer B { uint y; @ Cell r; };", "USE(r);"},
};

constexpr Position kOfImages[] = {
    {"image", "comp", "layout(binding = 2, r32ui) @ uniform uimage2D i;", "USE(i);"},
    {"image-parameter", "comp", "layout(binding = 2) uniform uimage2D i[2]; void f(@ uimage2D p) { USE(p); }",
     "f(i[word]);"},
};

struct Use {
  std::string_view name;
  std::string_view ofReference;
  std::string_view ofImage;
};

constexpr Use kUses[] = {
    {"load", "shown.x = float(used.content)", "shown = vec4(imageLoad(used, ivec2(0)))"},
    {"store", "used.content = uint(SUM)", "imageStore(used, ivec2(0), uvec4(SUM))"},
    {"atomic", "atomicAdd(used.content, 1u)", "imageAtomicAdd(used, ivec2(0), 1u)"},
};

// A row covers a case if it names its qualifier and each of `all` matches one of its tags. Both are lists of words, in
// which | parts alternatives and * stands for any text.
struct Excuse {
  std::string_view qualifiers;
  std::string_view all;
  std::string_view reason;
};

constexpr Excuse kWithoutEffect[] = {
    {"highp smooth layout(std140)", "", "It is the default"},
    {"in out uniform buffer spirv_by_reference", "*parameter|prototype|*member|reference-pushed|reference-stored",
     "It repeats the storage that is there anyway"},
    {"const", "", "It only forbids assignments"},
    {"lowp mediump", "constant|prototype|builtin-member",
     "The value is folded, or another declaration gives the precision"},
    {"precise invariant", "constant|*input*|uniform-member|sampler-parameter|image-parameter",
     "The shader does not compute the value"},
    {"nonuniformEXT", "constant|reference-result", "The value selects no descriptor"},
    {"*coherent nonprivate volatile nontemporal restrict readonly writeonly",
     "parameter|out-parameter|prototype|sampler-parameter|uniform-member",
     "No memory that a shader writes lies behind it"},
    {"*coherent nonprivate nontemporal", "atomic model",
     "An atomic operation has a scope of its own, and takes no hint"},
    {"nontemporal", "atomic", "An atomic operation takes no hint"},
    {"nonprivate", "no-model", "It means something only in the Vulkan memory model"},
    {"readonly writeonly", "reference-*", "It only forbids accesses"},
    {"restrict", "reference-result", "SPIR-V can promise this of declarations alone"},
    {"restrict readonly writeonly spirv_decorate(0) spirv_storage_class(6)",
     "-O|-Os global|reference-*|image-parameter", "The variable that it describes is optimized away"},
    {"layout(location=5)", "sampler|image", "Only OpenGL gives uniforms locations"},
    {"layout(binding=9) layout(set=2)", "reference-type", "It is for the instance, and there is none"},
    {"layout(row_major)", "reference-pushed|reference-stored", "The member holds no matrix"},
};

constexpr Excuse kUnlikeGlslang[] = {
    {"*", "refused glslang-same", "glslang accepts it against the specification, and ignores it"},
    {"*", "changes glslang-same", "glslang ignores it"},
    {"smooth flat noperspective centroid sample layout(buffer_reference_align=64) layout(push_constant)",
     "refused *global|builtin-member|reference-type", "It has no meaning there"},
    {"coherent volatile restrict readonly", "refused local|counter|condition|input-block|output-block",
     "The specification allows it on images and buffers alone"},
    {"readonly", "refused store|atomic|referred-member", "glslang lets a shader write through a readonly reference"},
    {"spirv_by_reference", "refused reference-parameter", "The argument is no variable"},
    {"*", "changes glslang-refused reference-member", "A reference has its memory qualifiers in a struct as elsewhere"},
    {"writeonly", "changes image atomic", "An atomic operation counts as a write, on an image as in a buffer"},
    {"writeonly", "changes reference-stored load",
     "In a buffer it is for the address, and not for the memory behind it"},
    {"spirv_decorate(0) tileImageEXT", "refused glslang-changes",
     "It is supported on global variables and blocks alone"},
    {"*", "same glslang-changes", "kWithoutEffect says why it has no effect; glslang decorates a declaration with it"},
    {"*", "same glslang-refused", "It is harmless, since it has no effect"},
    {"flat noperspective centroid sample invariant", "changes input-block|output-block", "It holds for each member"},
    {"nonuniformEXT nontemporal", "changes input-member|sampler|sampler-parameter",
     "It means there what it means elsewhere"},
};

bool matchesAny(const std::vector<std::string>& patterns, const std::string& word) {
  return std::ranges::any_of(
      patterns, [&](const std::string& pattern) { return fnmatch(pattern.c_str(), word.c_str(), 0) == 0; });
}

// Remembers which rows were needed, so that none outlives its reason.
class Excuses {
 public:
  explicit Excuses(std::span<const Excuse> rows) : rows_(rows) {}

  bool cover(const std::string& qualifier, const std::string& tags) {
    const std::vector<std::string> given = splitAtSpaces(tags);
    const auto isMet = [&](const std::string& wanted) {
      return std::ranges::any_of(given, [&](const std::string& tag) { return matchesAny(split(wanted, '|'), tag); });
    };
    for (const Excuse& row : rows_) {
      if (!matchesAny(splitAtSpaces(row.qualifiers), qualifier) || !std::ranges::all_of(splitAtSpaces(row.all), isMet))
        continue;
      needed_.insert(&row);
      return true;
    }
    return false;
  }

  void expectAllNeeded() const {
    for (const Excuse& row : rows_) EXPECT_TRUE(needed_.contains(&row)) << "no case needs the row: " << row.reason;
  }

 private:
  std::span<const Excuse> rows_;
  std::set<const Excuse*> needed_;
};

struct Template {
  std::string tags;
  std::string fileName;
  std::string text;
};

Template makeTemplate(const Position& position, std::string_view tags, std::string_view lines) {
  std::string text = "#version 460\n";
  for (const std::string& name : splitAtSpaces(kExtensions)) text += concat("#extension GL_", name, " : require\n");
  text += concat(lines, kPrelude, position.globals, "\nvoid main() { ", position.body, " }\n");
  return {concat(position.name, " ", tags), concat("shader.", position.stage), text};
}

std::vector<Template> allTemplates() {
  std::vector<Template> all;
  for (const Position& position : kOfValues) all.push_back(makeTemplate(position, "no-model", ""));
  for (const bool hasModel : {false, true}) {
    for (const Use& use : kUses) {
      const std::string tags = concat(use.name, hasModel ? " model" : " no-model");
      const std::string start = concat(hasModel ? "#pragma use_vulkan_memory_model\n" : "", "#define USE(used) ");
      for (const Position& position : kOfReferences)
        all.push_back(makeTemplate(position, tags, concat(start, use.ofReference)));
      for (const Position& position : kOfImages) {
        // An atomic operation needs a format, which glslang allows no parameter.
        if (use.name != "atomic" || position.name == "image")
          all.push_back(makeTemplate(position, tags, concat(start, use.ofImage)));
      }
    }
  }
  return all;
}

// Broken is for a compiler that crashes or writes an invalid module.
enum class Verdict : uint8_t { Broken, Refused, Changes, Same };

std::string_view nameOf(Verdict verdict) {
  return verdict == Verdict::Refused ? "refused" : verdict == Verdict::Changes ? "changes" : "same";
}

// Compiles one template with each qualifier in turn.
class Trial {
 public:
  Trial(const ShadercLibrary& compiler, const Template& shader) : compiler_(compiler), shader_(shader) {
    const ShadercLibrary::Result plain = compile("");
    EXPECT_TRUE(plain.accepted) << shader.tags << ": " << plain.messages;
    plain_ = plain.module;
  }

  Verdict verdictOn(const std::string& qualifier) {
    latest_ = compile(qualifier);
    const bool isReported = !latest_.accepted || latest_.messages.find("no variable is declared") != std::string::npos;
    return isReported ? Verdict::Refused : latest_.module == plain_ ? Verdict::Same : Verdict::Changes;
  }

  const ShadercLibrary::Result& latest() const { return latest_; }

 private:
  // Text between two $ is there only with a qualifier.
  ShadercLibrary::Result compile(const std::string& qualifier) const {
    std::vector<std::string> pieces = split(shader_.text, '$');
    if (qualifier.empty() && pieces.size() > 1) pieces[1].clear();
    return compiler_.compile(replaceAll(join(pieces, ""), "@", qualifier), shader_.fileName);
  }

  const ShadercLibrary& compiler_;
  const Template& shader_;
  Words plain_;
  ShadercLibrary::Result latest_;
};

// Other qualifiers fare alike with every use and memory model, so they are tried with one.
std::vector<std::string> qualifiersFor(const Template& shader) {
  std::vector<std::string> all = splitAtSpaces(kQualifiers);
  if (shader.text.find("USE") == std::string::npos || shader.tags.ends_with("store no-model")) return all;
  return {std::ranges::find(all, "coherent"), std::ranges::find(all, "writeonly") + 1};
}

// In other processes, since glslang crashes on some. A new one goes on after each crash.
std::vector<Verdict> verdictsOfReference(Trial& trial, const std::vector<std::string>& qualifiers) {
  const size_t count = qualifiers.size();
  auto* shared = static_cast<Verdict*>(mmap(nullptr, count, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  for (size_t next = 0; next < count; next = std::find(shared + next, shared + count, Verdict::Broken) - shared + 1) {
    const pid_t child = fork();
    if (child == 0) {
      std::signal(SIGSEGV, [](int) { _exit(1); });
      for (size_t i = next; i < count; ++i) {
        const Verdict verdict = trial.verdictOn(qualifiers[i]);
        if (verdict == Verdict::Changes && !validationError(trial.latest().module, BlockLayout::Scalar).empty()) break;
        shared[i] = verdict;
      }
      _exit(0);
    }
    waitpid(child, nullptr, 0);
  }
  std::vector<Verdict> verdicts(shared, shared + count);
  munmap(shared, count);
  return verdicts;
}

constexpr uint32_t kVulkanMinor = 3;

TEST(Qualifiers, AreRefusedOrChangeTheModule) {
  ShadercLibrary compiler("libshaderc.so.1");
  compiler.setVulkanVersion(kVulkanMinor);
  Excuses excuses(kWithoutEffect);
  for (const Template& shader : allTemplates()) {
    std::vector<std::string> qualifiers = qualifiersFor(shader);
    for (const Level& level : kLevels) {
      compiler.setLevel(level);
      Trial trial(compiler, shader);
      const std::string tags = concat(shader.tags, " ", level.flag);
      std::erase_if(qualifiers, [&](const std::string& qualifier) {
        const Verdict verdict = trial.verdictOn(qualifier);
        SCOPED_TRACE(concat(qualifier, " at ", tags));
        if (verdict == Verdict::Refused) {
          EXPECT_EQ(level.flag, kUnoptimized.flag) << trial.latest().messages;
          EXPECT_EQ(trial.latest().messages.find("internal error"), std::string::npos);
        } else if (verdict == Verdict::Same) {
          EXPECT_TRUE(excuses.cover(qualifier, tags)) << "IGNORED " << qualifier << " " << tags;
        } else if (!qualifier.starts_with("spirv_")) {  // The shader answers for what it spells out.
          expectValidSpirv(trial.latest().module, BlockLayout::Scalar);
        }
        return verdict == Verdict::Refused;
      });
    }
  }
  excuses.expectAllNeeded();
}

TEST(Qualifiers, FareAsInGlslang) {
  std::optional<ShadercLibrary> reference;
  try {
    reference.emplace(ShadercLibrary::currentReferencePath());
    validationError({});  // Loads the validator, once for all processes.
  } catch (const MissingTool& missing) {
    if (maySkip()) GTEST_SKIP() << missing.what();
    FAIL() << missing.what();
  }
  ShadercLibrary compiler("libshaderc.so.1");
  compiler.setVulkanVersion(kVulkanMinor);
  reference->setVulkanVersion(kVulkanMinor);
  Excuses excuses(kUnlikeGlslang);
  for (const Template& shader : allTemplates()) {
    Trial ours(compiler, shader);
    Trial theirs(*reference, shader);
    const std::vector<std::string> qualifiers = qualifiersFor(shader);
    const std::vector<Verdict> others = verdictsOfReference(theirs, qualifiers);
    EXPECT_LT(std::ranges::count(others, Verdict::Broken), std::ssize(others)) << shader.tags;
    for (size_t i = 0; i < qualifiers.size(); ++i) {
      const std::string& qualifier = qualifiers[i];
      const Verdict mine = ours.verdictOn(qualifier);
      const Verdict other = others[i];
      if (mine == other || other == Verdict::Broken) continue;
      const std::string tags = concat(shader.tags, " ", nameOf(mine), " glslang-", nameOf(other));
      EXPECT_TRUE(excuses.cover(qualifier, tags)) << "UNLIKE " << qualifier << " " << tags;
    }
  }
  excuses.expectAllNeeded();
}

}  // namespace
}  // namespace burnish::test
