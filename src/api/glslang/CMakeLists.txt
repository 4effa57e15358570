add_library(burnish_glslang STATIC)
burnish_build_stand_in(burnish_glslang)
target_compile_definitions(burnish_glslang PRIVATE BURNISH_VERSION="${PROJECT_VERSION}")
set_target_properties(burnish_glslang PROPERTIES EXPORT_NAME glslang)
