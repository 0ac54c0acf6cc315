/*
 * All that the rest of a design needs to know about the scripts of one database, or of the events.
 * It depends on those scripts alone, so it stays true for as long as they do not change.
 */
#pragma once

#include "script/hook.h"
#include "script/tree.h"

/* What scripts do with a text. */
enum {
    DCL_TEXT_QUOTED = 1 << 0,         /* it is a string of some script, whether or not that works */
    DCL_TEXT_HELD = 1 << 1,           /* of one that works */
    DCL_TEXT_CALLED = 1 << 2,         /* it is a whole `script` argument */
    DCL_TEXT_CALLED_OPENING = 1 << 3, /* such an argument starts with it */
    DCL_TEXT_CALLED_AS_CALLER = 1 << 4,
    DCL_TEXT_SKILL_READ = 1 << 5,
    DCL_TEXT_SKILL_SHIFTED = 1 << 6 /* with `+` or `-` */
};

typedef struct dcl_script_text_use {
    dcl_text text;
    uint32_t uses;         /* the flags above */
    uint32_t last_holding; /* or DCL_NONE */
} dcl_script_text_use;

/* One script has a text as a string. */
typedef struct dcl_holding {
    uint32_t script;
    bool is_compared; /* beside `==` or `!=`, or after `$CASE` or `$GCASE` */
    uint32_t earlier; /* the holding of the same text by an earlier script, or DCL_NONE */
} dcl_holding;

/* A script gives a special ability to a character, a combatant or an aura, or changes its value. */
typedef struct dcl_put {
    enum {
        DCL_PUT_NAMED,
        DCL_PUT_OWN,     /* by `$SA_NAME()` */
        DCL_PUT_OPENING, /* the name is computed, and starts with `name` */
        DCL_PUT_PERHAPS  /* by a script that does not compile */
    } type;
    dcl_subject subject; /* DCL_SUBJECT_NONE for a change of value */
    uint32_t script;
    uint32_t name, value; /* texts; the value is DCL_NONE if it is computed */
} dcl_put;

/* Something in a script that is, or may be, a mistake. The rest of the design decides. */
typedef enum {
    DCL_NOTE_NAME,   /* `text` should name a `what`, a dcl_holds; a `word` is compared with it */
    DCL_NOTE_LOOKUP, /* of `ability` on a `what`; the script also tries those in `also` */
    DCL_NOTE_VALUE,  /* the value of `ability` is compared with `text` */
    DCL_NOTE_TRUTH,  /* the result of `&&` or `||` is compared with `text` */
    DCL_NOTE_SKILL_DROPPED, /* `text` is the type of the call, as in the next */
    DCL_NOTE_SKILL_TYPE,
    DCL_NOTE_NEVER_ONE, /* at the first value returned; with `what` 0, there is none */

    /* The rest go against the script's hook. */
    DCL_NOTE_CONTEXT,   /* `what` is not set */
    DCL_NOTE_NOT_GIVEN, /* `what` is a parameter, as in the next */
    DCL_NOTE_NOT_READ,
    DCL_NOTE_IGNORED, /* `part` reaches from the value to the `;`; `text` is one that is no amount
                       */
    DCL_NOTE_WORD,    /* `part` is the literal `text`, as in the next */
    DCL_NOTE_HANGS,
    DCL_NOTE_SAVE_BONUS
} dcl_note_type;

typedef struct dcl_note {
    uint8_t type, what;
    bool is_repeat; /* an earlier note of the script says the same */
    uint16_t word;  /* the function's, or 0 */
    dcl_subjects also;
    uint32_t text, ability; /* texts */
    dcl_span place, part;   /* in the script's document */
} dcl_note;

typedef struct dcl_script_outline {
    dcl_script_source source;
    const dcl_file_record *record; /* NULL for an event's */
    dcl_text name;                 /* empty unless it is a special ability's */
    const dcl_hook *hook;          /* NULL unless the game looks for it where it stands */
    bool compiles;
    bool works;    /* it also is in a record that the game will have */
    bool is_quiet; /* a review has had nothing to say of it */
    bool is_idle, runs_others, casts;
    uint16_t reads, sets; /* a bit for each parameter; a computed one counts as all */
    uint32_t first_note, note_count;
} dcl_script_outline;

typedef struct dcl_script_summary {
    dcl_arena *arena;
    DCL_VECTOR(dcl_script_outline) scripts;
    DCL_VECTOR(dcl_script_text_use) texts; /* the first is the empty one */
    dcl_table text_numbers;
    DCL_VECTOR(dcl_holding) holdings;
    DCL_VECTOR(dcl_put) puts;
    DCL_VECTOR(dcl_note) notes;
} dcl_script_summary;

dcl_script_summary *dcl_summary_new(dcl_arena *arena);

/* `database` and `record` are NULL for an event's script. */
void dcl_summary_add(dcl_script_summary *summary, const dcl_database *database,
                     const dcl_file_record *record, const dcl_tree *tree);

#define DCL_EACH_NOTE(note, summary, script)                                                       \
    for (const dcl_note *note =                                                                    \
             (script)->note_count ? &(summary)->notes.items[(script)->first_note] : NULL;          \
         note && note < &(summary)->notes.items[(script)->first_note + (script)->note_count];      \
         note++)

static inline dcl_text dcl_summary_text(const dcl_script_summary *summary, uint32_t text)
{
    return summary->texts.items[text].text;
}

/* NULL for a text that no script has. */
static inline const dcl_script_text_use *dcl_summary_find(const dcl_script_summary *summary,
                                                          dcl_text text)
{
    uint32_t number = dcl_table_get(&summary->text_numbers, text);
    return number == DCL_NONE ? NULL : &summary->texts.items[number];
}
