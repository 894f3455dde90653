#include "audit/model/verdict.hpp"
