#include "design/mention.h"

#include "design/parameters.h"
#include "model/parts.h"
#include "script/script.h"

typedef struct {
    dcl_arena *arena, *scratch;
    const dcl_lexicon *lexicon;
    const dcl_database *database;
    dcl_mention mention;
    dcl_mention_list *mentions;
    dcl_parameters *parameters;
    dcl_text_visitor *visit; /* if it is set, no one name is looked for */
    void *context;
} search;

static bool continues_word(char c)
{
    return dcl_is_letter(c) || dcl_is_digit(c) || !dcl_is_ascii(c) || c == '_' || c == '|';
}

bool dcl_name_may_start(dcl_text text, size_t at)
{
    const dcl_text prefixes[] = {DCL_TEXT("Class_"), DCL_TEXT("Race_")};
    for (size_t i = 0; i < DCL_COUNT(prefixes); i++)
        if (at >= prefixes[i].length &&
            dcl_text_starts(dcl_text_from(text, at - prefixes[i].length), prefixes[i]))
            return true;
    return !continues_word(dcl_text_at(text, at - 1));
}

bool dcl_name_may_end(dcl_text text, size_t at)
{
    return !continues_word(dcl_text_at(text, at));
}

size_t dcl_find_name(dcl_text text, dcl_text name, size_t from)
{
    for (size_t at = from; at < text.length && name.length > 0; at += name.length) {
        at += dcl_text_search(dcl_text_from(text, at), name);
        if (at < text.length && dcl_name_may_start(text, at) &&
            dcl_name_may_end(text, at + name.length))
            return at;
    }
    return text.length;
}

dcl_text dcl_record_name_at(const dcl_database *database, dcl_location place)
{
    if (!database)
        return dcl_location_level_reference(place)->site->character;
    const dcl_file_record *record =
        dcl_database_record_at(database, dcl_database_line_at(database, place));
    return record && record->name.length > 0 ? record->name : DCL_TEXT("");
}

static void search_place(const search *s, dcl_location place, dcl_text spelling)
{
    if (s->visit) {
        s->visit(s->context, s->database, place, false);
        return;
    }
    dcl_text text = dcl_location_text(place);
    dcl_mention mention = s->mention;
    for (size_t at = 0, end = 0; (at = dcl_find_name(text, spelling, end)) < text.length;) {
        end = at + spelling.length;
        mention.location = dcl_document_place(place.document, dcl_text_slice(text, at, end));
        mention.record_name = dcl_record_name_at(s->database, mention.location);
        DCL_PUSH(s->arena, *s->mentions, mention);
    }
}

static bool is_reference(const search *s, const dcl_script_name *name, dcl_text text)
{
    return name && name->is_literal && dcl_holds_kind(name->holds) == s->mention.kind &&
           dcl_text_equal(text, s->mention.name);
}

/* The names of a script's own variables and functions mention nothing. */
static void search_script(const search *s, dcl_script_source source)
{
    dcl_text spelling = dcl_script_string_spelling(s->scratch, &source, s->mention.name);
    dcl_text written = dcl_location_text(source.written);
    if (!s->visit && dcl_text_search(written, spelling) == written.length)
        return;
    dcl_script script = dcl_script_read(s->scratch, s->lexicon, source);
    if (script.is_too_long)
        search_place(s, source.written, spelling);
    dcl_script_name_list names = dcl_script_names(s->scratch, &script);
    for (uint32_t i = 0, next_name = 0, next_aside = 0; i <= script.own_tokens; i++) {
        const dcl_script_token *token = &script.tokens.items[i];
        for (; next_aside < script.asides.count &&
               script.asides.items[next_aside].span.start < token->span.start;
             next_aside++)
            search_place(s, dcl_mapped_place(&script.mapped, script.asides.items[next_aside].span),
                         spelling);
        bool is_named = next_name < names.count && names.items[next_name].token == i;
        const dcl_script_name *name = is_named ? &names.items[next_name++] : NULL;
        if (s->visit && token->type == DCL_LEX_STRING && token[1].type == DCL_LEX_PLUS &&
            !token[1].is_numeric)
            s->visit(s->context, s->database, dcl_script_string_place(&script, i), true);
        else if (token->type == DCL_LEX_UNCLOSED ||
                 (token->type == DCL_LEX_STRING &&
                  !is_reference(s, name, dcl_script_string(s->scratch, &script, i))))
            search_place(s, dcl_script_string_place(&script, i), spelling);
    }
}

static void search_scripts(const search *s, const dcl_file_record *record)
{
    DCL_EACH_FIELD (field, s->database, record) {
        dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
        size_t count = dcl_field_scripts(s->database, field, sources);
        for (size_t i = 0; i < count; i++) {
            search_script(s, sources[i]);
            dcl_arena_reset(s->scratch);
        }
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
    if (dcl_field_is_broken(field) && field->fault <= DCL_FAULT_INVISIBLE &&
        may_name(key, s->mention.kind))
        return value;
    if (!key || key->use == DCL_USE_NAME || dcl_field_may_hold_scripts(s->database, field))
        return nothing;
    if (key->type == DCL_VALUE_RAW && dcl_text_at(value, 0) == '"' &&
        may_name(key, s->mention.kind))
        return value;
    if (key->type == DCL_VALUE_SPECIAL_ABILITY)
        return dcl_split(key, value).terms[1];
    bool is_for_scripts =
        key->type == DCL_VALUE_SCRIPT || s->database->kind == DCL_KIND_SPECIAL_ABILITY;
    return is_for_scripts ? value : nothing;
}

/* The words of a parameter that certainly name such a record are uses, of this one or another. */
static void search_field(const search *s, const dcl_field *field)
{
    dcl_text value = dcl_field_value(field), rest = unread_part(s, field);
    if (rest.length == 0)
        return;
    uint32_t count = 0;
    const dcl_parameter_word *words = dcl_field_parameter_words(s->database, field, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (!dcl_parameter_is_use(s->parameters, s->database, &words[i], s->mention.kind))
            continue;
        dcl_text before = dcl_text_slice(value, dcl_text_offset(value, rest), words[i].part.start);
        search_place(s, dcl_field_place(s->database, field, before), s->mention.name);
        rest = dcl_text_from(value, words[i].part.end);
    }
    search_place(s, dcl_field_place(s->database, field, rest), s->mention.name);
}

static void search_values(const search *s, const dcl_file_record *record)
{
    if (record->fate != DCL_FATE_LOST) {
        DCL_EACH_FIELD (field, s->database, record)
            search_field(s, field);
        return;
    }
    for (uint32_t line = record->first_line; line <= record->last_line; line++)
        if (record->name_field == DCL_NONE ||
            line != s->database->fields.items[record->name_field].line)
            search_place(s, dcl_database_line(s->database, line), s->mention.name);
}

static void search_levels(search *s, dcl_design *design)
{
    s->database = NULL;
    dcl_levels levels = dcl_design_levels(design, s->arena);
    const dcl_level_entry *entry = NULL;
    for (dcl_level_cursor cursor = {0}; (entry = dcl_levels_next(&levels, &cursor));) {
        if (!s->mention.is_in_script) {
            search_place(s, entry->parameter, s->mention.name);
        } else if (entry->reference.sort == DCL_LEVEL_SCRIPT) {
            search_script(s, dcl_level_script(entry));
            dcl_arena_reset(s->scratch);
        }
    }
}

static void search_design(search *s, dcl_design *design, bool is_in_script)
{
    s->mention.is_in_script = is_in_script;
    DCL_EACH_KIND (from) {
        s->database = dcl_design_database(design, from);
        if (!s->database || (is_in_script && !dcl_kind_has_scripts(from)))
            continue;
        DCL_EACH_RECORD (record, s->database) {
            if (!dcl_file_record_is_scaffolding(record))
                (is_in_script ? search_scripts : search_values)(s, record);
        }
    }
    search_levels(s, design);
}

static void search_all(search s, dcl_design *design)
{
    dcl_heap *heap = dcl_arena_heap(s.arena);
    s.scratch = dcl_arena_new(heap);
    s.lexicon = dcl_lexicon_new(dcl_arena_new(heap));
    s.parameters = dcl_design_parameters(design, dcl_arena_new(heap));
    search_design(&s, design, true);
    search_design(&s, design, false);
}

void dcl_mentions_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind, dcl_text name,
                          dcl_mention_list *mentions)
{
    dcl_mention mention = {.type = DCL_MENTION_SCRIPT, .kind = kind, .name = name};
    if (name.length > 0)
        search_all((search){.arena = arena, .mention = mention, .mentions = mentions}, design);
}

void dcl_mentions_visit(dcl_design *design, dcl_arena *arena, dcl_kind kind,
                        dcl_text_visitor *visit, void *context)
{
    dcl_mention mention = {.kind = kind, .name = DCL_TEXT("")};
    search_all((search){.arena = arena, .mention = mention, .visit = visit, .context = context},
               design);
}

void dcl_mentions_add_uses(const dcl_uses *uses, dcl_arena *arena, dcl_text name,
                           bool has_definitions, dcl_mention_list *mentions)
{
    for (const dcl_use *use = dcl_uses_first(uses, name); use; use = dcl_uses_next(uses, use)) {
        if (use->record && !has_definitions)
            continue;
        dcl_location place = dcl_use_location(use);
        DCL_PUSH(arena, *mentions,
                 (dcl_mention){dcl_use_type(use), uses->kind, name, place, use->literal != NULL,
                               dcl_record_name_at(use->database, place)});
    }
}

dcl_mention_list dcl_mentions_find(dcl_design *design, dcl_arena *arena, dcl_kind kind,
                                   dcl_text name)
{
    dcl_arena *scratch = dcl_arena_new(dcl_arena_heap(arena));
    dcl_mention_list found = {0};
    dcl_mentions_add_uses(dcl_uses_collect(design, scratch, kind), arena, name, true, &found);
    dcl_mentions_add_uses(dcl_saved_uses_collect(design, scratch, kind), arena, name, false,
                          &found);
    dcl_mentions_collect(design, arena, kind, name, &found);
    for (uint32_t i = 0; i < found.count; i++)
        found.items[i].location = dcl_location_in_file(found.items[i].location);
    return found;
}
