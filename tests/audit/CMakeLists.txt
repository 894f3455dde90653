decadic_test(model audit_model)

decadic_test(subject audit_subject)
target_compile_definitions(test_subject PRIVATE
                           FAULTY_ADAPTER="${PROJECT_SOURCE_DIR}/tests/cli/faulty_adapter.py")

# oracle

# dectest

# generate

decadic_test(check audit_check)

# bench

# report
