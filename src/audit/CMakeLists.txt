find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(mpfr REQUIRED IMPORTED_TARGET GLOBAL gmpxx mpfr)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET GLOBAL nettle)

# A folder links only folders above it, and none links the engine.
decadic_component(model fmt::fmt PkgConfig::nettle)

decadic_component(subject audit_model)

decadic_component(oracle audit_model PkgConfig::mpfr)

decadic_component(dectest audit_subject nlohmann_json::nlohmann_json pugixml::pugixml
                  Threads::Threads)

decadic_component(generate audit_oracle)

decadic_component(check audit_generate audit_subject audit_dectest nlohmann_json::nlohmann_json
                  Threads::Threads)
decadic_component(eval audit_oracle)

decadic_component(events audit_check nlohmann_json::nlohmann_json)
decadic_component(bench audit_events)
decadic_component(campaign audit_bench)

decadic_component(report audit_events)
include(report/page/Embed.cmake)
# These two are never hot, and their JSON templates are slow to optimise.
target_compile_options(audit_events PRIVATE -O1)
target_compile_options(audit_report PRIVATE -O1)
