file(GLOB sources CONFIGURE_DEPENDS *.cpp interpreter/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(burnish_random STATIC ${sources})
burnish_set_flags(burnish_random)
burnish_group_by_folder(burnish_random ${sources})
# Unlike the other tests, this code runs for longer than it takes to build.
target_compile_options(burnish_random PRIVATE -O1)
set_target_properties(burnish_random PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
target_include_directories(burnish_random PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(burnish_random PUBLIC burnish_testing)

burnish_add_test_program(test_differences self_test)
target_link_libraries(test_differences PRIVATE burnish_random GTest::gtest_main)
gtest_discover_tests(test_differences TEST_PREFIX random_programs. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_executable(random_programs main.cpp)
burnish_set_test_flags(random_programs)
target_link_libraries(random_programs PRIVATE burnish_random)
target_compile_definitions(random_programs PRIVATE BURNISH_LIBRARY="$<TARGET_FILE:burnish_shared>")
add_dependencies(random_programs burnish_shared)

set(BURNISH_RANDOM_PROGRAMS 1000 CACHE STRING "How many random programs the tests compare")
# In two halves, which ctest can run at the same time.
math(EXPR half "${BURNISH_RANDOM_PROGRAMS} / 2")
foreach(seed IN ITEMS 0 ${half})
  add_test(NAME random_programs/${seed} COMMAND random_programs --seed ${seed} --count ${half} --device 100)
  set_tests_properties(random_programs/${seed} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
