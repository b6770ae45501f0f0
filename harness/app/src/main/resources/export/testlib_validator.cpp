// Runs the testlib validator in original.h as an ICPC input validator, which accepts with 42.
#include <stdlib.h>

// This is registered first, so it runs after testlib's own checks at exit. It needs glibc.
static const int icpcExitCodes =
    on_exit([](int status, void*) { _Exit(status == 0 || status == 42 ? 42 : 43); }, nullptr);

#include "original.h"
