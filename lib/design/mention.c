#include "design/mention.h"

/* Databases are visited backwards, so that each use can go in front of its list. */
static void add_use(dcl_arena *arena, dcl_uses *uses, dcl_text name, dcl_use use)
{
    uint32_t *first = dcl_table_place(arena, &uses->first, name);
    use.next = *first;
    *first = uses->all.count;
    DCL_PUSH(arena, uses->all, use);
}

static void add_database(dcl_arena *arena, dcl_uses *uses, const dcl_database *database)
{
    if (!database)
        return;
    for (uint32_t i = database->references.count; i-- > 0;) {
        const dcl_reference *reference = &database->references.items[i];
        if (reference->kind == uses->kind)
            add_use(arena, uses, dcl_reference_name(arena, database, reference),
                    (dcl_use){.database = database, .reference = reference});
    }
    for (uint32_t i = database->kind == uses->kind ? database->blocks.count : 0; i-- > 0;) {
        const dcl_block *block = &database->blocks.items[i];
        if (block->name.length > 0)
            add_use(arena, uses, block->name, (dcl_use){.database = database, .block = block});
    }
}

dcl_uses *dcl_uses_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind)
{
    dcl_uses *uses = DCL_NEW(arena, dcl_uses, 1);
    uses->kind = kind;
    for (dcl_kind from = DCL_KIND_SPECIAL_ABILITY; from > DCL_KIND_NONE; from--) {
        if (from == kind || dcl_kind_refers_to(from, kind)) {
            add_database(arena, uses, dcl_design_joined(design, from));
            add_database(arena, uses, dcl_design_database(design, from));
        }
    }
    return uses;
}

static const dcl_use *use_at(const dcl_uses *uses, uint32_t index)
{
    return index == DCL_NONE ? NULL : &uses->all.items[index];
}

const dcl_use *dcl_uses_first(const dcl_uses *uses, dcl_text name)
{
    return use_at(uses, dcl_table_get(&uses->first, name));
}

const dcl_use *dcl_uses_next(const dcl_uses *uses, const dcl_use *use)
{
    return use_at(uses, use->next);
}

dcl_location dcl_use_location(const dcl_use *use)
{
    return use->block ? dcl_block_name_location(use->database, use->block)
                      : dcl_reference_location(use->database, use->reference);
}

/* The part of a value that only scripts read. */
static dcl_text script_of(const dcl_database *database, const dcl_field *field)
{
    dcl_text value = dcl_field_value(field);
    if (dcl_field_is_inert(field))
        return DCL_TEXT("");
    const dcl_key *key = dcl_field_key(database, field);
    if (key->type == DCL_VALUE_SPECIAL_ABILITY)
        return dcl_text_from(value, dcl_text_find(value, ','));
    bool is_entry = database->kind == DCL_KIND_SPECIAL_ABILITY && key->use != DCL_USE_NAME;
    return is_entry || key->type == DCL_VALUE_SCRIPT ? value : DCL_TEXT("");
}

static bool continues_word(char c)
{
    return dcl_is_letter(c) || dcl_is_digit(c) || !dcl_is_ascii(c) || c == '_' || c == '|';
}

static void search_field(dcl_arena *arena, const dcl_database *database, const dcl_field *field,
                         dcl_mention mention, dcl_mention_list *mentions)
{
    dcl_text script = script_of(database, field);
    for (size_t at = 0, end = 0; at < script.length; at = end) {
        at += dcl_text_search(dcl_text_from(script, at), mention.name);
        end = at + mention.name.length;
        if (end > script.length || continues_word(dcl_text_at(script, at - 1)) ||
            continues_word(dcl_text_at(script, end)))
            continue;
        mention.location = dcl_field_place(database, field, dcl_text_slice(script, at, end));
        DCL_PUSH(arena, *mentions, mention);
    }
}

void dcl_mentions_in_scripts(dcl_design *design, dcl_arena *arena, dcl_kind kind, dcl_text name,
                             dcl_mention_list *mentions)
{
    dcl_mention mention = {.type = DCL_MENTION_SCRIPT, .kind = kind, .name = name};
    for (dcl_kind from = DCL_KIND_CLASS; from <= DCL_KIND_SPECIAL_ABILITY && name.length; from++) {
        const dcl_database *database = dcl_design_database(design, from);
        if (!database)
            continue;
        DCL_EACH_BLOCK (block, database)
            if (!dcl_block_is_scaffolding(block))
                DCL_EACH_FIELD (field, database, block)
                    search_field(arena, database, field, mention, mentions);
    }
}
