/// How many times this thread has called malloc.
long allocation_count(void);
