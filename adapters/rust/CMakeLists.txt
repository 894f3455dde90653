# scripts/setup downloads the crates, and then copies Cargo.lock. Every build tree shares Cargo's
# output.
set(home ${PROJECT_SOURCE_DIR}/build/peers/rust)
find_program(CARGO_PROGRAM cargo)
if(NOT CARGO_PROGRAM OR NOT EXISTS ${home}/Cargo.lock)
  return()
endif()

set(programs ${adapter_dir}/rust/bigdecimal ${adapter_dir}/rust/rust_decimal)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.rs kit/src/*.rs)
file(MAKE_DIRECTORY ${adapter_dir}/rust)
execute_process(COMMAND rustc --version OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
add_custom_command(
  OUTPUT ${programs}
  COMMAND ${CMAKE_COMMAND} -E env CARGO_HOME=${home}/home "RUSTC_VERSION=${version}"
          ${CARGO_PROGRAM} build --quiet --release --frozen --target-dir ${home}/target
  COMMAND ${CMAKE_COMMAND} -E copy ${home}/target/release/bigdecimal
          ${home}/target/release/rust_decimal ${adapter_dir}/rust
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS ${sources} Cargo.toml Cargo.lock
  COMMENT "Building the adapters in Rust"
  VERBATIM)
add_custom_target(adapters_rust DEPENDS ${programs})
add_dependencies(adapters adapters_rust)
install(PROGRAMS ${programs} DESTINATION ${DECADIC_ADAPTER_DIR}/rust COMPONENT audit)

foreach(crate arrayvec bigdecimal libm num-bigint num-integer num-traits rust_decimal)
  set(folder ${home}/home/registry/src/*/${crate}-[0-9]*)
  file(GLOB licences ${folder}/LICENSE ${folder}/LICENSE-MIT ${folder}/LICENSE.txt)
  foreach(licence IN LISTS licences)
    decadic_notice(rust-${crate} ${licence})
  endforeach()
endforeach()
