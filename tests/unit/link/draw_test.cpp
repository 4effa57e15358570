// A pipeline must draw the same pixels after a link as its stages do when compiled apart without optimization.
#include <memory>

#include "random_pipeline.h"
#include "support/draw_device.h"
#include "support/expect_spirv.h"
#include "unit/cli/command_fixture.h"

namespace burnish::test {
namespace {

VkShaderStageFlagBits stageBitOf(const std::string& stage) {
  if (stage == "vert") return VK_SHADER_STAGE_VERTEX_BIT;
  if (stage == "tesc") return VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
  if (stage == "tese") return VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
  if (stage == "geom") return VK_SHADER_STAGE_GEOMETRY_BIT;
  return stage == "mesh" ? VK_SHADER_STAGE_MESH_BIT_EXT : VK_SHADER_STAGE_FRAGMENT_BIT;
}

int settingOr(const char* variable, int otherwise) {
  const char* text = std::getenv(variable);
  return text == nullptr ? otherwise : parseNumber<int>(text);
}

class Drawing : public Command {
 protected:
  void compareRandomPipelines(const std::vector<std::string>& stages, int count) {
    try {
      device_ = std::make_unique<DrawDevice>();
      const int first = settingOr("BURNISH_LINK_SEED", 0);
      const int end = first + settingOr("BURNISH_LINK_COUNT", count);
      for (int seed = first; seed < end && !HasFailure(); ++seed) compare(makeRandomPipeline(stages, seed), seed);
    } catch (const MissingTool& missing) {
      if (maySkip()) GTEST_SKIP() << missing.what();
      FAIL() << missing.what();
    }
    if (HasFailure() || std::getenv("BURNISH_LINK_COUNT") != nullptr) return;
    for (const char* fate : {" removed ", " folded ", " merged ", " moved "}) {
      EXPECT_NE(reports_.find(fate), std::string::npos) << "nothing was" << fate;
    }
  }

 private:
  void compare(const std::vector<Shader>& shaders, int seed) {
    const char* const kFlags[] = {"-O", "-Os", "-O", "-O -fno-pack-varyings"};
    const char* flags = kFlags[seed % std::size(kFlags)];
    std::string files;
    std::string script;
    std::string listing = concat("seed ", seed, ", ", flags, "\n");
    for (const Shader& shader : shaders) {
      // An old lavapipe interpolates wrongly at any other offset.
      write("p." + shader.stage,
            device_->isOld() ? replaceAll(shader.text, "vec2(0.25, -0.25)", "vec2(0.0)") : shader.text);
      files += " p." + shader.stage;
      script += concat("burnish --target-env=vulkan1.3 p.", shader.stage, " -o p.", shader.stage, ".spv && ");
      listing += concat("// p.", shader.stage, "\n", shader.text);
    }
    SCOPED_TRACE(listing);
    const ProcessResult result =
        run(concat(script, "burnish link -Werror --target-env=vulkan1.3 --stats -o linked ", flags, files));
    ASSERT_EQ(result.status, 0) << result.err;
    reports_ += result.out + result.err;
    const std::vector<StageModule> apart = load(shaders, "p.");
    const std::vector<StageModule> linked = load(shaders, "linked/");
    if (HasFailure()) return;

    const std::vector<float> expected = device_->draw(apart);
    const std::vector<float> actual = device_->draw(linked);
    ASSERT_GE(expected[0], 1.0F) << "nothing was drawn";
    for (size_t i = 0; i < expected.size(); ++i) {
      ASSERT_NEAR(actual[i], expected[i], 1e-4F * expected[i]) << "at pixel " << i / 4 << "\n" << result.err;
    }
  }

  std::vector<StageModule> load(const std::vector<Shader>& shaders, const char* prefix) const {
    std::vector<StageModule> modules;
    for (const Shader& shader : shaders) {
      modules.push_back({stageBitOf(shader.stage), toWords(read(concat(prefix, shader.stage, ".spv")))});
      SCOPED_TRACE(prefix + shader.stage);
      EXPECT_VALID_SPIRV(modules.back().words);
    }
    return modules;
  }

  std::unique_ptr<DrawDevice> device_;
  std::string reports_;
};

TEST_F(Drawing, VertexAndFragment) {
  compareRandomPipelines({"vert", "frag"}, 40);
}

TEST_F(Drawing, Tessellation) {
  compareRandomPipelines({"vert", "tesc", "tese", "frag"}, 12);
}

TEST_F(Drawing, Geometry) {
  compareRandomPipelines({"vert", "geom", "frag"}, 12);
}

TEST_F(Drawing, TessellationAndGeometry) {
  compareRandomPipelines({"vert", "tesc", "tese", "geom", "frag"}, 6);
}

TEST_F(Drawing, Mesh) {
  compareRandomPipelines({"mesh", "frag"}, 12);
}

}  // namespace
}  // namespace burnish::test
