/* What the readers share while they go through one file. */
#pragma once

#include "base/table.h"
#include "other_games.h"
#include "rules.h"
#include "syntax/document.h"
#include "syntax/kind.h"

typedef struct game_reading {
    dcl_text content;
    const dcl_document *document; /* NULL for a binary file */
    const game_listener *listener;
    dcl_arena *arena;    /* lasts for the whole file */
    dcl_arena *scratch;  /* the reader resets it between records */
    dcl_table *reported; /* in `scratch`; while it is set, a rule reports each place only once */
    game_outcome *outcome;
} game_reading;

/* One for each kind of file. */
void rok_read_players(game_reading *reading);
void rok_read_monsters(game_reading *reading);
void rok_read_trainers(game_reading *reading);
void rok_read_egos(game_reading *reading);
void rok_read_drop_file(game_reading *reading);
void nethack_read_monsters(game_reading *reading);
void unforgiven_read_roll(game_reading *reading);

/* A finding without its words. A reader sets `text` or `bytes`, whichever its file has. */
typedef struct game_fault {
    game_rule_id rule;
    dcl_text subject;       /* the record's name, by which a baseline knows the finding */
    dcl_text text, related; /* slices of the content */
    game_bytes bytes, related_bytes;
    const char *related_label; /* a constant */
    dcl_text shown_name;       /* of the record, where that is not `subject` */
} game_fault;

/* The message is the problem, a newline and the advice. */
void game_report(game_reading *reading, game_fault fault, const char *format, ...) DCL_PRINTF(3, 4);

/* Reports a file that was saved as UTF-16, of which nothing else is worth saying. */
bool game_report_utf16(game_reading *reading, game_rule_id rule);

typedef DCL_VECTOR(game_value) game_values;

void game_add_record(game_reading *reading, dcl_text name, const game_values *fields);

static inline game_value game_text(const char *name, dcl_text text)
{
    return (game_value){.name = name, .type = GAME_TEXT, .text = text};
}

static inline game_value game_number(const char *name, int64_t number)
{
    return (game_value){.name = name, .type = GAME_NUMBER, .number = number};
}

static inline game_value game_parts(const char *name, game_value_type type, game_values parts)
{
    return (game_value){
        .name = name, .type = type, .parts = parts.items, .part_count = parts.count};
}

/* Parts of a message, in the scratch arena. */
#define game_show(reading, text) dcl_text_show((reading)->scratch, text)
#define game_phrase(reading, ...) dcl_arena_format((reading)->scratch, __VA_ARGS__)

/* Lines count from 1 and lack their endings. Past the last, a line is empty. */
dcl_text game_line(const game_reading *reading, uint32_t line);
uint32_t game_line_of(const game_reading *reading, dcl_text part);
