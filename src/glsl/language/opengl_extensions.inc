// The extensions that only OpenGL has, in the form of extensions.inc. They come after all others.
// clang-format off

// No shader can name these. Language turns them on where the version has what they stand for.
EXTENSION(TEXT_only, kNever, kNever)       // What ARB_gl_spirv leaves out, such as subroutines.
EXTENSION(TEXT_deprecated, kNever, kNever)  // gl_FragColor, texture2D and their like.
EXTENSION(TEXT_fixed_function, kNever, kNever)

// Desktop.
EXTENSION(AMD_texture_texture4, 110, kNever)
EXTENSION(ARB_ES3_1_compatibility, 110, kNever)
EXTENSION(ARB_compatibility, 140, kNever, TEXT_fixed_function, TEXT_deprecated)
EXTENSION(ARB_compute_variable_group_size, 110, kNever)
EXTENSION(ARB_draw_buffers, 110, kNever)
EXTENSION(ARB_shader_atomic_counter_ops, 110, kNever, ARB_shader_atomic_counters)
EXTENSION(ARB_shader_atomic_counters, 110, kNever)
EXTENSION(ARB_shader_precision, 110, kNever)
EXTENSION(ARB_shader_subroutine, 110, kNever)
EXTENSION(EXT_gpu_shader4, 110, kNever)
EXTENSION(EXT_texture_array, 110, kNever)
EXTENSION(AMD_conservative_depth, 110, kNever, ARB_conservative_depth)
EXTENSION(AMD_shader_stencil_export, 110, kNever)
EXTENSION(AMD_vertex_shader_layer, 110, kNever)
EXTENSION(AMD_vertex_shader_viewport_index, 110, kNever)
EXTENSION(INTEL_shader_atomic_float_minmax, 110, kNever)
EXTENSION(NV_shader_atomic_float, 110, kNever)

// ES.
EXTENSION(EXT_blend_func_extended, kNever, 100)
EXTENSION(EXT_draw_buffers, kNever, 100)
EXTENSION(EXT_frag_depth, kNever, 100)
EXTENSION(EXT_primitive_bounding_box, kNever, 310)
EXTENSION(EXT_separate_shader_objects, kNever, 100)
EXTENSION(EXT_shader_texture_lod, kNever, 100)
EXTENSION(EXT_shadow_samplers, kNever, 100)
EXTENSION(NV_image_formats, kNever, 310)
EXTENSION(OES_EGL_image_external, kNever, 100)
EXTENSION(OES_EGL_image_external_essl3, kNever, 300)
EXTENSION(OES_primitive_bounding_box, kNever, 310)
EXTENSION(OES_viewport_array, kNever, 310)

// Both.
EXTENSION(EXT_draw_instanced, 110, 100)
EXTENSION(EXT_shader_framebuffer_fetch, 110, 100)
EXTENSION(EXT_shader_framebuffer_fetch_non_coherent, 110, 100)
EXTENSION(EXT_shader_samples_identical, 110, 310)
EXTENSION(INTEL_conservative_rasterization, 110, 310, ARB_post_depth_coverage)
EXTENSION(KHR_blend_equation_advanced, 150, 300)
EXTENSION(MESA_shader_integer_functions, 130, 300)
