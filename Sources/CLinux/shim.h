// What glibc declares only under feature macros that Swift's Glibc module does not set.
#include <spawn.h>
#include <wchar.h>

int wcwidth(wchar_t character);
int memfd_create(const char *name, unsigned int flags);
int pipe2(int descriptors[2], int flags);
void *memmem(const void *haystack, size_t length, const void *needle, size_t needle_length);
int posix_spawn_file_actions_addchdir_np(posix_spawn_file_actions_t *actions, const char *path);
int posix_spawn_file_actions_addclosefrom_np(posix_spawn_file_actions_t *actions, int first);

static const unsigned int memfd_close_on_exec = 1;
static const int spawn_in_new_session = 0x80;
