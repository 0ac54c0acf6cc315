/* The layout of levels and game.dat, as tables of steps, and what their strings mean. */
#pragma once

#include "binary/level.h"

/* The numbers that are kept while a file is read. Each holds the last value met. */
typedef enum {
    DCL_VAR_NONE,
    DCL_VAR_VERSION, /* in hundredths */
    DCL_VAR_COUNT,
    DCL_VAR_WIDTH,
    DCL_VAR_HEIGHT,
    DCL_VAR_ROW,
    DCL_VAR_NUMBER, /* of the site */
    DCL_VAR_X,
    DCL_VAR_Y,
    DCL_VAR_EVENT_TYPE,
    DCL_VAR_TRIGGER,
    DCL_VAR_COMPILED,
    DCL_VAR_FOE_TYPE,
    DCL_VAR_IS_AMONG, /* whether the last string with `words` was one of them */
    DCL_VAR_INPUT_A,
    DCL_VAR_INPUT_B,
    DCL_VAR_INPUT_D,
    DCL_VAR_INPUT_F,
    DCL_VAR_INPUT_G,
    DCL_VAR_ACTION_1,
    DCL_VAR_ACTION_2,
    DCL_VARS
} dcl_level_variable;

typedef enum {
    DCL_LEVEL_STEP_END,
    DCL_LEVEL_STEP_SKIP,      /* `amount` bytes */
    DCL_LEVEL_STEP_GRID,      /* `amount` bytes for each square */
    DCL_LEVEL_STEP_NUMBER,    /* of `amount` bytes, kept in the variable `what` */
    DCL_LEVEL_STEP_STRINGS,   /* `amount` of them */
    DCL_LEVEL_STEP_FIELD,     /* a string, kept as the field `what` */
    DCL_LEVEL_STEP_PARAMETER, /* a string that belongs to the field before it */
    DCL_LEVEL_STEP_NAME,      /* the site's */
    DCL_LEVEL_STEP_MARKER,    /* a string that must be `marker` */
    DCL_LEVEL_STEP_TIMES,     /* `body`, as often as `amount` or the variable `what` says */
    DCL_LEVEL_STEP_LIST,      /* a count, and `body` that often */
    DCL_LEVEL_STEP_SITES,     /* the same, and each is a site of the type `what` */
    DCL_LEVEL_STEP_FROM,      /* `body`, if the variable `what` is at least `amount` */
    DCL_LEVEL_STEP_BELOW,     /* `body`, if it is less */
    DCL_LEVEL_STEP_EVENT      /* the rest of an event, by its type */
} dcl_level_action;

typedef struct dcl_level_step {
    uint8_t action, what;
    int16_t amount;
    union {
        const struct dcl_level_step *body;
        const char *marker;
        const char *const *words; /* for a field: sets DCL_VAR_IS_AMONG; may be NULL */
    };
} dcl_level_step;

typedef struct dcl_event_layout {
    const char *name;
    const dcl_level_step *steps;
} dcl_event_layout;

/* Of the whole payload. */
const dcl_level_step *dcl_level_layout(bool is_game_dat);

/* NULL for a type that the editor never writes. */
const dcl_event_layout *dcl_event_layout_of(int32_t type);

typedef struct dcl_level_meaning {
    dcl_level_sort sort;
    dcl_kind kind;
    dcl_level_use use;
    bool is_negated;
} dcl_level_meaning;

/* Ask once the list entry that holds the field has been read. False if it is plain text. */
bool dcl_level_meaning_of(dcl_level_field field, const int32_t variables[DCL_VARS],
                          dcl_level_meaning *meaning);
