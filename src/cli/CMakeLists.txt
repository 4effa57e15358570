add_executable(burnish)
burnish_build_on_api(burnish)
burnish_check_includes(burnish api/client)
find_package(Threads REQUIRED)
target_link_libraries(burnish PRIVATE Threads::Threads)
# Loading shared libraries would take longer than compiling most shaders.
burnish_link_statically(burnish -static)
set_target_properties(burnish PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The JSON library is large, and brings std::quoted, which would hide ours.
set_source_files_properties(manifest.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The JSON library is slow to compile.
set_source_files_properties(reflection_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
