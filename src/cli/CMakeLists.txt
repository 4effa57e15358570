add_executable(burnish)
burnish_build_on_api(burnish)
# Loading shared libraries would take longer than compiling most shaders.
burnish_link_statically(burnish -static)
set_target_properties(burnish PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
