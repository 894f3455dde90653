decadic_test(model audit_model)

decadic_test(subject audit_subject)
target_compile_definitions(test_subject PRIVATE
                           FAULTY_ADAPTER="${PROJECT_SOURCE_DIR}/tests/cli/faulty_adapter.py")
add_executable(example_adapter ${PROJECT_SOURCE_DIR}/examples/kit/adapter.cpp)
target_link_libraries(example_adapter PRIVATE adapter_kit decadic::decadic)
add_test(NAME example_adapter
         COMMAND decadic_command test-adapter "cmd:'$<TARGET_FILE:example_adapter>'")

decadic_test(oracle audit_oracle)

decadic_test(dectest audit_dectest audit_oracle)

decadic_test(generate audit_generate)

decadic_test(check audit_check)
decadic_test(eval audit_eval)

decadic_test(bench audit_bench audit_report)
decadic_test(campaign audit_campaign)

decadic_test(report audit_report)
