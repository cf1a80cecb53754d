// What glibc declares only under feature macros that Swift's Glibc module does not set.
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio_ext.h>
#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

char *strptime(const char *text, const char *format, struct tm *time);
void *memrchr(const void *bytes, int byte, size_t length);
int wcwidth(wchar_t character);
int memfd_create(const char *name, unsigned int flags);
int pipe2(int descriptors[2], int flags);
void *memmem(const void *haystack, size_t length, const void *needle, size_t needle_length);
int posix_spawn_file_actions_addchdir_np(posix_spawn_file_actions_t *actions, const char *path);
int posix_spawn_file_actions_addclosefrom_np(posix_spawn_file_actions_t *actions, int first);

static const unsigned int memfd_close_on_exec = 1;

extern char **environ;
static inline char **own_environment(void) { return environ; }

/// Makes posix_spawn start a program with every signal unblocked and at its default.
static inline void start_with_default_signals(posix_spawnattr_t *attributes) {
    sigset_t signals;
    posix_spawnattr_init(attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
}

/// The same, in a new session (0x80).
static inline void start_afresh(posix_spawnattr_t *attributes) {
    start_with_default_signals(attributes);
    posix_spawnattr_setflags(attributes, 0x80 | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
}

/// Flushes standard output. libc chooses its buffering at the first write, so this has it choose now, as for a terminal.
static inline void settle_standard_output(void) {
    if (__fbufsize(stdout) == 0) setvbuf(stdout, NULL, _IOLBF, 0);
    fflush(stdout);
}

/// Unlike a limit of zero, this also holds where cores are piped to a program, and children do not inherit it.
static inline void forbid_core_dumps(void) { prctl(PR_SET_DUMPABLE, 0); }

static inline _Bool is_main_thread(void) { return syscall(SYS_gettid) == getpid(); }

// The two calls by which libdispatch lets a run loop serve the main queue.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *message);

/// Waits until the main queue has work, and does it.
static inline void serve_main_queue(void) {
    struct pollfd bell = {_dispatch_get_main_queue_handle_4CF(), POLLIN, 0};
    eventfd_t rings;
    if (poll(&bell, 1, -1) > 0) eventfd_read(bell.fd, &rings);
    _dispatch_main_queue_callback_4CF(NULL);
}
