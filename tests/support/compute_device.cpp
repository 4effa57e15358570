#include "support/compute_device.h"

#include <algorithm>
#include <cstddef>

namespace burnish::test {
namespace {

constexpr VkDeviceSize kBufferBytes = ComputeDevice::kBufferWords * sizeof(uint32_t);
constexpr uint32_t kPushConstantBytes = 128;

enum BufferIndex { ResultBuffer, InputBuffer, UniformBuffer };

}  // namespace

ComputeDevice::ComputeDevice() {
  constexpr VkBufferUsageFlags kUsage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
  for (MappedBuffer& buffer : buffers_) buffer = device_.createBuffer(kBufferBytes, kUsage);
  const auto bind = [&](VkDescriptorType type, BufferIndex index) {
    return DescriptorBinding{type, {{buffers_[index].handle, 0, kBufferBytes}}};
  };
  createSet(
      0,
      {bind(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, ResultBuffer), bind(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, InputBuffer),
       bind(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, UniformBuffer), bind(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, ResultBuffer)});
  createSet(1, textures_.bindings());

  const VkPushConstantRange pushConstants{VK_SHADER_STAGE_COMPUTE_BIT, 0, kPushConstantBytes};
  const VkPipelineLayoutCreateInfo layoutInfo{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                              .setLayoutCount = kSets,
                                              .pSetLayouts = setLayouts_.data(),
                                              .pushConstantRangeCount = 1,
                                              .pPushConstantRanges = &pushConstants};
  check(vkCreatePipelineLayout(device_, &layoutInfo, nullptr, &pipelineLayout_), "creating the pipeline layout");
}

ComputeDevice::~ComputeDevice() {
  vkDestroyPipelineLayout(device_, pipelineLayout_, nullptr);
  for (VkDescriptorPool pool : pools_) vkDestroyDescriptorPool(device_, pool, nullptr);
  for (VkDescriptorSetLayout layout : setLayouts_) vkDestroyDescriptorSetLayout(device_, layout, nullptr);
}

void ComputeDevice::createSet(size_t set, const std::vector<DescriptorBinding>& bindings) {
  const auto count = static_cast<uint32_t>(bindings.size());
  std::vector<VkDescriptorSetLayoutBinding> layout(count);
  std::vector<VkDescriptorPoolSize> sizes(count);
  for (uint32_t i = 0; i < count; ++i) {
    layout[i] = {i, bindings[i].type, bindings[i].count(), VK_SHADER_STAGE_COMPUTE_BIT};
    sizes[i] = {bindings[i].type, bindings[i].count()};
  }
  const VkDescriptorSetLayoutCreateInfo setInfo{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = count, .pBindings = layout.data()};
  check(vkCreateDescriptorSetLayout(device_, &setInfo, nullptr, &setLayouts_[set]), "creating a set's layout");
  const VkDescriptorPoolCreateInfo poolInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                            .maxSets = 1,
                                            .poolSizeCount = count,
                                            .pPoolSizes = sizes.data()};
  check(vkCreateDescriptorPool(device_, &poolInfo, nullptr, &pools_[set]), "creating a descriptor pool");
  const VkDescriptorSetAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                               .descriptorPool = pools_[set],
                                               .descriptorSetCount = 1,
                                               .pSetLayouts = &setLayouts_[set]};
  check(vkAllocateDescriptorSets(device_, &allocation, &sets_[set]), "allocating a descriptor set");

  for (uint32_t i = 0; i < count; ++i) {
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = sets_[set],
                                     .dstBinding = i,
                                     .descriptorCount = bindings[i].count(),
                                     .descriptorType = bindings[i].type,
                                     .pImageInfo = bindings[i].images.data(),
                                     .pBufferInfo = bindings[i].buffers.data(),
                                     .pTexelBufferView = bindings[i].texelBuffers.data()};
    vkUpdateDescriptorSets(device_, 1, &write, 0, nullptr);
  }
}

VkPipeline ComputeDevice::createPipeline(std::span<const uint32_t> module,
                                         std::span<const Specialization> specializations) {
  const VkShaderModuleCreateInfo moduleInfo{
      .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = module.size_bytes(), .pCode = module.data()};
  VkShaderModule shader = VK_NULL_HANDLE;
  check(vkCreateShaderModule(device_, &moduleInfo, nullptr, &shader), "creating the shader module");

  std::vector<VkSpecializationMapEntry> entries(specializations.size());
  for (size_t i = 0; i < entries.size(); ++i) {
    const auto offset = static_cast<uint32_t>(i * sizeof(Specialization) + offsetof(Specialization, value));
    entries[i] = {specializations[i].id, offset, sizeof(uint32_t)};
  }
  const VkSpecializationInfo specialization{static_cast<uint32_t>(entries.size()), entries.data(),
                                            specializations.size_bytes(), specializations.data()};
  const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                   .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                   .module = shader,
                                                   .pName = "main",
                                                   .pSpecializationInfo = &specialization},
                                         .layout = pipelineLayout_};
  VkPipeline pipeline = VK_NULL_HANDLE;
  const VkResult result = vkCreateComputePipelines(device_, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline);
  vkDestroyShaderModule(device_, shader, nullptr);
  check(result, "creating the pipeline");
  return pipeline;
}

void ComputeDevice::dispatch(VkPipeline pipeline) {
  VkCommandBuffer commands = device_.beginCommands();
  textures_.fill(commands);
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipelineLayout_, 0, kSets, sets_.data(), 0,
                          nullptr);
  vkCmdPushConstants(commands, pipelineLayout_, VK_SHADER_STAGE_COMPUTE_BIT, 0, kPushConstantBytes,
                     buffers_[InputBuffer].data);
  vkCmdDispatch(commands, 1, 1, 1);
  device_.finishCommands();
}

Words ComputeDevice::run(std::span<const uint32_t> module, const ComputeInput& input) {
  if (input.words.size() > kBufferWords) throw std::runtime_error("the input is larger than its buffer");
  const auto wordsOf = [](const MappedBuffer& buffer) { return static_cast<uint32_t*>(buffer.data); };
  for (const MappedBuffer& buffer : buffers_) std::fill_n(wordsOf(buffer), kBufferWords, 0);
  std::ranges::copy(input.words, wordsOf(buffers_[InputBuffer]));
  std::ranges::copy(input.words, wordsOf(buffers_[UniformBuffer]));
  VkPipeline pipeline = createPipeline(module, input.specializations);
  dispatch(pipeline);
  vkDestroyPipeline(device_, pipeline, nullptr);
  return {wordsOf(buffers_[ResultBuffer]), wordsOf(buffers_[ResultBuffer]) + kBufferWords};
}

}  // namespace burnish::test
