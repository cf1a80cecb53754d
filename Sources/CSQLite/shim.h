#include <sqlite3.h>

#include "../CLinux/late_library.h"

#define SQLITE_FUNCTIONS(X)                                                                         \
    X(sqlite3_, open_v2) X(sqlite3_, close) X(sqlite3_, busy_timeout) X(sqlite3_, prepare_v2)       \
    X(sqlite3_, bind_text) X(sqlite3_, step) X(sqlite3_, column_text) X(sqlite3_, finalize)         \
    X(sqlite3_, errcode) X(sqlite3_, errmsg)

LATE_LIBRARY(SQLite, open_sqlite, SQLITE_FUNCTIONS)
