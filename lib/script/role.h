/* What a script is to the record that holds it. */
#pragma once

#include "script/hook.h"
#include "script/source.h"

/* The name between the brackets of a special ability's script; empty for a spell's. */
dcl_text dcl_script_entry_name(const dcl_database *database, const dcl_script_source *source);

/* NULL unless the game itself looks for the script where it stands. */
const dcl_hook *dcl_script_hook(const dcl_database *database, const dcl_file_record *record,
                                const dcl_script_source *source);

/* The names of the special abilities whose script for a hook passes a test, which may be NULL. */
dcl_table dcl_abilities_with_script(dcl_arena *arena, const dcl_database *abilities,
                                    dcl_hook_trait trait, bool (*passes)(dcl_text script));

/* Whether a line of a spell gives it an effect. */
bool dcl_field_is_effect(const dcl_database *database, const dcl_field *field);

/* The effect that a script belongs to, if it is among the first few; or NULL. */
const dcl_field *dcl_script_effect(const dcl_database *database, const dcl_file_record *record,
                                   const dcl_script_source *source);

/* The character in a spell's name, or else in its effect's attribute, over which a script fails. */
typedef struct dcl_wrapper_flaw {
    dcl_text text;           /* empty if there is none */
    const dcl_field *effect; /* NULL unless it is in that */
} dcl_wrapper_flaw;

dcl_wrapper_flaw dcl_script_wrapper_flaw(const dcl_database *database,
                                         const dcl_file_record *record,
                                         const dcl_script_source *source);
