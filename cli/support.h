/* Memory, strings and error lines. The command exits when memory runs out, so nothing is NULL. */
#pragma once

#include <dclint/dclint.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/kinds.h"
#include "json/json.h"

#define PRINTF DCL_PRINTF
#define COUNT DCL_COUNT

enum { EXIT_CLEAN = 0, EXIT_FINDINGS = 1, EXIT_TROUBLE = 2 };

_Noreturn void out_of_memory(void);
void *reallocate(void *block, size_t size);
void *allocate(size_t size);
char *copy_bytes(const char *bytes, size_t length);
char *copy_string(const char *string);
char *format(const char *pattern, ...) PRINTF(1, 2);
char *vformat(const char *pattern, va_list arguments) PRINTF(1, 0);

/* "" for 1, otherwise "s". */
const char *plural(size_t count);

/*
 * Writes UTF-8 with whatever a terminal could obey spelt out. Returns the columns that it takes,
 * which is all that it does if `stream` is NULL.
 */
size_t print_safely(FILE *stream, const char *text, size_t length);
void printf_safely(FILE *stream, const char *pattern, ...) PRINTF(2, 3);

/* The same, as a line of its own. */
void say(FILE *stream, const char *pattern, ...) PRINTF(2, 3);

/* A notice, which starts in lower case and has no full stop, as a line on standard output. */
void say_note(const char *notice);

/* Writes one line to standard error. It returns false, so that a failing function can return it. */
bool complain(const char *pattern, ...) PRINTF(1, 2);

/* A growing array, which starts zeroed. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define APPEND(list, ...)                                                                          \
    do {                                                                                           \
        if ((list).count == (list).capacity) {                                                     \
            (list).capacity += (list).capacity / 2 + 8;                                            \
            /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers */            \
            (list).items = reallocate((list).items, (list).capacity * sizeof(*(list).items));      \
        }                                                                                          \
        (list).items[(list).count] = (__VA_ARGS__);                                                \
        (list).count++;                                                                            \
    } while (0)

/* It owns its strings. */
typedef LIST(char *) string_list;

void string_list_sort(string_list *list);
void string_list_free(string_list *list);
