#include "random_programs/program.h"

#include "random_programs/environment.h"

namespace burnish::test {
namespace {

enum class Pipeline { OneInvocation, Workgroup, Vertex, Fragment, Pair };

constexpr Features kOnAnyDevice = kManyLanes | kStores | kSharedMemory | kPrecise | kMediump;
constexpr Features kOnlyInVulkan = kNonUniform | kReferences | kMemoryModel | kSmallStorage;

// Each program has few features, so that their code is dense in it.
Features chooseFeatures(Random& random, Pipeline pipeline) {
  constexpr Features kChoices[] = {kSubgroups,  kSubgroups,   kSharedMemory, kTextures | kNonUniform,
                                   kReferences, kRareBuffers, kUnwritten,    kReferences | kMemoryModel,
                                   kPrecise,    kMediump,     kUnwritten,    kRareBuffers | kSmallStorage};
  Features features = kManyLanes | kNoPerspective;
  for (int count = random.between(0, 3); count > 0; --count) features |= random.pick(kChoices);
  if (pipeline == Pipeline::OneInvocation) features &= ~(kManyLanes | kSharedMemory | kSubgroups | kNonUniform);
  if (pipeline <= Pipeline::Workgroup) return (features | kStores) & ~kNoPerspective;
  if (random.percent(50)) features |= kDiscard;
  return (features | kDerivatives) & ~kSharedMemory;
}

}  // namespace

Program::Program(uint64_t seed) : random(seed), types(random) {
  using enum Pipeline;
  const Pipeline pipeline = random.oneOf(
      {OneInvocation, OneInvocation, Workgroup, Workgroup, Workgroup, Vertex, Fragment, Fragment, Pair, Pair});
  route = random.oneOf({Route::OptimizedAgain, Route::OptimizedReference, Route::Glsl, Route::GlslEs});
  const bool isText = route == Route::Glsl || route == Route::GlslEs;
  glslVersion = route == Route::GlslEs ? random.oneOf({310, 320}) : random.oneOf({430, 450, 460});
  minifies = random.percent(50);
  features = chooseFeatures(random, pipeline);
  // Only the optimizer makes unwritten variables zero.
  lowestLevel = hasAll(features, kUnwritten) ? 1 : 0;
  routeLevel = random.between(isText && lowestLevel == 0 ? 0 : 1, 2);
  if (isText) features &= ~kOnlyInVulkan;
  if (route == Route::GlslEs) features &= ~kNoPerspective;

  // SPIR-V 1.0 and 1.6 differ in how they copy and select composites, in what an entry point lists, and in `discard`.
  vulkanMinor = random.oneOf({0, 0, 1, 2, 3, 3, 3});
  if (vulkanMinor == 0 && (features & (kSubgroups | kMemoryModel)) != 0) vulkanMinor = 1;
  // The text is for OpenGL, where `discard` ends the invocation, so it must be read back with that meaning.
  if (vulkanMinor == 3 && hasAll(features, kDiscard) && isText) vulkanMinor = 2;
  if (vulkanMinor == 3 && hasAll(features, kDiscard)) features |= kDemotes;

  environment = makeEnvironment(random, hasAll(features, kManyLanes) ? interpreter::kLanes : 1);
  const std::vector<Varying> varyings =
      pipeline == Pair ? makeVaryings(random, types, features) : std::vector<Varying>();
  const auto add = [&](ShaderStage stage) { shaders.push_back(makeShader(random, types, stage, features, varyings)); };
  if (pipeline <= Workgroup) add(ShaderStage::Compute);
  if (pipeline == Vertex || pipeline == Pair) add(ShaderStage::Vertex);
  if (pipeline == Fragment || pipeline == Pair) add(ShaderStage::Fragment);
}

bool Program::runsOnDevice() const {
  return hasAll(kOnAnyDevice, features);
}

}  // namespace burnish::test
