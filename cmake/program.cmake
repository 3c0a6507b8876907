# build/parlour and what stands beside it: its saved state, links to the sources, its man page.

add_executable(parlour c/main.c)
target_link_libraries(parlour PRIVATE bridge)
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  foreach(folder prolog examples c)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
  endforeach()
endif()

file(GLOB_RECURSE prolog_sources CONFIGURE_DEPENDS prolog/*.pl)
set(run_prolog ${CMAKE_COMMAND} -E env --unset=PARLOUR_CPU PARLOUR_NATIVE=${PROJECT_BINARY_DIR}
    XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache LC_ALL=C.UTF-8
    $<TARGET_FILE:swipl::swipl> -q -f none --no-packs --on-error=status -t halt)

# Runs the goal of cmake/<script>.pl, then renames <output>.new, so that a failed run leaves nothing.
function(generate output script goal)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${run_prolog} -g ${goal} ${PROJECT_SOURCE_DIR}/cmake/${script}.pl ${ARGN} ${output}.new
    COMMAND ${CMAKE_COMMAND} -E rename ${output}.new ${output}
    DEPENDS parlour4pl swipl::swipl cmake/${script}.pl cmake/completion.bash pack.pl
            ${prolog_sources}
    VERBATIM)
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tables)
generate(parlour.state save_state save_state --)
generate(parlour.1 man_page write_man_page >)
generate(parlour.bash completion write_completion >)
add_custom_target(generated ALL DEPENDS parlour.state parlour.1 parlour.bash)
