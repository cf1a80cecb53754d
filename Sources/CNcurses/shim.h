#define NCURSES_WIDECHAR 1
#include <curses.h>

// Swift imports neither these macros nor, in Swift 6 mode, a mutable global.
static const attr_t attribute_bold = A_BOLD;
static const attr_t attribute_dim = A_DIM;
static const attr_t attribute_underline = A_UNDERLINE;
static const attr_t attribute_reverse = A_REVERSE;

static inline WINDOW *standard_window(void) { return stdscr; }
static inline int color_count(void) { return COLORS; }

// From term.h, whose hundreds of macros would take over ordinary words.
int setupterm(const char *type, int descriptor, int *error);

/// Swift cannot call a variadic C function.
static inline const char *fill_capability(const char *capability, int number) { return tiparm(capability, number); }
