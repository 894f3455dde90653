#pragma once

#include <decadic/decadic.h>
#include <stdio.h>
#include <string.h>

static int failures = 0;

static void check(bool holds, const char* condition, int line) {
  if (!holds) fprintf(stderr, "line %d: %s\n", line, condition);
  failures += !holds;
}
#define CHECK(condition) check(condition, #condition, __LINE__)

static bool reads(const decadic_decimal* x, const char* expected) {
  char text[100];
  return decadic_to_string(text, sizeof text, NULL, x) == DECADIC_OK && strcmp(text, expected) == 0;
}
