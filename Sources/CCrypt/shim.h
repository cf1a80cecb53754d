#include <crypt.h>

#include "../CLinux/late_library.h"

#define CRYPT_FUNCTIONS(X) X(, crypt_gensalt_rn) X(, crypt_rn)

LATE_LIBRARY(Crypt, open_crypt, CRYPT_FUNCTIONS)
