# The sources that read the thresholds are compiled again, with the thresholds as variables.
set(tuned multiply.cpp divide.cpp reciprocal.cpp root.cpp)
list(TRANSFORM tuned PREPEND ${PROJECT_SOURCE_DIR}/src/engine/natural/)
decadic_benchmark(thresholds)
target_sources(bench_thresholds PRIVATE ${tuned})
target_compile_definitions(bench_thresholds PRIVATE DECADIC_TUNING)
target_include_directories(bench_thresholds PRIVATE ${PROJECT_SOURCE_DIR}/src)
set_target_properties(bench_thresholds PROPERTIES UNITY_BUILD OFF)
