if(DECADIC_BUILD_AUDIT)
  decadic_test(elementary decadic audit_oracle)
endif()
