# Every test_*.c is a cmocka program, every test_*.pl a plunit file and every test_*.js a node:test
# file. Each is one CTest test, named by its path: `ctest -R tempo` runs one game's.

add_custom_target(test_programs)

if(NOT CMOCKA_LIBRARIES)
  find_package(cmocka QUIET)
endif()
if(CMOCKA_LIBRARIES)
  file(GLOB_RECURSE c_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} c/test_*.c)
  foreach(source IN LISTS c_tests)
    string(MAKE_C_IDENTIFIER ${source} program)
    add_executable(${program} EXCLUDE_FROM_ALL ${source})
    target_include_directories(${program} PRIVATE c)
    target_link_libraries(${program} PRIVATE kernels ${CMOCKA_LIBRARIES})
    add_dependencies(test_programs ${program})
    add_test(NAME ${source} COMMAND ${program})
  endforeach()
endif()

if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_executable(embed EXCLUDE_FROM_ALL ../examples/embed.c)
target_link_libraries(embed PRIVATE swipl::libswipl)
add_dependencies(test_programs embed)
add_test(NAME examples/embed.c COMMAND embed ${PROJECT_SOURCE_DIR}/prolog/parlour.pl 0000002200000)
set_tests_properties(examples/embed.c PROPERTIES
                     PASS_REGULAR_EXPRESSION "^boat 0.411705.fish 0.466536.tie 0.121758.$"
                     ENVIRONMENT "XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache/embed")

file(GLOB studies CONFIGURE_DEPENDS benchmarks/*.c)
foreach(source IN LISTS studies)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_include_directories(${name} PRIVATE c)
  target_link_libraries(${name} PRIVATE kernels)
endforeach()

# These link only under Clang, as fuzz/run builds them.
file(GLOB harnesses CONFIGURE_DEPENDS fuzz/*.c)
foreach(source IN LISTS harnesses)
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
  target_include_directories(fuzz_${name} PRIVATE c)
  target_link_libraries(fuzz_${name} PRIVATE kernels -fsanitize=fuzzer)
endforeach()

file(GLOB_RECURSE prolog_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.pl)
foreach(source IN LISTS prolog_tests)
  add_test(NAME ${source}
           COMMAND swipl::swipl --on-error=status --on-warning=status -f none
                   -g run_tests -t halt ${CMAKE_CURRENT_SOURCE_DIR}/${source})
  string(MAKE_C_IDENTIFIER ${source} cache)
  set_tests_properties(${source} PROPERTIES TIMEOUT 600 ENVIRONMENT
                       "XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache/${cache};PARLOUR_NATIVE=${PROJECT_BINARY_DIR};LC_ALL=C.UTF-8")
endforeach()

find_program(NODE node)
if(NODE AND EXISTS ${PROJECT_SOURCE_DIR}/node_modules)
  file(GLOB web_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} web/test_*.js)
  foreach(source IN LISTS web_tests)
    add_test(NAME ${source} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${source})
    set_tests_properties(${source} PROPERTIES TIMEOUT 600 ENVIRONMENT
                         "PARLOUR_NATIVE=${PROJECT_BINARY_DIR}")
    # One test writes the static site that the others visit.
    if(source STREQUAL web/test_site_command.js)
      set_tests_properties(${source} PROPERTIES FIXTURES_SETUP site)
    elseif(source MATCHES "test_site")
      set_tests_properties(${source} PROPERTIES FIXTURES_REQUIRED site)
    endif()
  endforeach()

  file(STRINGS wasm/files.txt wasm_tests REGEX "^prolog/")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS wasm/files.txt)
  foreach(source IN LISTS wasm_tests)
    add_test(NAME wasm/${source} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/wasm/run.js ${source})
    set_tests_properties(wasm/${source} PROPERTIES TIMEOUT 600)
  endforeach()
endif()

# CTest starts the costliest first, so that no long test runs alone at the end. It has no timings
# in a fresh build, so these patterns stand in for them, the longest last.
get_property(all_tests DIRECTORY PROPERTY TESTS)
set(cost 0)
foreach(pattern "^cli/|^wasm/" "^web/|test_(kernel|dialogues|programs|edited_rules)|_slow"
                "test_(solution|solution_values|long_searches|access|install|manual)\\.")
  math(EXPR cost "${cost} + 40")
  set(matching ${all_tests})
  list(FILTER matching INCLUDE REGEX ${pattern})
  if(matching)
    set_tests_properties(${matching} PROPERTIES COST ${cost})
  endif()
endforeach()
