#include "script/role.h"

#include "model/parts.h"
#include "syntax/entry.h"
#include "syntax/line.h"

dcl_text dcl_script_entry_name(const dcl_database *database, const dcl_script_source *source)
{
    return source->role == DCL_SCRIPT_HOOK
               ? dcl_entry_bare_key(dcl_field_entry_key(database, source->field))
               : DCL_TEXT("");
}

const dcl_hook *dcl_script_hook(const dcl_database *database, const dcl_file_record *record,
                                const dcl_script_source *source)
{
    if (source->is_inline)
        return dcl_hook_find_spell_key(source->role == DCL_SCRIPT_ACTIVATE ? "activate script"
                                                                           : "modify script");
    if (source->role != DCL_SCRIPT_HOOK)
        return dcl_hook_find_spell_key(dcl_field_key(database, source->field)->info.name);
    const dcl_hook *hook = dcl_hook_find(record->name, dcl_script_entry_name(database, source));
    return hook && dcl_hook_is_sought_in(hook, record->name) ? hook : NULL;
}

dcl_table dcl_abilities_with_script(dcl_arena *arena, const dcl_database *abilities,
                                    dcl_hook_trait trait, bool (*passes)(dcl_text script))
{
    dcl_text hook = dcl_text_of(dcl_hook_with(trait)->name);
    dcl_table names = {0};
    DCL_EACH_RECORD (record, abilities) {
        const dcl_field *script = NULL;
        DCL_EACH_FIELD (entry, abilities, record)
            if (entry->key == DCL_ENTRY_SCRIPT && !dcl_field_is_inert(entry) &&
                dcl_text_equal(dcl_entry_bare_key(dcl_field_entry_key(abilities, entry)), hook))
                script = entry;
        if (script && record->fate == DCL_FATE_STORED &&
            (!passes || passes(dcl_field_value(script))))
            dcl_table_add(arena, &names, record->name, 0);
    }
    return names;
}

bool dcl_field_is_effect(const dcl_database *database, const dcl_field *field)
{
    return field->use == DCL_USE_EFFECT &&
           !dcl_key_means_none(dcl_field_key(database, field), dcl_field_value(field));
}

const dcl_field *dcl_script_effect(const dcl_database *database, const dcl_file_record *record,
                                   const dcl_script_source *source)
{
    enum { MOST_FIELDS = 1000 };
    if (source->role != DCL_SCRIPT_ACTIVATE && source->role != DCL_SCRIPT_MODIFY)
        return NULL;
    if (source->is_inline)
        return source->field;
    dcl_text key = dcl_location_text(dcl_field_key_location(database, source->field));
    uint32_t number = dcl_line_cut_number(&key);
    const dcl_field *first = dcl_file_record_field(database, record, 0);
    for (const dcl_field *field = first; field < source->field && field - first < MOST_FIELDS;
         field++)
        if (dcl_field_is_effect(database, field) && --number == 0)
            return field;
    return NULL;
}

dcl_wrapper_flaw dcl_script_wrapper_flaw(const dcl_database *database,
                                         const dcl_file_record *record,
                                         const dcl_script_source *source)
{
    if (!dcl_script_is_a_spells(source->role))
        return (dcl_wrapper_flaw){0};
    /* A name with a remark or an invisible character has a finding that says so. */
    dcl_text flaw = dcl_script_name_flaw(record->name, true);
    if (flaw.length > 0 && !dcl_field_is_broken(&database->fields.items[record->name_field]))
        return (dcl_wrapper_flaw){flaw, NULL};
    const dcl_field *effect = dcl_script_effect(database, record, source);
    if (!effect || dcl_field_key(database, effect)->type != DCL_VALUE_EFFECT)
        return (dcl_wrapper_flaw){0};
    dcl_text attribute = dcl_field_parts(database, effect).terms[DCL_EFFECT_ATTRIBUTE];
    flaw = dcl_script_name_flaw(dcl_text_trim(attribute), false);
    return (dcl_wrapper_flaw){flaw, flaw.length > 0 ? effect : NULL};
}
