#include "unit.h"

#include <stdio.h>

dcl_text read_test_file(const char *name)
{
    enum { MOST = 64 * 1024 };
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", TESTDATA, name);
    FILE *file = fopen(path, "rb");
    char *bytes = malloc(MOST);
    if (!file || !bytes)
        abort();
    size_t length = fread(bytes, 1, MOST, file);
    fclose(file);
    return (dcl_text){bytes, length};
}

static dcl_status load(dcl_linter *linter, const char *name, dcl_kind kind, dcl_role role)
{
    dcl_source source = {.size = sizeof source,
                         .name = name,
                         .content = read_test_file(name),
                         .kind = kind,
                         .role = role};
    dcl_status status = dcl_linter_set_document(linter, &source);
    free((void *)source.content.bytes);
    return status;
}

dcl_status load_demo(dcl_linter *linter)
{
    dcl_status status =
        load(linter, "conformance/saved-design/items.dat", DCL_KIND_ITEM, DCL_ROLE_SAVED);
    for (dcl_kind kind = DCL_KIND_CLASS; dcl_kind_describe(kind) && status == DCL_OK; kind++) {
        char name[64];
        snprintf(name, sizeof name, "demo/%s.txt", dcl_kind_describe(kind)->stem);
        status = load(linter, name, kind, DCL_ROLE_TEXT);
    }
    return status;
}

void *failing_resize(void *context, void *block, size_t size)
{
    failing_heap *heap = context;
    if (size == 0) {
        heap->live_blocks--;
        free(block);
        return NULL;
    }
    if (heap->calls++ == heap->failing_call)
        return NULL;
    heap->live_blocks += block == NULL;
    return realloc(block, size);
}
