# One libFuzzer program for each parser; the preset `fuzz` instruments what they link.
set(FUZZ_SECONDS 3 CACHE STRING "How long each target runs as a test")

function(fuzz_target name)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  add_dependencies(fuzzers fuzz_${name})
  add_test(NAME fuzz_${name}
           COMMAND fuzz_${name} -max_total_time=${FUZZ_SECONDS} -max_len=600 -timeout=10
                   -malloc_limit_mb=256 -verbosity=0 -print_final_stats=1
                   -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict)
endfunction()

add_custom_target(fuzzers)
fuzz_target(number decadic::decadic)
fuzz_target(format decadic::decadic)
fuzz_target(encoding decadic::decadic)
fuzz_target(amount decadic::decadic)
fuzz_target(numeric decadic::decadic)
fuzz_target(column_text decadic::decadic)
fuzz_target(dectest audit_dectest audit_oracle)
fuzz_target(expression audit_eval)
fuzz_target(reply audit_subject)
