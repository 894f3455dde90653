# scripts/setup downloads the modules, and then copies go.sum. Every build tree shares Go's cache.
set(home ${PROJECT_SOURCE_DIR}/build/peers/go)
find_program(GO_PROGRAM go)
if(NOT GO_PROGRAM OR NOT EXISTS ${home}/go.sum)
  return()
endif()

set(programs ${adapter_dir}/go/apd ${adapter_dir}/go/shopspring)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.go)
add_custom_command(
  OUTPUT ${programs}
  COMMAND ${CMAKE_COMMAND} -E env GOMODCACHE=${home}/modules GOCACHE=${home}/cache GOPROXY=off
          CGO_ENABLED=0 ${GO_PROGRAM} build -buildvcs=false -trimpath -ldflags=-s
          -o ${adapter_dir}/go/ ./...
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS ${sources} go.mod go.sum
  COMMENT "Building the adapters in Go")
add_custom_target(adapters_go DEPENDS ${programs})
add_dependencies(adapters adapters_go)
install(PROGRAMS ${programs} DESTINATION ${DECADIC_ADAPTER_DIR}/go COMPONENT audit)

execute_process(COMMAND ${GO_PROGRAM} env GOROOT OUTPUT_VARIABLE root
                OUTPUT_STRIP_TRAILING_WHITESPACE)
file(GLOB licences ${home}/modules/github.com/cockroachdb/apd/v3@*/LICENSE
     ${home}/modules/github.com/shopspring/decimal@*/LICENSE ${root}/LICENSE)
foreach(licence IN LISTS licences)
  string(REGEX MATCH "apd|shopspring" name ${licence})
  string(JOIN - name go ${name})
  decadic_notice(${name} ${licence})
endforeach()
