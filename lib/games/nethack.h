/* NetHack's monst.c: what its reader, its entry checks and its table checks share. */
#pragma once

#include "c_number.h"
#include "reading.h"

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
    int64_t value;
    nethack_family family;
} nethack_constant;

typedef struct nethack_monster {
    dcl_text name;
    dcl_text written_name, class; /* in the source; `class` is empty if it is not an `S_` name */
    bool is_were;
    c_conditions conditions;
} nethack_monster;

typedef struct nethack_file {
    game_reading *reading;
    dcl_table constant_places;
    DCL_VECTOR(nethack_constant) constants;
    size_t declared_counts[FAMILY_SIZ + 1]; /* of the file's own macros; else 0 */
    DCL_VECTOR(nethack_monster) monsters;
    dcl_text subject; /* the name of the entry or `#define` that is being checked */
} nethack_file;

/* These two also know the names that the file has defined so far. */
bool nethack_evaluate(const nethack_file *file, c_tokens expression, int64_t *value);
nethack_family nethack_family_in(const nethack_file *file, c_token token);

typedef struct nethack_call {
    const nethack_macro *macro; /* NULL if the tokens are not one whole call */
    c_tokens tokens;
    DCL_VECTOR(c_tokens) arguments;
} nethack_call;

nethack_call nethack_split_call(const nethack_file *file, c_tokens tokens);

/* Whether it is known which slot each argument fills. */
bool nethack_call_has_slots(const nethack_file *file, const nethack_call *call);

void nethack_check_call(nethack_file *file, const nethack_call *call);
void nethack_check_table(nethack_file *file);
