cmake_minimum_required(VERSION 3.18)

file(STRINGS pack.pl version_line REGEX "^version")
string(REGEX MATCH "[0-9.]+[0-9]" version "${version_line}")
project(Parlour VERSION ${version} LANGUAGES C)

option(PARLOUR_WERROR "Treat compiler warnings as errors" OFF)
option(PARLOUR_POSIX_ONLY "Do without the GNU extensions, as on a system that lacks them" OFF)
set(PARLOUR_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Without contraction, floating point gives the same bits on every instruction set.
add_compile_options(-g -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wno-psabi -ffp-contract=off $<$<BOOL:${PARLOUR_WERROR}>:-Werror>)
if(PARLOUR_POSIX_ONLY)
  add_compile_definitions(_DEFAULT_SOURCE _XOPEN_SOURCE=700)
else()
  add_compile_definitions(_GNU_SOURCE)
endif()
if(PARLOUR_SANITIZE)
  add_compile_options(-fsanitize=${PARLOUR_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${PARLOUR_SANITIZE})
endif()

find_package(Threads REQUIRED)
file(GLOB_RECURSE kernel_sources CONFIGURE_DEPENDS
     c/support/*.c c/mastermind/*.c c/period5/*.c c/graph/*.c c/runtime/*.c c/search/*.c
     c/checker/*.c)
add_library(kernels STATIC ${kernel_sources})
target_include_directories(kernels PUBLIC c)
target_link_libraries(kernels PUBLIC Threads::Threads m)

enable_testing()
# The saved states must be made by the target's own SWI-Prolog, so this builds only the kernels.
if(CMAKE_CROSSCOMPILING)
  add_subdirectory(tests)
  return()
endif()

include(cmake/prolog.cmake)
file(GLOB_RECURSE bridge_sources CONFIGURE_DEPENDS c/bridge/*.c)
add_library(bridge OBJECT ${bridge_sources})
target_link_libraries(bridge PUBLIC kernels swipl::libswipl ${CMAKE_DL_LIBS})

add_library(parlour4pl MODULE)
target_link_libraries(parlour4pl PRIVATE bridge)
set_target_properties(parlour4pl PROPERTIES PREFIX "")

if(DEFINED ENV{SWIPL_PACK_VERSION})
  set(pack_architecture "$ENV{SWIPL_ARCH}$ENV{SWIARCH}" CACHE STRING "Set by pack_install/1")
endif()
if(pack_architecture)
  include(cmake/pack.cmake)
else()
  include(cmake/program.cmake)
  include(cmake/mpi.cmake)
  include(cmake/install.cmake)
  if(EXISTS ${PROJECT_SOURCE_DIR}/tests)
    add_subdirectory(tests)
  endif()
endif()
