#include "edit/judge.h"

#include "design/encoding.h"
#include "edit/lost_value.h"
#include "syntax/fragments.h"
#include "syntax/kind.h"

typedef struct {
    dcl_trial *trial;
    dcl_arena *arena;
    bool is_safe;
    dcl_harm_list harms;

    /* The database at hand. */
    dcl_kind kind;
    const dcl_database *before, *after;
    const dcl_importer *old_values, *new_values;
    dcl_arena *scratch; /* emptied between records */
} judge;

static void add_harm(judge *j, const dcl_file_record *record, const char *words)
{
    DCL_PUSH(j->arena, j->harms, (dcl_harm){{record}, words, NULL, j->kind});
}

static void harm_record(judge *j, const char *verb, dcl_text name, const dcl_file_record *where)
{
    add_harm(j, where,
             dcl_arena_format(j->arena, "%s the %s `%s`", verb, dcl_kind_noun(j->before->kind),
                              dcl_text_show(j->arena, name)));
}

static void judge_encoding(judge *j, const dcl_document *new)
{
    const dcl_document *old = dcl_design_document(j->trial->before, new->source.name);
    if (!old || !dcl_has_foreign_lines(new))
        return;
    if (dcl_has_foreign_lines(old) && (dcl_has_native_lines(old) || !dcl_has_native_lines(new)))
        return;
    static const char words[] =
        "copy letters between two files that are saved in different encodings";
    for (uint32_t i = 0; i < j->trial->edits.count; i++) {
        const dcl_edit *edit = &j->trial->edits.items[i];
        if (edit->location.document == old && !dcl_text_is_ascii(edit->replacement))
            add_harm(j, dcl_trial_record_near(j->trial, dcl_trial_follow(j->trial, edit->location)),
                     words);
    }
}

static dcl_location name_afterwards(const judge *j, const dcl_file_record *old)
{
    return dcl_trial_follow(j->trial,
                            dcl_location_in_file(dcl_file_record_name_location(j->before, old)));
}

/* The cause lies where the record was, or in the one that has taken its name. */
static void harm_by_loss(judge *j, const dcl_file_record *old)
{
    harm_record(j, "lose", old->name, dcl_trial_record_near(j->trial, name_afterwards(j, old)));
    uint32_t usurper = dcl_table_get(&j->after->stored, old->name);
    if (usurper != DCL_NONE)
        j->harms.items[j->harms.count - 1].records[1] = &j->after->records.items[usurper];
}

/* A record is followed by the line that names it, so that one with a new name is not lost. */
static const dcl_file_record *successor(const judge *j, const dcl_file_record *old)
{
    uint32_t line = dcl_database_line_at(j->after, name_afterwards(j, old));
    const dcl_file_record *new = dcl_database_record_at(j->after, line);
    if (!new || new->fate != DCL_FATE_STORED)
        return NULL;
    bool is_it =
        dcl_text_equal(new->name, old->name) ||
        (new->name_field != DCL_NONE && j->after->fields.items[new->name_field].line == line);
    return is_it ? new : NULL;
}

/* What a record stores depends on its own lines, and on those since the stored record above it. */
static dcl_text text_behind(const dcl_database *database, const dcl_file_record *record)
{
    const dcl_file_record *above = record;
    while (above > database->records.items && (--above)->fate != DCL_FATE_STORED)
        continue;
    dcl_location text = dcl_database_line(database, above->first_line);
    text.span.end = dcl_database_line(database, record->last_line).span.end;
    return dcl_location_text(text);
}

static void judge_values(judge *j, const dcl_file_record *old, const dcl_file_record *new)
{
    if (!dcl_text_equal(new->name, old->name)) {
        harm_record(j, "rename", old->name, new);
    } else if (!dcl_text_equal(text_behind(j->before, old), text_behind(j->after, new))) {
        dcl_stored_record was = dcl_import_record(j->scratch, j->old_values, old);
        dcl_stored_record is = dcl_import_record(j->scratch, j->new_values, new);
        dcl_text key = dcl_lost_value(j->scratch, &was, &is);
        if (key.length > 0)
            harm_record(
                j, dcl_arena_format(j->arena, "change the `%s` of", dcl_text_show(j->arena, key)),
                old->name, new);
        dcl_arena_reset(j->scratch);
    }
}

static void judge_records(judge *j)
{
    if (j->before->header == DCL_HEADER_EXACT && j->after->header != DCL_HEADER_EXACT) {
        add_harm(j, dcl_database_first_record(j->after), "make the editor refuse the whole file");
        return;
    }
    if (j->is_safe) {
        j->old_values = dcl_importer_new(j->arena, j->before);
        j->new_values = dcl_importer_new(j->arena, j->after);
    }
    bool *is_kept = DCL_NEW(j->arena, bool, j->after->records.count + 1);
    DCL_EACH_RECORD (old, j->before) {
        if (old->fate != DCL_FATE_STORED)
            continue;
        const dcl_file_record *new = successor(j, old);
        if (!new || is_kept[new - j->after->records.items]) {
            harm_by_loss(j, old);
            continue;
        }
        is_kept[new - j->after->records.items] = true;
        if (j->is_safe)
            judge_values(j, old, new);
    }
    DCL_EACH_RECORD (new, j->after)
        if (j->is_safe && new->fate == DCL_FATE_STORED && !is_kept[new - j->after->records.items])
            harm_record(j, "bring back", new->name, new);
}

/* A kind has up to two texts: its own or its fragments', and the file that is joined from those. */
static void judge_databases(judge *j)
{
    bool is_judged[DCL_KIND_COUNT][2] = {0};
    for (uint32_t i = 0; i < j->trial->changed.count; i++) {
        const dcl_document *file = j->trial->changed.items[i];
        dcl_kind kind = j->kind = file->source.kind;
        bool is_joined =
            file->source.role == DCL_ROLE_TEXT && j->trial->after.files[kind].fragment_count;
        judge_encoding(j, file);
        if (is_judged[kind][is_joined])
            continue;
        is_judged[kind][is_joined] = true;
        j->before = (is_joined ? dcl_design_joined : dcl_design_text)(j->trial->before, kind);
        j->after = dcl_design_database_of(&j->trial->after, file);
        if (j->before)
            judge_records(j);
    }
}

typedef struct {
    uint64_t rule, document, mark;
} finding_key;

/* A finding is the same if its line's text is, wherever that went; or if its line is, mended. */
static void keys_of(const dcl_finding *finding, dcl_location place, finding_key keys[2])
{
    keys[0] = keys[1] =
        (finding_key){(uintptr_t)finding->rule, (uintptr_t)place.document, finding->fingerprint};
    keys[1].mark = dcl_document_line_at(place.document, place.span.start);
}

static dcl_text bytes_of(const finding_key *key)
{
    return (dcl_text){(const char *)key, sizeof *key};
}

/* Findings past the limit come into view as others go. */
static bool was_cut_short(const dcl_check *check, const dcl_rule *rule)
{
    for (uint32_t i = 0; i < check->omissions.count; i++)
        if (check->omissions.items[i].rule == rule)
            return true;
    return false;
}

static void judge_findings(judge *j, const dcl_check *before)
{
    dcl_table known = {0};
    for (uint32_t i = 0; i < before->findings.count; i++) {
        const dcl_finding *old = before->findings.items[i];
        dcl_location place = dcl_trial_follow(j->trial, old->location);
        if (old->severity < DCL_SEVERITY_WARNING)
            continue;
        finding_key *keys = DCL_NEW(j->arena, finding_key, 2);
        keys_of(old, place, keys);
        dcl_table_add(j->arena, &known, bytes_of(&keys[0]), 0);
        dcl_table_add(j->arena, &known, bytes_of(&keys[1]), 0);
    }
    dcl_finding_list findings = dcl_trial_check(j->trial, before->settings)->findings;
    for (uint32_t i = 0; i < findings.count; i++) {
        const dcl_finding *new = findings.items[i];
        dcl_location place = new->location;
        /* A .dat file's findings lie in its export, which each design makes anew. */
        place.document = dcl_design_document(&j->trial->after, place.document->source.name);
        finding_key keys[2];
        keys_of(new, place, keys);
        if (new->severity < DCL_SEVERITY_WARNING || dcl_table_has(&known, bytes_of(&keys[0])) ||
            dcl_table_has(&known, bytes_of(&keys[1])) || was_cut_short(before, new->rule))
            continue;
        const char *words =
            dcl_arena_format(j->arena, "bring a new %s: %.*s [%s]",
                             new->severity == DCL_SEVERITY_ERROR ? "error" : "warning",
                             (int)new->problem_length, new->message, new->rule->id);
        DCL_PUSH(j->arena, j->harms,
                 (dcl_harm){{dcl_trial_record_near(j->trial, place)}, words, new, new->kind});
    }
}

dcl_harm_list dcl_judge(dcl_trial *trial, const dcl_check *before_safe_change)
{
    judge j = {.trial = trial,
               .arena = trial->arena,
               .is_safe = before_safe_change != NULL,
               .scratch = dcl_arena_new(dcl_arena_heap(trial->arena))};
    judge_databases(&j);
    dcl_arena_free(j.scratch);
    if (before_safe_change && j.harms.count == 0)
        judge_findings(&j, before_safe_change);
    return j.harms;
}

void dcl_require_harmless(dcl_trial *trial, const dcl_check *before_safe_change,
                          const char *refusal)
{
    dcl_harm_list harms = dcl_judge(trial, before_safe_change);
    if (harms.count > 0)
        dcl_fail(dcl_arena_heap(trial->arena), DCL_REFUSED, "%s it would %s", refusal,
                 harms.items[0].words);
}
