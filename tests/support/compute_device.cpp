#include "support/compute_device.h"

#include <algorithm>
#include <cstddef>

namespace burnish::test {
namespace {

constexpr VkDeviceSize kBufferBytes = ComputeDevice::kBufferWords * sizeof(uint32_t);
constexpr uint32_t kPushConstantBytes = 128;

enum BufferIndex { ResultBuffer, InputBuffer, UniformBuffer };

struct Binding {
  VkDescriptorType type;
  BufferIndex buffer;
};

constexpr std::array<Binding, 4> kBindings = {{{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, ResultBuffer},
                                               {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, InputBuffer},
                                               {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, UniformBuffer},
                                               {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, ResultBuffer}}};

}  // namespace

ComputeDevice::ComputeDevice() {
  constexpr VkBufferUsageFlags kUsage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
  for (MappedBuffer& buffer : buffers_) buffer = device_.createBuffer(kBufferBytes, kUsage);
  createDescriptors();
}

ComputeDevice::~ComputeDevice() {
  vkDestroyDescriptorPool(device_, descriptorPool_, nullptr);
  vkDestroyPipelineLayout(device_, pipelineLayout_, nullptr);
  vkDestroyDescriptorSetLayout(device_, setLayout_, nullptr);
}

void ComputeDevice::createDescriptors() {
  std::array<VkDescriptorSetLayoutBinding, kBindings.size()> bindings{};
  std::array<VkDescriptorPoolSize, kBindings.size()> sizes{};
  for (uint32_t i = 0; i < kBindings.size(); ++i) {
    bindings[i] = {i, kBindings[i].type, 1, VK_SHADER_STAGE_COMPUTE_BIT};
    sizes[i] = {kBindings[i].type, 1};
  }
  const VkDescriptorSetLayoutCreateInfo setInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                .bindingCount = bindings.size(),
                                                .pBindings = bindings.data()};
  check(vkCreateDescriptorSetLayout(device_, &setInfo, nullptr, &setLayout_), "creating the set layout");

  const VkPushConstantRange pushConstants{VK_SHADER_STAGE_COMPUTE_BIT, 0, kPushConstantBytes};
  const VkPipelineLayoutCreateInfo layoutInfo{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                              .setLayoutCount = 1,
                                              .pSetLayouts = &setLayout_,
                                              .pushConstantRangeCount = 1,
                                              .pPushConstantRanges = &pushConstants};
  check(vkCreatePipelineLayout(device_, &layoutInfo, nullptr, &pipelineLayout_), "creating the pipeline layout");

  const VkDescriptorPoolCreateInfo poolInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                            .maxSets = 1,
                                            .poolSizeCount = sizes.size(),
                                            .pPoolSizes = sizes.data()};
  check(vkCreateDescriptorPool(device_, &poolInfo, nullptr, &descriptorPool_), "creating the descriptor pool");
  const VkDescriptorSetAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                               .descriptorPool = descriptorPool_,
                                               .descriptorSetCount = 1,
                                               .pSetLayouts = &setLayout_};
  check(vkAllocateDescriptorSets(device_, &allocation, &set_), "allocating the descriptor set");

  for (uint32_t i = 0; i < kBindings.size(); ++i) {
    const VkDescriptorBufferInfo buffer{buffers_[kBindings[i].buffer].handle, 0, kBufferBytes};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set_,
                                     .dstBinding = i,
                                     .descriptorCount = 1,
                                     .descriptorType = kBindings[i].type,
                                     .pBufferInfo = &buffer};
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
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipelineLayout_, 0, 1, &set_, 0, nullptr);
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
