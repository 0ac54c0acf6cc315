#include "rules/unreached.h"

#include "findings/in_level.h"
#include "rules/report.h"
#include "syntax/kind.h"

static const char *unread_databases(dcl_check *check, dcl_rule_id rule)
{
    const char *list = "";
    for (dcl_kind from = DCL_KIND_CLASS; from <= DCL_KIND_SPECIAL_ABILITY; from++) {
        if (!dcl_rename_misses(check->design, check->database->kind, from))
            continue;
        list = dcl_list_with(check->scratch, list, dcl_kind_describe(from)->stem);
        if (check->design->files[from].is_unreadable)
            dcl_skip(check, rule, from);
    }
    return list;
}

static const char *place_of(dcl_check *check, const dcl_use *use)
{
    dcl_location place = dcl_use_location(use);
    if (!use->database)
        return dcl_level_place_words(check->scratch, place);
    const dcl_file_record *record =
        dcl_database_record_at(use->database, dcl_database_line_at(use->database, place));
    return dcl_phrase(check, "the %s `%s` in %s.dat", dcl_kind_noun(use->database->kind),
                      dcl_show(check, record->name), dcl_kind_describe(use->database->kind)->stem);
}

static const char *saved_places(dcl_check *check, dcl_text name)
{
    enum { MOST_NAMED = 3 };
    dcl_kind kind = check->database->kind;
    if (!check->saved_uses || check->saved_uses->kind != kind)
        check->saved_uses = dcl_saved_uses_collect(check->design, check->work, kind);
    const dcl_uses *uses = check->saved_uses;
    const char *list = "";
    unsigned count = 0;
    for (const dcl_use *use = dcl_uses_first(uses, name); use; use = dcl_uses_next(uses, use))
        if (!use->record && ++count <= MOST_NAMED)
            list = dcl_phrase(check, "%s%s%s", list, *list ? "; " : "", place_of(check, use));
    return count > MOST_NAMED ? dcl_phrase(check, "%s; and %u more, which `dclint rename` lists",
                                           list, count - MOST_NAMED)
                              : list;
}

static const char *saved_hindrance(dcl_check *check, dcl_text name)
{
    const char *places = saved_places(check, name);
    if (*places)
        return dcl_phrase(check,
                          " (dclint cannot do that for you, as it cannot change these places: %s)",
                          places);
    return dcl_rename_misses(check->design, check->database->kind, DCL_KIND_NONE)
               ? " (not all the levels were read, and they may use it: try `dclint rename`)"
               : "";
}

const char *dcl_rename_hindrance(dcl_check *check, dcl_rule_id rule, dcl_text name)
{
    const dcl_source *source = &check->database->document->source;
    if (source->stands_in)
        return " (in the design's own files, for which this one only stands in)";
    /* Its finding says to get the text first, and has no fix. */
    if (source->role == DCL_ROLE_SAVED)
        return "";
    const char *unread = unread_databases(check, rule);
    if (*unread)
        return dcl_phrase(check,
                          " (dclint cannot do that for you while it cannot read a database that "
                          "may use it: %s)",
                          unread);
    return saved_hindrance(check, name);
}

/* The stored record whose name an edit changes, or NULL. */
static const dcl_file_record *renamed_by(const dcl_database *database, dcl_location edited)
{
    uint32_t line =
        edited.document == database->document ? dcl_database_line_at(database, edited) : DCL_NONE;
    const dcl_file_record *record =
        line == DCL_NONE ? NULL : dcl_database_record_at(database, line);
    if (!record || record->fate != DCL_FATE_STORED)
        return NULL;
    dcl_span name = dcl_file_record_name_location(database, record).span;
    return edited.span.start < name.end && edited.span.end > name.start ? record : NULL;
}

const char *dcl_edits_hindrance(dcl_check *check, const dcl_edit *edits, size_t count)
{
    const char *hindrance = "";
    for (size_t i = 0; i < count && !*hindrance; i++) {
        const dcl_file_record *record = renamed_by(check->database, edits[i].location);
        hindrance = record ? saved_hindrance(check, record->name) : "";
    }
    return hindrance;
}
