/*
 * Reads and checks the data files of three games other than Dungeon Craft. This is all that the
 * command sees of them. As in libdclint there is no I/O and no global state, and text is bytes in
 * the file's code page.
 */
#pragma once

#include <dclint/dclint.h>

typedef struct game_kind {
    const char *id;
    const char *file_name; /* a final `#` stands for a number */
    const char *code_page; /* NULL where the format does not fix one */
    bool is_binary;
} game_kind;

/* NULL past the last. */
const game_kind *game_kind_at(size_t index);

/* Both ignore letter case, and give NULL if there is none. A file's name has no folder. */
const game_kind *game_kind_named(const char *id);
const game_kind *game_kind_of_file(const char *name);

/* As dcl_rule_at(), dcl_rule_find() and dcl_rule_suggest(). */
const dcl_rule *game_rule_at(size_t index);
const dcl_rule *game_rule_find(const char *id);
const dcl_rule *game_rule_suggest(const char *id);

typedef enum { GAME_TEXT, GAME_NUMBER, GAME_BOOLEAN, GAME_LIST, GAME_GROUP } game_value_type;

typedef struct game_value {
    const char *name; /* NULL in a list */
    game_value_type type;
    dcl_text text;
    int64_t number;
    const char *meaning;            /* of a coded number, or NULL */
    const struct game_value *parts; /* of a list or group */
    size_t part_count;
} game_value;

typedef struct game_record {
    dcl_text name;
    const game_value *fields;
    size_t field_count;
} game_record;

/* A place in a binary file. */
typedef struct game_bytes {
    uint32_t record;   /* from 1; 0 where there is no such place */
    uint32_t column;   /* the first byte's place in its record, from 1 */
    const char *field; /* a constant; NULL for the record as a whole */
    dcl_span span;
} game_bytes;

/* In a binary file the common part has no document, and the places are in the other members. */
typedef struct game_finding {
    dcl_finding common;
    game_bytes bytes, related_bytes;
} game_finding;

/* Either function may be NULL. What they are given lasts until they return, in no set order. */
typedef struct game_listener {
    void (*on_record)(void *context, const game_record *record);
    void (*on_finding)(void *context, const game_finding *finding);
    void *context;
} game_listener;

typedef struct game_outcome {
    dcl_status status; /* DCL_OK, DCL_NO_MEMORY or DCL_OVER_LIMIT */
    char failure[128]; /* in words that can follow "cannot read FILE: " */
    size_t record_count;
    char notice[512]; /* what was not checked or not read, to follow "FILE: "; usually empty */
} game_outcome;

game_outcome game_read(const game_kind *kind, const char *path, dcl_text content,
                       const game_listener *listener);
