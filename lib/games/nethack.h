/* NetHack's monst.c: what its reader, its entry checks and its table checks share. */
#pragma once

#include "c_number.h"
#include "reading.h"

/* A real entry has about 150. */
enum { NETHACK_MOST_TOKENS = 4096 };

/* What a slot takes, and what a name or a macro call is. */
typedef enum {
    FAMILY_NONE,
    FAMILY_MON,
    FAMILY_LVL,
    FAMILY_A,
    FAMILY_ATTK,
    FAMILY_SIZ,
    FAMILY_CLASS,
    FAMILY_ALIGNMENT,
    FAMILY_GENERATION,
    FAMILY_ATTACK,
    FAMILY_DAMAGE,
    FAMILY_WEIGHT,
    FAMILY_SOUND,
    FAMILY_SIZE,
    FAMILY_RESISTANCE,
    FAMILY_FLAGS_1,
    FAMILY_FLAGS_2,
    FAMILY_FLAGS_3,
    FAMILY_COLOUR
} nethack_family;

typedef struct nethack_slot {
    const char *name, *noun; /* for `dump`, and for messages */
    nethack_family family;
    int32_t min, max; /* both 0 if numbers are not judged */
    bool is_optional; /* only some versions of the game have it */
} nethack_slot;

typedef struct nethack_macro {
    const char *name;
    nethack_family family;
    const nethack_slot *slots;
    size_t fewest, most;
} nethack_macro;

/* NULL for any other name than MON, LVL, A, ATTK and SIZ. */
const nethack_macro *nethack_macro_named(dcl_text name);
const nethack_macro *nethack_macro_of(nethack_family family);

/* Whether some version of the game gives it this many values. */
static inline bool nethack_macro_takes(const nethack_macro *macro, size_t count)
{
    return count >= macro->fewest && count <= macro->most;
}

/* For a call with `count` arguments, which must be from `fewest` to `most`. */
const nethack_slot *nethack_slot_at(const nethack_macro *macro, size_t count, size_t index);

/* By the name's prefix alone. */
nethack_family nethack_family_of(dcl_text name);

/* What a slot of this family takes, and where its members belong, for messages. */
const char *nethack_family_form(nethack_family family);
const char *nethack_family_home(nethack_family family);

/* What a `#define` in the file makes a name stand for. */
typedef struct nethack_constant {
    bool is_defined, has_value;
    bool has_separator; /* its body ends with `,` or `;`, so its calls need none between them */
    int64_t value;
    nethack_family family;
    size_t parameter_count; /* 0 unless it takes a fixed number of values */
} nethack_constant;

typedef struct nethack_monster {
    dcl_text name;
    dcl_text subject; /* what a baseline knows it by: as `name`, but with any `NAM(...)` */
    dcl_text written_name, class; /* in the source; `class` is empty if it is not an `S_` name */
    bool is_were;
    bool is_picked; /* the game may choose it when it wants any monster of its class */
    c_conditions conditions;
} nethack_monster;

/* What a macro's `#define` shows. Of several in one file, the latest in this order counts. */
typedef enum { ORIGIN_UNDECLARED, ORIGIN_GAME, ORIGIN_DECLARED, ORIGIN_VARIANT } nethack_origin;

enum { NETHACK_MACROS = FAMILY_SIZ + 1, NETHACK_WRONG_COUNT = 13, NETHACK_COLUMNS = 32 };

/* The evidence of a file's layout. */
typedef struct nethack_survey {
    size_t entries;
    nethack_origin origins[NETHACK_MACROS];
    bool is_longest[NETHACK_MACROS]; /* it is declared with its optional value */
    size_t misfits[NETHACK_MACROS][NETHACK_WRONG_COUNT + 1]; /* entries, by the first wrong slot */
    size_t last_misfit[NETHACK_MACROS];
} nethack_survey;

typedef struct nethack_file {
    game_reading *reading;
    dcl_table constant_places;
    DCL_VECTOR(nethack_constant) constants;
    DCL_VECTOR(nethack_monster) monsters;
    dcl_text subject, name; /* of the entry or `#define` that is being checked */

    nethack_survey survey;
    bool is_own[NETHACK_MACROS];             /* the macro's values are not those of 3.4 or 3.6 */
    const char *variant;                     /* the first such macro, or NULL */
    nethack_family columns[NETHACK_COLUMNS]; /* what each value of `MON` has held so far */

    size_t unread; /* entries in a form that is no call */
    dcl_text first_unread;
    dcl_text other_macro; /* one that starts entries as `MON` does */
    dcl_text included;    /* a file that may hold more of them */
} nethack_file;

/* These know the names that the file has defined so far. */
const nethack_constant *nethack_find_constant(const nethack_file *file, dcl_text name);
bool nethack_look_up(const void *file, c_token operand, int64_t *value);
bool nethack_evaluate(const nethack_file *file, c_tokens expression, int64_t *value);
nethack_family nethack_family_in(const nethack_file *file, c_token token);

/* Obeys a `#define` or an `#undef`, and checks a constant that stands for a call. */
void nethack_read_definition(nethack_file *file, dcl_text directive);

typedef struct nethack_call {
    bool is_whole;              /* the tokens are one whole call */
    const nethack_macro *macro; /* NULL if they are not, or if it is none of the game's */
    c_tokens tokens;
    DCL_VECTOR(c_tokens) arguments;
} nethack_call;

nethack_call nethack_split_call(const nethack_file *file, c_tokens tokens);

/* The comma or bracket that follows an empty argument, or NULL. */
const c_token *nethack_call_gap(const nethack_call *call);

/* 0 unless the file defines the macro with a fixed number of values. */
size_t nethack_declared_count(const nethack_file *file, const nethack_call *call);

/* Whether it is known which slot each argument fills. */
bool nethack_call_has_slots(const nethack_file *file, const nethack_call *call);

/* A first, silent reading surveys the file, and so settles the layout for the second. */
void nethack_note_definition(nethack_file *file, const nethack_call *head);
void nethack_note_misfit(nethack_file *file, const nethack_call *call, size_t place);
void nethack_settle_layout(nethack_file *file, const nethack_survey *survey);
void nethack_say_what_was_left(const nethack_file *file);

static inline game_fault nethack_fault(const nethack_file *file, game_rule_id rule, dcl_text text)
{
    return (game_fault){rule, file->subject, .text = text, .shown_name = file->name};
}

void nethack_check_call(nethack_file *file, const nethack_call *call);
void nethack_check_table(nethack_file *file);
