// libcurl is opened on first use, not linked: linking it would add 5 ms to every start.
#include <curl/curl.h>
#include <dlfcn.h>

#define CURL_FUNCTIONS(X)                                                                        \
    X(easy_init) X(easy_setopt) X(easy_getinfo) X(easy_cleanup) X(easy_strerror) X(slist_append) \
    X(slist_free_all) X(multi_init) X(multi_add_handle) X(multi_remove_handle) X(multi_perform)  \
    X(multi_setopt) X(multi_poll) X(multi_wakeup) X(multi_info_read)
#define CURL_MEMBER(name) __typeof__(curl_##name) *_Nonnull name;
#define CURL_LOOKUP(name) .name = (__typeof__(curl_##name) *)dlsym(library, "curl_" #name),

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnullability-completeness"

typedef struct {
    CURL_FUNCTIONS(CURL_MEMBER)
} Curl;

static inline Curl curl_functions(void *library) { return (Curl){CURL_FUNCTIONS(CURL_LOOKUP)}; }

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

#pragma clang diagnostic pop
