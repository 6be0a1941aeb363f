/* Counts a program's buffers. Freed memory is spoilt, so that a later read gives a wrong answer. */
#include <malloc.h>
#include <stdio.h>
#include <string.h>

void *__real_malloc(size_t);
void __real_free(void *);

static long made, freed;

void *__wrap_malloc(size_t size) {
  void *memory = __real_malloc(size);
  made += memory != NULL;
  return memory;
}

void __wrap_free(void *memory) {
  if (memory == NULL)
    return;
  freed++;
  memset(memory, 0x5A, malloc_usable_size(memory));
  __real_free(memory);
}

__attribute__((destructor)) static void report(void) { fprintf(stderr, "%ld %ld\n", made, freed); }
