set(BURNISH_RANDOM_PROGRAMS 300 CACHE STRING "How many random programs the tests compare")
burnish_add_test_program(random_programs .)
add_dependencies(random_programs burnish)
target_compile_definitions(random_programs PRIVATE BURNISH_COMMAND="${PROJECT_BINARY_DIR}/burnish"
  BURNISH_SHADERC_LIBRARY="${PROJECT_BINARY_DIR}/compat/libshaderc.so.1")
# In two halves, which ctest can run at the same time.
math(EXPR half "${BURNISH_RANDOM_PROGRAMS} / 2")
foreach(seed IN ITEMS 0 ${half})
  add_test(NAME random_programs/${seed} COMMAND random_programs --seed ${seed} --count ${half})
  set_tests_properties(random_programs/${seed} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
