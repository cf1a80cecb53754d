#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "../CLinux/late_library.h"

#define PCRE2_FUNCTIONS(X)                                                                          \
    X(pcre2_, compile_8) X(pcre2_, code_free_8) X(pcre2_, get_error_message_8) X(pcre2_, match_8)   \
    X(pcre2_, match_data_create_8) X(pcre2_, match_context_create_8) X(pcre2_, set_match_limit_8)   \
    X(pcre2_, set_heap_limit_8) X(pcre2_, set_callout_8)

LATE_LIBRARY(PCRE2, open_pcre2, PCRE2_FUNCTIONS)
