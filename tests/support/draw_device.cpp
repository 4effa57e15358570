#include "support/draw_device.h"

#include "support/tools.h"

namespace burnish::test {
namespace {

constexpr VkFormat kTargetFormat = VK_FORMAT_R32G32B32A32_SFLOAT;
constexpr VkRect2D kTargetArea = {{0, 0}, {DrawDevice::kSide, DrawDevice::kSide}};
constexpr size_t kTargetFloats = size_t{4} * DrawDevice::kSide * DrawDevice::kSide;
constexpr uint32_t kZeroConstants[4] = {};
constexpr VkImageCreateInfo kTarget = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                       .imageType = VK_IMAGE_TYPE_2D,
                                       .format = kTargetFormat,
                                       .extent = {DrawDevice::kSide, DrawDevice::kSide, 1},
                                       .mipLevels = 1,
                                       .arrayLayers = 1,
                                       .samples = VK_SAMPLE_COUNT_1_BIT,
                                       .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT};

}  // namespace

DrawDevice::DrawDevice()
    : pixels_(device_.createBuffer(kTargetFloats * sizeof(float), VK_BUFFER_USAGE_TRANSFER_DST_BIT)),
      target_(device_.createImage(kTarget, VK_IMAGE_VIEW_TYPE_2D, VK_IMAGE_ASPECT_COLOR_BIT)) {
  const VkPushConstantRange constants{VK_SHADER_STAGE_ALL, 0, sizeof(kZeroConstants)};
  const VkPipelineLayoutCreateInfo layoutInfo{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                              .pushConstantRangeCount = 1,
                                              .pPushConstantRanges = &constants};
  check(vkCreatePipelineLayout(device_, &layoutInfo, nullptr, &layout_), "creating the pipeline layout");
}

DrawDevice::~DrawDevice() {
  vkDestroyPipelineLayout(device_, layout_, nullptr);
}

VkPipeline DrawDevice::createPipeline(std::span<const VkPipelineShaderStageCreateInfo> stages, bool tessellates) {
  const VkPipelineVertexInputStateCreateInfo vertices{VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
  const VkPipelineInputAssemblyStateCreateInfo assembly{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = tessellates ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  const VkPipelineTessellationStateCreateInfo tessellation{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO, .patchControlPoints = 3};
  const VkViewport viewport{0, 0, kSide, kSide, 0, 1};
  const VkPipelineViewportStateCreateInfo viewports{.sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                                    .viewportCount = 1,
                                                    .pViewports = &viewport,
                                                    .scissorCount = 1,
                                                    .pScissors = &kTargetArea};
  const VkPipelineRasterizationStateCreateInfo rasterization{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
  const VkPipelineMultisampleStateCreateInfo samples{.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                     .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  const VkPipelineColorBlendAttachmentState attachment{.colorWriteMask = 0xF};
  const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                  .attachmentCount = 1,
                                                  .pAttachments = &attachment};
  const VkPipelineRenderingCreateInfo rendering{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                .colorAttachmentCount = 1,
                                                .pColorAttachmentFormats = &kTargetFormat};
  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &rendering,
                                          .stageCount = static_cast<uint32_t>(stages.size()),
                                          .pStages = stages.data(),
                                          .pVertexInputState = &vertices,
                                          .pInputAssemblyState = &assembly,
                                          .pTessellationState = &tessellation,
                                          .pViewportState = &viewports,
                                          .pRasterizationState = &rasterization,
                                          .pMultisampleState = &samples,
                                          .pColorBlendState = &blend,
                                          .layout = layout_};
  VkPipeline pipeline = VK_NULL_HANDLE;
  check(vkCreateGraphicsPipelines(device_, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "creating the pipeline");
  return pipeline;
}

void DrawDevice::record(VkCommandBuffer commands, VkPipeline pipeline, bool usesMesh) {
  recordGeneralLayout(commands, target_.handle, target_.whole);
  const VkRenderingAttachmentInfo attachment{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                             .imageView = target_.view,
                                             .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
                                             .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR};
  const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                  .renderArea = kTargetArea,
                                  .layerCount = 1,
                                  .colorAttachmentCount = 1,
                                  .pColorAttachments = &attachment};
  vkCmdBeginRendering(commands, &rendering);
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
  vkCmdPushConstants(commands, layout_, VK_SHADER_STAGE_ALL, 0, sizeof(kZeroConstants), kZeroConstants);
  if (usesMesh) {
    reinterpret_cast<PFN_vkCmdDrawMeshTasksEXT>(vkGetDeviceProcAddr(device_, "vkCmdDrawMeshTasksEXT"))(commands, 1, 1,
                                                                                                       1);
  } else {
    vkCmdDraw(commands, 3, 1, 0, 0);
  }
  vkCmdEndRendering(commands);
}

void DrawDevice::copyPixels(VkCommandBuffer commands) {
  recordBarrier(commands);
  const VkBufferImageCopy whole{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                .imageExtent = {kSide, kSide, 1}};
  vkCmdCopyImageToBuffer(commands, target_.handle, VK_IMAGE_LAYOUT_GENERAL, pixels_.handle, 1, &whole);
}

std::vector<float> DrawDevice::draw(std::span<const StageModule> modules) {
  const bool usesMesh = modules.front().stage == VK_SHADER_STAGE_MESH_BIT_EXT;
  if (usesMesh && !device_.hasMeshShaders()) throw MissingTool("the device has no mesh shaders");
  std::vector<VkPipelineShaderStageCreateInfo> stages;
  VkShaderStageFlags present = 0;
  for (const StageModule& module : modules) {
    const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                        .codeSize = module.words.size() * sizeof(uint32_t),
                                        .pCode = module.words.data()};
    stages.push_back(
        {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = module.stage, .pName = "main"});
    check(vkCreateShaderModule(device_, &info, nullptr, &stages.back().module), "creating a shader module");
    present |= module.stage;
  }
  VkPipeline pipeline = createPipeline(stages, (present & VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT) != 0);
  VkCommandBuffer commands = device_.beginCommands();
  record(commands, pipeline, usesMesh);
  copyPixels(commands);
  device_.finishCommands();
  vkDestroyPipeline(device_, pipeline, nullptr);
  for (const VkPipelineShaderStageCreateInfo& stage : stages) vkDestroyShaderModule(device_, stage.module, nullptr);
  const auto* pixels = static_cast<const float*>(pixels_.data);
  return {pixels, pixels + kTargetFloats};
}

}  // namespace burnish::test
