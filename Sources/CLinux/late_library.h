// A library that is opened on first use, since each one that is linked slows every start.
#pragma once
#include <dlfcn.h>
#include <stddef.h>

#define LATE_MEMBER(prefix, name) __typeof__(prefix##name) *_Nonnull name;
#define LATE_LOOKUP(prefix, name) &&(functions.name = (__typeof__(prefix##name) *)dlsym(library, #prefix #name))

// Declares `Type`, a struct of the functions that `FUNCTIONS` lists, and `opener`, which fills one in from a
// file. That returns null if the library, or any of the functions, is missing.
#define LATE_LIBRARY(Type, opener, FUNCTIONS)                                 \
    typedef struct {                                                          \
        FUNCTIONS(LATE_MEMBER)                                                \
    } Type;                                                                   \
    static inline const Type *_Nullable opener(const char *_Nonnull file) {   \
        static Type functions;                                                \
        void *library = dlopen(file, RTLD_LAZY);                              \
        return library FUNCTIONS(LATE_LOOKUP) ? &functions : NULL;            \
    }

// The libraries' own declarations say nothing of null.
#pragma clang diagnostic ignored "-Wnullability-completeness"
