/* The editor counts lines and columns of Unicode text; the library counts bytes of a code page. */
#pragma once

#include "encoding.h"
#include "lsp/text.h"

/* Both count from 0. */
typedef struct position {
    size_t line, column;
} position;

bool position_read(const json_t *json, position *read);

/* The offset in UTF-8 text. A position past the end of a line, or of the text, means that end. */
size_t position_find(dcl_text utf8, position wanted, dcl_unit unit);

/* From the start of a line to that of the next, if there is one, or of the one before. */
bool position_next_line(dcl_text text, size_t *at);
size_t position_previous_line(dcl_text text, size_t at);

/* One place, in both spellings of a text. */
typedef struct place {
    size_t in_bytes, in_utf8;
} place;

/* One text as the linter has it and as the editor shows it. It borrows both. */
typedef struct text_map {
    dcl_text bytes, utf8;
    size_t hidden; /* the length of a byte-order mark that only `bytes` has */
    encoding *code_page;
    dcl_unit unit;
    LIST(place) lines; /* where each starts; listed on first use */
    /* The last answer, so that a walk along one long line is not quadratic. */
    place last;
    position last_position;
} text_map;

void text_map_free(text_map *map);

uint32_t text_map_offset(text_map *map, position wanted);
position text_map_position(text_map *map, size_t offset);

/* The protocol's Range. */
json_t *text_map_range(text_map *map, dcl_span span);

json_t *range_at_top(void);

/* What the editor shows for a span. */
dcl_text text_map_shown(text_map *map, dcl_span span);
