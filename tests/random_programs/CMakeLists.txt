file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(random_programs ${sources})
burnish_set_flags(random_programs)
burnish_group_by_folder(random_programs ${sources})
# Unlike other tests, this one runs for longer than it takes to build.
target_compile_options(random_programs PRIVATE -O1)
set_target_properties(random_programs PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
target_include_directories(random_programs PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(random_programs PRIVATE burnish_testing)
target_compile_definitions(random_programs PRIVATE BURNISH_LIBRARY="$<TARGET_FILE:burnish_shared>")
add_dependencies(random_programs burnish_shared)

set(BURNISH_RANDOM_PROGRAMS 1000 CACHE STRING "How many random programs the tests compare")
# In two halves, which ctest can run at the same time.
math(EXPR half "${BURNISH_RANDOM_PROGRAMS} / 2")
foreach(seed IN ITEMS 0 ${half})
  add_test(NAME random_programs/${seed} COMMAND random_programs --seed ${seed} --count ${half} --device 100)
  set_tests_properties(random_programs/${seed} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
