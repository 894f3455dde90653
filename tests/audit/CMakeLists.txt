# model

# subject

# oracle

# dectest

# generate

decadic_test(check audit_check)

# bench

# report
