#include "allocations.h"

#include <malloc.h>

extern void *__libc_malloc(size_t size);

static _Thread_local long count;

void *malloc(size_t size) {
    count += 1;
    return __libc_malloc(size);
}

long allocation_count(void) { return count; }
