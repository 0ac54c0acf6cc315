#include "script/source.h"

#include "base/utf8.h"
#include "model/parts.h"
#include "script/lexer.h"
#include "syntax/entry.h"

static dcl_script_role role_of(const dcl_key *key)
{
    static const struct {
        char opening[12];
        dcl_script_role role;
    } roles[] = {{"saving", DCL_SCRIPT_SAVING_THROW},
                 {"activate", DCL_SCRIPT_ACTIVATE},
                 {"modify", DCL_SCRIPT_MODIFY},
                 {"begin", DCL_SCRIPT_BEGIN},
                 {"end", DCL_SCRIPT_END}};
    for (size_t i = 0; i < DCL_COUNT(roles); i++)
        if (dcl_text_starts(dcl_text_of(key->info.name), dcl_text_of(roles[i].opening)))
            return roles[i].role;
    return DCL_SCRIPT_CASTING;
}

dcl_script_source dcl_field_whole_script(const dcl_database *database, const dcl_field *field)
{
    dcl_text value = dcl_field_value(field);
    if (database->kind == DCL_KIND_SPECIAL_ABILITY)
        return (dcl_script_source){field, dcl_field_place(database, field, value), DCL_SCRIPT_HOOK,
                                   false};
    return (dcl_script_source){field, dcl_field_place(database, field, dcl_text_unquote(value)),
                               role_of(dcl_field_key(database, field)), false};
}

bool dcl_script_is_word_for_none(dcl_text text)
{
    static const char *const keywords[] = {"none", "NA", "DEFAULT", NULL};
    return text.length <= DCL_TEXT("DEFAULT").length && dcl_text_among(text, keywords, true);
}

static bool means_no_script(const dcl_script_source *source)
{
    return (source->role == DCL_SCRIPT_SAVING_THROW || source->role >= DCL_SCRIPT_ACTIVATE) &&
           dcl_script_is_word_for_none(dcl_field_value(source->field));
}

static size_t inline_scripts(const dcl_database *database, const dcl_field *field,
                             dcl_script_source *sources)
{
    dcl_parts parts = dcl_field_parts(database, field);
    const dcl_text *script = &parts.terms[DCL_EFFECT_ACTIVATE];
    /* What follows a comma in a remark was never meant as a script. */
    dcl_text value = dcl_field_value(field);
    dcl_text before = dcl_text_slice(value, 0, dcl_text_offset(value, *script));
    if (parts.count <= DCL_EFFECT_ACTIVATE ||
        dcl_text_search(before, DCL_TEXT("//")) < before.length)
        return 0;
    size_t count = 0;
    for (dcl_script_role role = DCL_SCRIPT_ACTIVATE; role <= DCL_SCRIPT_MODIFY; role++) {
        dcl_text text = dcl_text_trim(*script++);
        if (text.length > 0)
            sources[count++] =
                (dcl_script_source){field, dcl_field_place(database, field, text), role, true};
    }
    return count;
}

size_t dcl_field_scripts(const dcl_database *database, const dcl_field *field,
                         dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS])
{
    if (!dcl_field_may_hold_scripts(database, field))
        return 0;
    if (dcl_field_key(database, field)->type == DCL_VALUE_EFFECT)
        return inline_scripts(database, field, sources);
    sources[0] = dcl_field_whole_script(database, field);
    return !means_no_script(&sources[0]);
}

bool dcl_script_source_at(const dcl_database *database, dcl_location place,
                          dcl_script_source *source)
{
    uint32_t line = dcl_database_line_at(database, place), offset = place.span.start;
    const dcl_field *field = line == DCL_NONE ? NULL : dcl_database_field_before(database, line);
    if (!field || dcl_field_is_inert(field))
        return false;
    if (dcl_field_key(database, field)->type != DCL_VALUE_SCRIPT) {
        dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
        size_t count = field->line == line ? dcl_field_scripts(database, field, sources) : 0;
        for (size_t i = 0; i < count; i++) {
            *source = sources[i];
            if (source->written.span.start <= offset && offset <= source->written.span.end)
                return true;
        }
        return false;
    }

    dcl_text whole = database->kind == DCL_KIND_SPECIAL_ABILITY
                         ? dcl_entry_read(place.document, field->line).whole
                         : dcl_document_line_text(place.document, field->line);
    dcl_span span = dcl_document_place(place.document, whole).span;
    *source = dcl_field_whole_script(database, field);
    return offset > span.start + dcl_text_find(whole, '=') && offset <= span.end;
}

dcl_text dcl_field_entry_key(const dcl_database *database, const dcl_field *field)
{
    /* Reading the whole entry again would cost as much as its script is long. */
    dcl_text line = dcl_location_text(dcl_database_line(database, field->line));
    size_t equals = dcl_text_find(line, '=');
    return equals < line.length ? dcl_text_trim(dcl_text_slice(line, 0, equals))
                                : dcl_location_text(dcl_field_key_location(database, field));
}

dcl_text dcl_script_name_flaw(dcl_text text, bool is_spell_name)
{
    bool is_first = is_spell_name;
    for (size_t at = 0; at < text.length; at++) {
        char c = text.bytes[at];
        if (c == ' ' || (c == '\t' && !is_spell_name))
            continue;
        if (!(is_spell_name && (c == '|' || c == '-')) &&
            !(is_first ? dcl_lex_starts_name(c) : dcl_lex_continues_name(c))) {
            return dcl_utf8_first(dcl_text_from(text, at));
        }
        is_first = false;
    }
    return dcl_text_from(text, text.length);
}
