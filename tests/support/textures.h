#pragma once

#include <vector>

#include "support/vulkan.h"

namespace burnish::test {

// One binding of a descriptor set, with a descriptor for each of its elements.
struct DescriptorBinding {
  VkDescriptorType type;
  std::vector<VkDescriptorBufferInfo> buffers;
  std::vector<VkDescriptorImageInfo> images;
  std::vector<VkBufferView> texelBuffers;

  uint32_t count() const { return static_cast<uint32_t>(buffers.size() + images.size() + texelBuffers.size()); }
};

// Small textures, images and texel buffers, in which the digits of each texel say where it is:
//   10000 * element of the binding + 1000 * level + 100 * (layer or z) + 10 * y + x
// Green, blue and alpha add 0.25, 0.5 and 0.75. A signed texel is the negative of it, and a depth is 1/1024 of it.
class Textures {
 public:
  explicit Textures(VulkanDevice& device);
  Textures(const Textures&) = delete;
  Textures& operator=(const Textures&) = delete;
  ~Textures();

  const std::vector<DescriptorBinding>& bindings() const { return bindings_; }

  // Records commands that give every texel its value, whatever an earlier shader stored there.
  void fill(VkCommandBuffer commands) const;

 private:
  struct Row;
  struct ImageCopy {
    VkImage image;
    VkImageSubresourceRange whole;
    std::vector<VkBufferImageCopy> levels;
  };
  struct BufferCopy {
    VkBuffer buffer;
    VkBufferCopy whole;
  };

  VkDeviceSize stageTexels(VkFormat format, VkExtent3D extent, uint32_t first);
  VkImageView addImage(const Row& row, uint32_t element);
  VkBufferView addTexelBuffer(const Row& row);
  VkSampler addSampler(const Row& row, uint32_t element);

  VulkanDevice& device_;
  MappedBuffer staging_;
  size_t stagedWords_ = 0;
  std::vector<ImageCopy> imageCopies_;
  std::vector<BufferCopy> bufferCopies_;
  std::vector<VkBufferView> bufferViews_;
  std::vector<VkSampler> samplers_;
  std::vector<DescriptorBinding> bindings_;
};

}  // namespace burnish::test
