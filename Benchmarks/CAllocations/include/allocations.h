/// How many times this thread has called malloc.
long allocation_count(void);

/// The bytes that malloc has handed out and not had back.
long heap_in_use(void);
