/* What a record comes to in play, as rows of words and figures. See dclint/sheets.h. */
#pragma once

#include "dclint/sheets.h"
#include "play/who_can_use.h"
#include "play/world.h"

/* ---- sheets.c ---- */

/* `database` and `name` may be NULL. */
const dcl_sheets *dcl_sheets_of(dcl_arena *arena, dcl_design *design, const dcl_database *database,
                                const dcl_text *name);

typedef struct dcl_sheet_writer {
    dcl_arena *arena;   /* for the sheets */
    dcl_arena *work;    /* for what they all share */
    dcl_arena *scratch; /* for one record */
    dcl_design *design;
    const dcl_database *database, *importing;
    DCL_VECTOR(const dcl_sheet_row *) rows; /* of the present sheet */

    /* Each is made on first need. */
    dcl_importer *importers[DCL_KIND_COUNT];
    dcl_roster *roster;
    struct dcl_gear *gear;
    struct dcl_lessons *lessons;
    struct dcl_quivers *quivers;
} dcl_sheet_writer;

/* That of the sheets, or else the design's; NULL if it is not at hand. */
const dcl_database *dcl_sheet_database(const dcl_sheet_writer *writer, dcl_kind kind);

/* It lasts until the sheet is finished. The database must be at hand. */
dcl_stored_record dcl_sheet_import(dcl_sheet_writer *writer, dcl_kind kind,
                                   const dcl_file_record *record);

/* The record of that name in the game, or NULL. */
const dcl_file_record *dcl_sheet_find(const dcl_sheet_writer *writer, dcl_kind kind, dcl_text name);

/* With all its classes. */
dcl_roster *dcl_sheet_roster(dcl_sheet_writer *writer);

/* ---- rows.c ---- */

typedef enum {
#define ROW(constant, ...) DCL_ROW_##constant,
#include "play/sheets/rows.def"
#undef ROW
} dcl_row_type;

typedef struct dcl_figure {
    int64_t least, most;
} dcl_figure;

#define DCL_EXACTLY(number) ((dcl_figure){number, number})

static inline int64_t dcl_at_least(int64_t floor, int64_t number)
{
    return number < floor ? floor : number;
}

/* Dice and a bonus, which together give at least 1. Without dice or sides, nothing is rolled. */
dcl_figure dcl_roll_of(int64_t count, int64_t sides, int64_t bonus);

/* Words for a row. They last until the sheet is finished. */
#define DCL_WORDS(writer, ...) dcl_arena_format((writer)->scratch, __VA_ARGS__)
#define DCL_SHOWN(writer, text) dcl_text_show((writer)->scratch, text)

/* "3", or "1 to 6". */
const char *dcl_figure_words(dcl_sheet_writer *writer, dcl_figure figure);

/* "1d6", or "2d4+1". */
const char *dcl_dice_words(dcl_sheet_writer *writer, int32_t count, int32_t sides, int32_t bonus);

dcl_sheet_row *dcl_add_row(dcl_sheet_writer *writer, dcl_row_type type, const char *format, ...)
    DCL_PRINTF(3, 4);

/* A row that starts with its figure, and goes on with `rest`. */
dcl_sheet_row *dcl_add_figure(dcl_sheet_writer *writer, dcl_row_type type, dcl_figure figure,
                              const char *rest);

/* Says that a row cannot be known, unless that database is at hand. Returns whether it is. */
bool dcl_row_sees(dcl_sheet_writer *writer, dcl_row_type type, dcl_kind kind);

/* Records for a row to name. It starts zeroed, and rows may share it once it is complete. */
typedef struct dcl_roll_call {
    DCL_VECTOR(const dcl_text *) names;
    uint32_t count; /* with those that there was no room for */
} dcl_roll_call;

void dcl_roll_call_add(dcl_sheet_writer *writer, dcl_roll_call *call, const dcl_text *name);
void dcl_row_name(dcl_sheet_row *row, dcl_kind kind, const dcl_roll_call *call);

/* ---- users.c: both ends of who can ready and who can learn ---- */

void dcl_write_readiers(dcl_sheet_writer *writer, const dcl_file_record *item);
void dcl_write_learners(dcl_sheet_writer *writer, const dcl_stored_record *spell);
void dcl_write_class(dcl_sheet_writer *writer, const dcl_file_record *record);

/* ---- item.c, spell.c, monster.c ---- */

void dcl_write_item(dcl_sheet_writer *writer, const dcl_file_record *record);
void dcl_write_spell(dcl_sheet_writer *writer, const dcl_file_record *record);
void dcl_write_monster(dcl_sheet_writer *writer, const dcl_file_record *record);
