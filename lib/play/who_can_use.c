#include "play/who_can_use.h"

#include "play/unreliable.h"

static const dcl_item_users *read_users(dcl_armoury *armoury, const dcl_file_record *record)
{
    const dcl_database *items = armoury->items;
    dcl_item_users *users = DCL_NEW(armoury->arena, dcl_item_users, 1);
    uint32_t count = 0;
    DCL_EACH_FIELD (field, items, record)
        count += field->use == DCL_USE_READIED_BY;
    dcl_named_line *room = dcl_arena_raw(armoury->arena, count, sizeof *room);
    users->baseclasses.items = room;
    users->is_unreliable = record->is_merged;
    DCL_EACH_FIELD (field, items, record) {
        if (dcl_field_meant_use(items, field) != DCL_USE_READIED_BY)
            continue;
        users->is_unreliable |= dcl_field_is_unreliable(armoury->design, items, field);
        dcl_text name = dcl_field_value(field);
        if (dcl_means_every_baseclass(name))
            users->baseclasses = (dcl_named_lines){.items = room};
        else if (!dcl_field_is_inert(field))
            dcl_named_lines_add(armoury->arena, &users->baseclasses, field, name, DCL_TEXT(""));
    }
    return users;
}

const dcl_item_users *dcl_armoury_users(dcl_armoury *armoury, dcl_text item)
{
    const dcl_database *items = armoury->items;
    uint32_t index = dcl_table_get(&items->stored, item);
    if (index == DCL_NONE)
        return NULL;
    if (!armoury->users)
        armoury->users = DCL_NEW(armoury->arena, const dcl_item_users *, items->records.count);
    if (!armoury->users[index])
        armoury->users[index] = read_users(armoury, &items->records.items[index]);
    return armoury->users[index];
}

bool dcl_can_ready(const dcl_item_users *users, const dcl_mix *mix)
{
    if (users->baseclasses.count == 0)
        return true;
    for (uint32_t i = 0; i < mix->count; i++)
        if (dcl_named_lines_find(&users->baseclasses, mix->names[i]))
            return true;
    return false;
}

struct dcl_spellbook {
    dcl_arena *arena;
    dcl_name_set schools;
    dcl_table unreliable; /* the values in records that went wrong, any of which may be a school */
    dcl_table access; /* from a school and a baseclass to the best that any spell does for them */
    dcl_buffer key;
};

static dcl_text key_of(dcl_spellbook *book, dcl_text school, dcl_text baseclass)
{
    book->key.count = 0;
    dcl_buffer_add(book->arena, &book->key, school);
    DCL_PUSH(book->arena, book->key, '\n');
    dcl_buffer_add(book->arena, &book->key, baseclass);
    return dcl_buffer_text(&book->key);
}

/* Returns whether the design has such a baseclass, or may have. */
static bool add_caster(dcl_spellbook *book, dcl_design *design, dcl_text school, dcl_text baseclass,
                       dcl_spell_access access)
{
    dcl_text key = key_of(book, school, baseclass);
    uint32_t known = dcl_table_get(&book->access, key);
    if (known == DCL_NONE &&
        dcl_design_look_up(design, DCL_KIND_BASECLASS, baseclass) == DCL_MISSING)
        return false;
    if (known == DCL_NONE || known < access)
        *dcl_table_place(book->arena, &book->access, dcl_arena_copy(book->arena, key)) = access;
    return true;
}

/* Returns whether the lines that decide who is offered the spell are all sound. */
static bool add_spell(dcl_spellbook *book, dcl_design *design, const dcl_database *spells,
                      const dcl_file_record *record)
{
    dcl_text school = DCL_TEXT("");
    bool may_be_scribed = false, is_sound = !record->is_merged;
    DCL_EACH_FIELD (field, spells, record) {
        dcl_key_use use = field->fault ? dcl_field_meant_use(spells, field) : field->use;
        if (use != DCL_USE_SCHOOL && use != DCL_USE_ALLOW_SCRIBE && use != DCL_USE_CAST_BY)
            continue;
        if (field->fault != DCL_FAULT_NONE)
            is_sound = false;
        else if (use == DCL_USE_SCHOOL)
            school = dcl_field_value(field);
        else if (use == DCL_USE_ALLOW_SCRIBE)
            may_be_scribed = dcl_text_equal(dcl_field_value(field), DCL_TEXT("yes"));
    }
    dcl_name_set_add(book->arena, &book->schools, school);
    DCL_EACH_FIELD (field, spells, record)
        if (field->use == DCL_USE_CAST_BY)
            is_sound &= add_caster(book, design, school, dcl_field_value(field),
                                   may_be_scribed ? DCL_SPELLS_OFFERED : DCL_SPELLS_NOT_SCRIBED);
    return is_sound;
}

dcl_spellbook *dcl_spellbook_new(dcl_arena *arena, dcl_design *design, const dcl_database *spells)
{
    dcl_spellbook *book = DCL_NEW(arena, dcl_spellbook, 1);
    book->arena = arena;
    DCL_EACH_RECORD (record, spells) {
        if (dcl_file_record_is_scaffolding(record))
            continue;
        if (record->fate != DCL_FATE_STORED || !add_spell(book, design, spells, record))
            dcl_add_unreliable_values(arena, &book->unreliable, spells, record);
    }
    return book;
}

dcl_spell_access dcl_spellbook_access(dcl_spellbook *book, dcl_text school,
                                      const dcl_text *baseclasses, uint32_t count)
{
    dcl_spell_access best = dcl_table_has(&book->unreliable, school)      ? DCL_SPELLS_UNRELIABLE
                            : dcl_table_has(&book->schools.table, school) ? DCL_SPELLS_FOR_OTHERS
                                                                          : DCL_SPELLS_NONE;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t access = dcl_table_get(&book->access, key_of(book, school, baseclasses[i]));
        if (access != DCL_NONE && access > best)
            best = (dcl_spell_access)access;
    }
    return best;
}

dcl_text dcl_spellbook_nearest_school(const dcl_spellbook *book, dcl_text school)
{
    enum { MOST_TRIED = 64 };
    const dcl_text_list *schools = &book->schools.list;
    dcl_nearest nearest = DCL_NEAREST(school);
    for (uint32_t i = 0; i < schools->count && i < MOST_TRIED; i++)
        dcl_nearest_offer(&nearest, schools->items[i], i);
    return nearest.index == DCL_NONE ? DCL_TEXT("") : schools->items[nearest.index];
}
