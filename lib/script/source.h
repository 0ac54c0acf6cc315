/* Where scripts stand in the two databases that hold them. */
#pragma once

#include "model/database.h"

typedef enum {
    DCL_SCRIPT_HOOK,    /* of a special ability */
    DCL_SCRIPT_TRIGGER, /* of an event */
    DCL_SCRIPT_INPUT,   /* these two are a Logic Block's */
    DCL_SCRIPT_ACTION,
    DCL_SCRIPT_SAVING_THROW, /* the rest are a spell's */
    DCL_SCRIPT_CASTING,      /* initiation and termination */
    DCL_SCRIPT_BEGIN,
    DCL_SCRIPT_END,
    DCL_SCRIPT_ACTIVATE,
    DCL_SCRIPT_MODIFY
} dcl_script_role;

/* A spell's script is one line, and passes through the import's escapes. */
static inline bool dcl_script_is_a_spells(dcl_script_role role)
{
    return role >= DCL_SCRIPT_SAVING_THROW;
}

typedef struct dcl_script_source {
    const dcl_field *field; /* NULL in an event */
    dcl_location written;
    dcl_script_role role;
    bool is_inline; /* one of the comma-separated parts of a `spell effect` */
} dcl_script_source;

enum { DCL_MOST_FIELD_SCRIPTS = 2 };

static inline bool dcl_kind_has_scripts(dcl_kind kind)
{
    return kind == DCL_KIND_SPELL || kind == DCL_KIND_SPECIAL_ABILITY;
}

/* A quick test, which spares most fields the call below. */
static inline bool dcl_field_may_hold_scripts(const dcl_database *database, const dcl_field *field)
{
    if (field->length == 0 || dcl_field_is_inert(field))
        return false;
    dcl_value_type type = dcl_field_key(database, field)->type;
    return type == DCL_VALUE_SCRIPT || type == DCL_VALUE_EFFECT;
}

/* The scripts that the engine would compile for a field, and how many they are. */
size_t dcl_field_scripts(const dcl_database *database, const dcl_field *field,
                         dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS]);

/* For a key that holds one script, even if that is blank. */
dcl_script_source dcl_field_whole_script(const dcl_database *database, const dcl_field *field);

/* `none` and the like, which only some of a spell's keys take as no script. */
bool dcl_script_is_word_for_none(dcl_text text);

/* The script that is being typed at a place, even if it is still blank. */
bool dcl_script_source_at(const dcl_database *database, dcl_location place,
                          dcl_script_source *source);

/* The key of a special ability's entry that is not inert, with its brackets. */
dcl_text dcl_field_entry_key(const dcl_database *database, const dcl_field *field);

/*
 * The engine names a spell's scripts after the spell, and after the attribute of their effect. This
 * is the first character of either that cannot be in such a name; it is empty if there is none.
 */
dcl_text dcl_script_name_flaw(dcl_text text, bool is_spell_name);

#define DCL_SPELL_NAME_RULE                                                                        \
    "only plain letters, digits, spaces, `_`, `-` and `|`, and no digit first"
