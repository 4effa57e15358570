// flags: --target-env=vulkan1.3
// needs-new-validator: GL_QCOM_tile_shading
// check-count: 1 TileShadingRateQCOM 4 1 3
// check-count: 0 LocalSize
// check-count: 1 OpVariable {{.*}} TileAttachmentQCOM
#version 460
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 4, shading_rate_zQCOM = 3) in;
layout(binding = 0, tile_attachmentQCOM, rgba8) uniform image2D tile;
vec4 halved(layout(rgba8) image2D from, ivec2 place) { return 0.5 * imageLoad(from, place); }
void main() {
  ivec2 place = ivec2(gl_TileOffsetQCOM + gl_TileApronSizeQCOM + gl_GlobalInvocationID.xy);
  imageStore(tile, place, halved(tile, place));
}
