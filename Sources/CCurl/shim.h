#include <curl/curl.h>

#include "../CLinux/late_library.h"

#define CURL_FUNCTIONS(X)                                                                           \
    X(curl_, easy_init) X(curl_, easy_setopt) X(curl_, easy_getinfo) X(curl_, easy_cleanup)         \
    X(curl_, easy_strerror) X(curl_, slist_append) X(curl_, slist_free_all) X(curl_, multi_init)    \
    X(curl_, multi_add_handle) X(curl_, multi_remove_handle) X(curl_, multi_perform)                \
    X(curl_, multi_setopt) X(curl_, multi_poll) X(curl_, multi_wakeup) X(curl_, multi_info_read)

LATE_LIBRARY(Curl, open_curl, CURL_FUNCTIONS)

// CURLOPT_QUICK_EXIT, which headers before 7.87 lack. A library that old ignores it.
static const CURLoption curl_option_quick_exit = (CURLoption)(CURLOPTTYPE_LONG + 322);

// Swift cannot call a variadic C function.
static inline void curl_set_number(Curl curl, CURL *handle, CURLoption option, long value) {
    curl.easy_setopt(handle, option, value);
}

static inline void curl_set_pointer(Curl curl, CURL *handle, CURLoption option, const void *value) {
    curl.easy_setopt(handle, option, value);
}

static inline void curl_set_writer(Curl curl, CURL *handle, curl_write_callback writer) {
    curl.easy_setopt(handle, CURLOPT_WRITEFUNCTION, writer);
}

static inline void curl_set_pool_size(Curl curl, CURLM *multi, long size) {
    curl.multi_setopt(multi, CURLMOPT_MAXCONNECTS, size);
}

static inline long curl_get_number(Curl curl, CURL *handle, CURLINFO name) {
    long value = 0;
    curl.easy_getinfo(handle, name, &value);
    return value;
}
