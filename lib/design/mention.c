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
    for (uint32_t i = database->kind == uses->kind ? database->records.count : 0; i-- > 0;) {
        const dcl_file_record *record = &database->records.items[i];
        if (record->name.length > 0)
            add_use(arena, uses, record->name, (dcl_use){.database = database, .record = record});
    }
}

dcl_uses *dcl_uses_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind)
{
    dcl_uses *uses = DCL_NEW(arena, dcl_uses, 1);
    uses->kind = kind;
    for (dcl_kind from = DCL_KIND_SPECIAL_ABILITY; from > DCL_KIND_NONE; from--) {
        if (from == kind || dcl_kind_refers_to(from, kind)) {
            add_database(arena, uses, dcl_design_joined(design, from));
            add_database(arena, uses, dcl_design_text(design, from));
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
    return use->record ? dcl_file_record_name_location(use->database, use->record)
                       : dcl_reference_location(use->database, use->reference);
}

typedef struct {
    dcl_arena *arena;
    const dcl_database *database;
    dcl_mention mention;
    dcl_mention_list *mentions;
} search;

static bool continues_word(char c)
{
    return dcl_is_letter(c) || dcl_is_digit(c) || !dcl_is_ascii(c) || c == '_' || c == '|';
}

static bool starts_word(dcl_text text, size_t at)
{
    const dcl_text prefixes[] = {DCL_TEXT("Class_"), DCL_TEXT("Race_")};
    for (size_t i = 0; i < DCL_COUNT(prefixes); i++)
        if (at >= prefixes[i].length &&
            dcl_text_starts(dcl_text_from(text, at - prefixes[i].length), prefixes[i]))
            return true;
    return !continues_word(dcl_text_at(text, at - 1));
}

static void search_place(const search *s, dcl_location place)
{
    dcl_text text = dcl_location_text(place);
    dcl_mention mention = s->mention;
    for (size_t at = 0, end = 0; at < text.length; at = end) {
        at += dcl_text_search(dcl_text_from(text, at), mention.name);
        end = at + mention.name.length;
        if (end > text.length || !starts_word(text, at) || continues_word(dcl_text_at(text, end)))
            continue;
        mention.location = dcl_document_place(place.document, dcl_text_slice(text, at, end));
        DCL_PUSH(s->arena, *s->mentions, mention);
    }
}

static bool may_name(const dcl_key *key, dcl_kind kind)
{
    return key && dcl_key_refers_to(key, kind);
}

/* The part of a value that only scripts read, or that was meant as a reference and is not one. */
static dcl_text unread_part(const search *s, const dcl_field *field)
{
    dcl_text value = dcl_field_value(field), nothing = dcl_text_from(value, value.length);
    const dcl_key *key = dcl_field_meant_key(s->database, field);
    if (dcl_field_is_spoilt(field) && field->fault <= DCL_FAULT_INVISIBLE &&
        may_name(key, s->mention.kind))
        return value;
    if (!key || key->use == DCL_USE_NAME)
        return nothing;
    if (key->type == DCL_VALUE_RAW && dcl_text_at(value, 0) == '"' &&
        may_name(key, s->mention.kind))
        return value;
    unsigned parts_read = key->type == DCL_VALUE_SPECIAL_ABILITY ? 1
                          : key->type == DCL_VALUE_EFFECT        ? 5
                                                                 : 0;
    for (unsigned i = 0; i < parts_read; i++)
        dcl_text_take(&value, ',');
    bool is_script = parts_read > 0 || key->type == DCL_VALUE_SCRIPT ||
                     s->database->kind == DCL_KIND_SPECIAL_ABILITY;
    return is_script ? value : nothing;
}

static void search_record(const search *s, const dcl_file_record *record)
{
    if (record->fate != DCL_FATE_LOST) {
        DCL_EACH_FIELD (field, s->database, record) {
            dcl_text part = unread_part(s, field);
            if (part.length > 0)
                search_place(s, dcl_field_place(s->database, field, part));
        }
        return;
    }
    for (uint32_t line = record->first_line; line <= record->last_line; line++)
        if (record->name_field == DCL_NONE ||
            line != s->database->fields.items[record->name_field].line)
            search_place(s, dcl_database_line(s->database, line));
}

void dcl_mentions_in_scripts(dcl_design *design, dcl_arena *arena, dcl_kind kind, dcl_text name,
                             dcl_mention_list *mentions)
{
    search s = {arena, NULL, {.type = DCL_MENTION_SCRIPT, .kind = kind, .name = name}, mentions};
    for (dcl_kind from = DCL_KIND_CLASS; from <= DCL_KIND_SPECIAL_ABILITY && name.length; from++) {
        s.database = dcl_design_text(design, from);
        if (s.database)
            DCL_EACH_RECORD(record, s.database)
        if (!dcl_file_record_is_scaffolding(record))
            search_record(&s, record);
    }
}
