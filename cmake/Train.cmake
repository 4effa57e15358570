# The script with which ProfileGuided.cmake runs the training, and hands the counts from PROFILED to USER.
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE old ${PROFILED}/src/*.gcda)
if(old)
  file(REMOVE ${old})
endif()
# Typical shaders weigh most. The tests reach the rest, which GCC would otherwise optimize for size.
execute_process(COMMAND ${PROFILED}/burnish_training 60 ${SOURCE}/bench/training ${SOURCE}/examples
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${PROFILED}/burnish_training 1 ${SOURCE}/tests/shaders COMMAND_ERROR_IS_FATAL ANY)
file(GLOB_RECURSE counts RELATIVE ${PROFILED} ${PROFILED}/src/*.gcda)
foreach(file IN LISTS counts)
  file(COPY_FILE ${PROFILED}/${file} ${USER}/${file})
endforeach()
file(TOUCH ${PROFILED}/trained)
