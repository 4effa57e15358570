// flags: --target-env=vulkan1.2
// needs-new-validator: GL_NV_viewport_array2
// check-count: 1 SecondaryViewportRelativeNV 3
// check-count: 1 BuiltIn ViewIndex
// check-count: 1 BuiltIn PositionPerViewNV
// check-count: 1 BuiltIn ViewportMaskNV
// check-count: 0 MeshShadingNV
#version 460
#extension GL_NV_viewport_array2 : require
#extension GL_NV_stereo_view_rendering : require
#extension GL_NVX_multiview_per_view_attributes : require
#extension GL_OVR_multiview : require
#extension GL_EXT_multiview : require
layout(num_views = 2) in;
layout(viewport_relative, secondary_view_offset = 3) out int gl_Layer;
void main() {
  gl_ViewportMask[0] = gl_ViewIndex;
  gl_SecondaryPositionNV = vec4(gl_ViewID_OVR);
  gl_PositionPerViewNV[1] = vec4(2);
}
