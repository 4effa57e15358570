add_executable(burnish_bench main.cpp mesa.cpp opengl_rows.cpp spirv_rows.cpp)
burnish_set_flags(burnish_bench)
target_link_libraries(burnish_bench PRIVATE burnish_testing burnish_api)
target_include_directories(burnish_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(burnish_bench PRIVATE BURNISH_BUILD_FOLDER="${PROJECT_BINARY_DIR}")

# Shows that the benchmark runs. No figure is asserted.
add_test(NAME benchmark COMMAND burnish_bench ${PROJECT_SOURCE_DIR}/examples)
add_test(NAME benchmark_opengl COMMAND burnish_bench --sample 2 --opengl ${PROJECT_SOURCE_DIR}/tests/drivers/webgl
                                       ${PROJECT_SOURCE_DIR}/examples)
set_tests_properties(benchmark benchmark_opengl PROPERTIES SKIP_RETURN_CODE 77)
