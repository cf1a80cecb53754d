#include <zxcvbn.h>

#include "../CLinux/late_library.h"

#define ZXCVBN_FUNCTIONS(X) X(, ZxcvbnMatch)

LATE_LIBRARY(Zxcvbn, open_zxcvbn, ZXCVBN_FUNCTIONS)
