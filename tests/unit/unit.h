/* What the unit tests share. They use the public header, as an embedding program does. */
#pragma once

#include <dclint/dclint.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* It needs the standard headers above. */
#include <cmocka.h>

#define CLASSES "// Class database file\n//\n"
#define ITEMS "// Item database file\n//\n"
#define RACES "// Race database file\n//\n"
#define RECORD(lines) "\\(BEGIN)\n" lines "\n\\(END)\n"
#define SOUND "\nBaseclass = warden\nHitDiceBaseclass = warden"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define assert_ok(call) assert_int_equal(call, DCL_OK)

static inline dcl_text text(const char *string)
{
    return (dcl_text){string, strlen(string)};
}

static inline void assert_text(dcl_text found, const char *expected)
{
    assert_int_equal(found.length, strlen(expected));
    assert_memory_equal(found.bytes, expected, found.length);
}

static inline dcl_text text_at(const dcl_document *document, dcl_span span)
{
    return (dcl_text){dcl_document_source(document)->content.bytes + span.start,
                      span.end - span.start};
}

static inline dcl_source source_of(dcl_kind kind, const char *content)
{
    return (dcl_source){.size = sizeof(dcl_source),
                        .name = dcl_kind_describe(kind)->stem,
                        .content = text(content),
                        .kind = kind};
}

static inline const dcl_document *add(dcl_linter *linter, dcl_kind kind, const char *content)
{
    dcl_source source = source_of(kind, content);
    assert_ok(dcl_linter_set_document(linter, &source));
    return dcl_linter_find_document(linter, source.name);
}

/* A file under testdata/, to free. */
dcl_text read_test_file(const char *name);

/* Loads the demo design, and a .dat file beside it. It stops at the first failure. */
dcl_status load_demo(dcl_linter *linter);

typedef struct {
    size_t calls, failing_call, live_blocks;
} failing_heap;

/* For a dcl_allocator whose context is a failing_heap. */
void *failing_resize(void *context, void *block, size_t size);
