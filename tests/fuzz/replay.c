/*
 * Stands in for libFuzzer in the ordinary tests: runs a target on each file of a folder, and on
 * seeded variations of it, which makes each target a quick property test.
 *
 * usage: replay FOLDER VARIATIONS
 */
#include <string.h>

#include "file.h"
#include "fuzz.h"
#include "path.h"

enum { MOST_CHANGES = 4, LONGEST_PIECE = 60 };

static size_t below(uint64_t *seed, size_t limit)
{
    return (size_t)(next_random(seed) % limit);
}

/* Replaces a few bytes with a sign, with any byte, or with a piece from elsewhere in the input. */
static size_t vary(char *bytes, size_t length, uint64_t *seed)
{
    static const char signs[] = " \t\r\n\\/,=+-\"(|0";
    char piece[LONGEST_PIECE] = {signs[below(seed, sizeof signs - 1)]};
    size_t from = below(seed, length + 1), size = 1, way = below(seed, 4);
    if (way == 0)
        piece[0] = (char)next_random(seed);
    if (way == 1) {
        size = below(seed, length - from < LONGEST_PIECE ? length - from + 1 : LONGEST_PIECE);
        memcpy(piece, bytes + from, size);
    }
    size_t at = below(seed, length + 1),
           removed = below(seed, length - at < 3 ? length - at + 1 : 3);
    memmove(bytes + at + size, bytes + at + removed, length - at - removed);
    memcpy(bytes + at, piece, size);
    return length - removed + size;
}

static void replay(file_content content, uint64_t variations)
{
    char *bytes = allocate(content.length + (size_t)MOST_CHANGES * LONGEST_PIECE);
    for (uint64_t variation = 0; variation <= variations; variation++) {
        uint64_t seed = variation << 32 | content.length;
        size_t length = content.length;
        memcpy(bytes, content.bytes, length);
        for (size_t changes = variation ? 1 + below(&seed, MOST_CHANGES) : 0; changes > 0;
             changes--)
            length = vary(bytes, length, &seed);
        /* A block of exactly this size lets a sanitizer see a read past the end. */
        uint8_t *exact = memcpy(allocate(length), bytes, length);
        LLVMFuzzerTestOneInput(exact, length);
        free(exact);
    }
    free(bytes);
}

int main(int count, char **arguments)
{
    PROMISE(count == 3);
    string_list names = file_list(arguments[1]);
    PROMISE(names.count > 0);
    string_list_sort(&names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(arguments[1], names.items[i]);
        file_content content;
        PROMISE(!file_read(path, &content));
        fprintf(stderr, "%s\n", path);
        replay(content, strtoull(arguments[2], NULL, 10));
        free(content.bytes);
        free(path);
    }
    string_list_free(&names);
    return 0;
}
