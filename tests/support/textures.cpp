#include "support/textures.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace burnish::test {

struct Textures::Row {
  VkDescriptorType type;
  VkFormat format;  // A sampler compares if this is a depth.
  VkImageViewType shape;
  VkExtent3D extent;  // Unless the shape is 3D, the depth counts layers.
  uint32_t levels = 1;
  uint32_t elements = 1;
};

namespace {

constexpr size_t kStagingWords = 8192;
constexpr VkFormat kColor = VK_FORMAT_R32G32B32A32_SFLOAT;
constexpr VkFormat kDepth = VK_FORMAT_D32_SFLOAT;
constexpr VkFormat kSigned = VK_FORMAT_R32_SINT;
constexpr VkFormat kUnsigned = VK_FORMAT_R32_UINT;

uint32_t channelBits(VkFormat format, uint32_t digits, uint32_t channel) {
  if (format == kSigned) return 0 - digits;
  if (format == kUnsigned) return digits;
  const auto value = static_cast<float>(digits);
  return std::bit_cast<uint32_t>(format == kDepth ? value / 1024 : value + static_cast<float>(channel) / 4);
}

}  // namespace

Textures::Textures(VulkanDevice& device)
    : device_(device),
      staging_(device.createBuffer(kStagingWords * sizeof(uint32_t), VK_BUFFER_USAGE_TRANSFER_SRC_BIT)) {
  constexpr VkDescriptorType kCombined = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
  static constexpr Row kRows[] = {
      {kCombined, kColor, VK_IMAGE_VIEW_TYPE_2D, {8, 4, 1}, 3},                            // 0 sampler2D
      {kCombined, kColor, VK_IMAGE_VIEW_TYPE_2D_ARRAY, {4, 2, 3}, 2},                      // 1 sampler2DArray
      {kCombined, kColor, VK_IMAGE_VIEW_TYPE_CUBE, {2, 2, 6}, 2},                          // 2 samplerCube
      {kCombined, kColor, VK_IMAGE_VIEW_TYPE_3D, {8, 2, 4}, 2},                            // 3 sampler3D
      {kCombined, kColor, VK_IMAGE_VIEW_TYPE_1D, {8, 1, 1}, 2},                            // 4 sampler1D
      {kCombined, kColor, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY, {1, 1, 12}},                      // 5 samplerCubeArray
      {kCombined, kDepth, VK_IMAGE_VIEW_TYPE_2D, {4, 4, 1}},                               // 6 sampler2DShadow
      {kCombined, kDepth, VK_IMAGE_VIEW_TYPE_2D_ARRAY, {4, 4, 3}},                         // 7 sampler2DArrayShadow
      {kCombined, kDepth, VK_IMAGE_VIEW_TYPE_CUBE, {1, 1, 6}},                             // 8 samplerCubeShadow
      {kCombined, kSigned, VK_IMAGE_VIEW_TYPE_2D, {4, 4, 1}, 2},                           // 9 isampler2D
      {kCombined, kColor, VK_IMAGE_VIEW_TYPE_2D, {4, 4, 1}, 1, 4},                         // 10 sampler2D[4]
      {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, kColor, VK_IMAGE_VIEW_TYPE_2D, {4, 4, 1}, 2, 4},  // 11 texture2D[4]
      {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, kDepth, VK_IMAGE_VIEW_TYPE_2D, {4, 4, 1}},        // 12 texture2D
      {VK_DESCRIPTOR_TYPE_SAMPLER, kColor, {}, {}, 0, 2},                                  // 13 sampler[2]
      {VK_DESCRIPTOR_TYPE_SAMPLER, kDepth},                                                // 14 samplerShadow
      {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, kColor, VK_IMAGE_VIEW_TYPE_2D_ARRAY, {4, 2, 3}},  // 15 image2DArray
      {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, kUnsigned, VK_IMAGE_VIEW_TYPE_2D, {8, 4, 1}},     // 16 uimage2D
      {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, kSigned, VK_IMAGE_VIEW_TYPE_2D, {8, 4, 1}},       // 17 iimage2D
      {VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER, kColor, {}, {6, 1, 1}},                    // 18 samplerBuffer
      {VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER, kUnsigned, {}, {7, 1, 1}}};                // 19 uimageBuffer
  for (const Row& row : kRows) {
    DescriptorBinding& binding = bindings_.emplace_back(DescriptorBinding{row.type});
    if (row.type == VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER || row.type == VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER) {
      binding.texelBuffers.push_back(addTexelBuffer(row));
      continue;
    }
    const bool isSampler = row.type == VK_DESCRIPTOR_TYPE_SAMPLER;
    for (uint32_t element = 0; element < row.elements; ++element) {
      binding.images.push_back({isSampler || row.type == kCombined ? addSampler(row, element) : VK_NULL_HANDLE,
                                isSampler ? VK_NULL_HANDLE : addImage(row, element), VK_IMAGE_LAYOUT_GENERAL});
    }
  }
}

Textures::~Textures() {
  for (VkSampler sampler : samplers_) vkDestroySampler(device_, sampler, nullptr);
  for (VkBufferView view : bufferViews_) vkDestroyBufferView(device_, view, nullptr);
}

// Returns their offset in the staging buffer. `first` has the digits of the first texel.
VkDeviceSize Textures::stageTexels(VkFormat format, VkExtent3D extent, uint32_t first) {
  const uint32_t channels = format == kColor ? 4 : 1;
  const uint32_t texels = extent.width * extent.height * extent.depth;
  const size_t start = (stagedWords_ + 3) / 4 * 4;
  stagedWords_ = start + size_t{texels} * channels;
  if (stagedWords_ > kStagingWords) throw std::runtime_error("the textures do not fit their staging buffer");
  uint32_t* word = static_cast<uint32_t*>(staging_.data) + start;
  for (uint32_t i = 0; i < texels; ++i) {
    const uint32_t line = i / extent.width;
    const uint32_t digits = first + 100 * (line / extent.height) + 10 * (line % extent.height) + i % extent.width;
    for (uint32_t channel = 0; channel < channels; ++channel) *word++ = channelBits(format, digits, channel);
  }
  return start * sizeof(uint32_t);
}

VkImageView Textures::addImage(const Row& row, uint32_t element) {
  const bool isVolume = row.shape == VK_IMAGE_VIEW_TYPE_3D;
  const bool isCube = row.shape == VK_IMAGE_VIEW_TYPE_CUBE || row.shape == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
  const bool isStorage = row.type == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
  const uint32_t layers = isVolume ? 1 : row.extent.depth;
  const auto extentOf = [&](uint32_t level) {
    const auto halved = [level](uint32_t size) { return std::max(size >> level, 1U); };
    return VkExtent3D{halved(row.extent.width), halved(row.extent.height), halved(row.extent.depth / layers)};
  };
  VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                         .imageType = isVolume ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D,
                         .format = row.format,
                         .extent = extentOf(0),
                         .mipLevels = row.levels,
                         .arrayLayers = layers,
                         .samples = VK_SAMPLE_COUNT_1_BIT,
                         .usage = VK_IMAGE_USAGE_TRANSFER_DST_BIT};
  info.usage |= isStorage ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT;
  if (isCube) info.flags = VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
  if (row.shape == VK_IMAGE_VIEW_TYPE_1D) info.imageType = VK_IMAGE_TYPE_1D;

  const VkImageAspectFlags aspect = row.format == kDepth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  const ViewedImage image = device_.createImage(info, row.shape, aspect);
  ImageCopy& copy = imageCopies_.emplace_back(ImageCopy{image.handle, image.whole});
  for (uint32_t level = 0; level < row.levels; ++level) {
    const VkExtent3D extent = extentOf(level);
    const VkExtent3D allLayers = {extent.width, extent.height, extent.depth * layers};
    copy.levels.push_back({.bufferOffset = stageTexels(row.format, allLayers, 10000 * element + 1000 * level),
                           .imageSubresource = {aspect, level, 0, layers},
                           .imageExtent = extent});
  }
  return image.view;
}

VkBufferView Textures::addTexelBuffer(const Row& row) {
  constexpr VkBufferUsageFlags kUsage = VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
                                        VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
  const VkDeviceSize offset = stageTexels(row.format, row.extent, 0);
  const VkDeviceSize size = stagedWords_ * sizeof(uint32_t) - offset;
  VkBuffer buffer = device_.createBuffer(size, kUsage).handle;
  bufferCopies_.push_back({buffer, {offset, 0, size}});
  const VkBufferViewCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO, .buffer = buffer, .format = row.format, .range = size};
  check(vkCreateBufferView(device_, &info, nullptr, &bufferViews_.emplace_back()), "creating a buffer view");
  return bufferViews_.back();
}

// The second of the separate samplers is linear and repeats. All others take the nearest texel and clamp.
VkSampler Textures::addSampler(const Row& row, uint32_t element) {
  const bool isLinear = row.type == VK_DESCRIPTOR_TYPE_SAMPLER && element == 1;
  const VkFilter filter = isLinear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
  const VkSamplerAddressMode edge = isLinear ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
  const VkSamplerCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
      .magFilter = filter,
      .minFilter = filter,
      .mipmapMode = isLinear ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
      .addressModeU = edge,
      .addressModeV = edge,
      .addressModeW = edge,
      .compareEnable = row.format == kDepth,
      .compareOp = VK_COMPARE_OP_LESS,
      .maxLod = VK_LOD_CLAMP_NONE};
  check(vkCreateSampler(device_, &info, nullptr, &samplers_.emplace_back()), "creating a sampler");
  return samplers_.back();
}

void Textures::fill(VkCommandBuffer commands) const {
  for (const ImageCopy& copy : imageCopies_) {
    recordGeneralLayout(commands, copy.image, copy.whole);
    vkCmdCopyBufferToImage(commands, staging_.handle, copy.image, VK_IMAGE_LAYOUT_GENERAL,
                           static_cast<uint32_t>(copy.levels.size()), copy.levels.data());
  }
  for (const BufferCopy& copy : bufferCopies_) vkCmdCopyBuffer(commands, staging_.handle, copy.buffer, 1, &copy.whole);
  recordBarrier(commands);
}

}  // namespace burnish::test
