# model

# subject

# oracle

# dectest

# generate

# check

# bench

# report
