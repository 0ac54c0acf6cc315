/* The rule `script-never-runs`. */
#include "rules/scripts/scripts.h"

#include "design/levels.h"
#include "syntax/entry.h"

typedef struct {
    dcl_check *check;
    const dcl_database *spells; /* or NULL */
    dcl_table of_spells;        /* the special abilities that they have */
    dcl_table nearest;          /* from each other name that was met to its hook, counted from 1 */
    bool knows_every_event;
    const dcl_file_record *record;
} search;

static const dcl_hook *near_hook(search *s, dcl_text name)
{
    enum { COST_OF_SEARCH = 2000 };
    uint32_t *known = dcl_table_place(s->check->work, &s->nearest, name);
    if (*known == DCL_NONE) {
        dcl_nearest nearest = DCL_NEAREST(name);
        const dcl_hook *hook = NULL;
        if (dcl_script_check_spend(s->check, COST_OF_SEARCH))
            for (size_t i = 0; (hook = dcl_hook_at(i)); i++)
                if (hook->type == DCL_HOOK_EXACT)
                    dcl_nearest_offer_name(&nearest, dcl_text_of(hook->name), i);
        hook = nearest.index == DCL_NONE ? NULL : dcl_hook_at(nearest.index);
        /* Some hooks start with `On`, and so it gets put before the others. */
        if (!hook && dcl_text_starts(name, DCL_TEXT("On")))
            hook = dcl_hook_find(DCL_TEXT(""), dcl_text_from(name, 2));
        *known = hook && hook->type == DCL_HOOK_EXACT ? (uint32_t)(hook - dcl_hook_at(0)) + 1 : 0;
    }
    return *known ? dcl_hook_at(*known - 1) : NULL;
}

/* Of two entries with one name the editor keeps the last, so no fix may make a second. */
static bool has_other_entry(const search *s, const dcl_field *own, dcl_text name)
{
    const dcl_database *database = s->check->database;
    if (!dcl_script_check_spend(s->check, s->record->field_count * (size_t)8))
        return true;
    DCL_EACH_FIELD (field, database, s->record) {
        if (field != own && !dcl_field_is_inert(field) &&
            dcl_text_equal(dcl_entry_bare_key(dcl_field_entry_key(database, field)), name))
            return true;
    }
    return false;
}

static dcl_location key_place(const search *s, dcl_text key)
{
    return dcl_document_place(s->check->database->document, key);
}

static void offer_key(const search *s, dcl_finding *finding, const dcl_field *field, dcl_text name)
{
    dcl_check *check = s->check;
    if (finding && !has_other_entry(s, field, name))
        dcl_offer(check, finding, DCL_UNSAFE,
                  dcl_phrase(check, "write `[%s]`", dcl_show(check, name)), finding->location,
                  dcl_text_of(dcl_phrase(check, "[%.*s]", (int)name.length, name.bytes)));
}

static bool is_called(const search *s, dcl_text name)
{
    for (size_t end = 1; end <= name.length && end <= DCL_LONGEST_OPENING; end++)
        if (dcl_is_used_as(s->check, dcl_text_slice(name, 0, end), DCL_TEXT_CALLED_OPENING))
            return true;
    return dcl_is_used_as(s->check, name, DCL_TEXT_CALLED);
}

/* A key like `{OnStep}`, `OnStep]` or `onstep`, but not one that is put aside as `//[OnStep]`. */
static const dcl_hook *disguised_hook(search *s, dcl_text key)
{
    const dcl_hook *hook =
        dcl_text_has(DCL_TEXT("/\\_-*#"), key.bytes[0]) ? NULL : near_hook(s, key);
    return hook && dcl_near_distance(key, dcl_text_of(hook->name)) == 0 ? hook : NULL;
}

static void check_other_entry(search *s, const dcl_field *field, dcl_text key)
{
    dcl_check *check = s->check;
    dcl_text name = dcl_entry_bare_key(key), value = dcl_field_value(field);
    const dcl_hook *hook = dcl_hook_find(s->record->name, name);
    /* Where any name can be a hook, one without brackets is no more than an old script put aside.
     */
    if (hook && hook->shape && strchr(hook->shape, '*'))
        hook = NULL;
    bool reads_as_script = dcl_reads_as_script(value);
    if (!hook && reads_as_script && !is_called(s, name) && (hook = disguised_hook(s, key)))
        name = dcl_text_of(hook->name);
    bool is_wanted = hook ? reads_as_script || hook->type != DCL_HOOK_PATTERN
                          : reads_as_script && is_called(s, name);
    if (!is_wanted || value.length == 0)
        return;
    bool is_retired = hook && hook->type == DCL_HOOK_RETIRED;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_SCRIPT_NEVER_RUNS, key_place(s, key),
        "without `[ ]` around its name the game takes this for %s, so it never runs\n%s",
        field->key == DCL_ENTRY_VARIABLE ? "a variable"
        : field->key == DCL_ENTRY_TABLE  ? "a table"
                                         : "a constant",
        is_retired ? "brackets would not help, as the game never runs this hook; delete it"
                   : dcl_phrase(check, "write " DCL_DETAIL("`[%s]`"), dcl_show(check, name)));
    if (!is_retired)
        offer_key(s, finding, field, name);
}

static void report_uncalled(const search *s, dcl_location place, dcl_text name)
{
    dcl_check *check = s->check;
    if (s->knows_every_event) {
        dcl_report(check, DCL_RULE_SCRIPT_NEVER_RUNS, place,
                   "the game has no hook `%s` and no script or event calls it, so it never "
                   "runs\ngive it the name of a hook, or delete it",
                   dcl_show(check, name));
        return;
    }
    /* An event that was not read can call any script, so this is only a suspicion. */
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_SCRIPT_NEVER_RUNS, place,
                   "the game has no hook `%s` and no script calls it, so it runs only if an event "
                   "calls it\nif none does, give it the name of a hook, or delete it",
                   dcl_show(check, name));
    if (finding && finding->severity == finding->rule->severity)
        dcl_finding_set_severity(finding, DCL_SEVERITY_NOTE);
}

static void check_script_entry(search *s, const dcl_field *field, dcl_text key)
{
    dcl_check *check = s->check;
    dcl_text name = dcl_entry_bare_key(key);
    const dcl_hook *hook = dcl_hook_find(s->record->name, name);
    if (field->length == 0 || (hook && hook->type != DCL_HOOK_RETIRED))
        return;
    if (dcl_is_used_as(check, name, DCL_TEXT_QUOTED) || is_called(s, name))
        return;
    dcl_location place = key_place(s, key);
    const dcl_hook *near = hook ? NULL : near_hook(s, name);
    if (hook) {
        dcl_report(check, DCL_RULE_SCRIPT_NEVER_RUNS, place,
                   "the game knows the name " DCL_DETAIL(
                       "`%s`") ", but never runs a script for it\ndelete the "
                               "script, or move its work to a hook that does run",
                   hook->name);
    } else if (near) {
        dcl_finding *finding =
            dcl_report(check, DCL_RULE_SCRIPT_NEVER_RUNS, place,
                       "the game has no hook `%s` and no script calls it, so it never runs\nwrite "
                       "exactly `[%s]`",
                       dcl_show(check, name), near->name);
        offer_key(s, finding, field, dcl_text_of(near->name));
    } else if (!s->spells) {
        dcl_skip(check, DCL_RULE_SCRIPT_NEVER_RUNS, DCL_KIND_SPELL);
    } else if (!dcl_table_has(&s->of_spells, s->record->name)) {
        /* A locked door or a lingering spell can name any script of a spell's special ability. */
        report_uncalled(s, place, name);
    }
}

static void check_record(search *s)
{
    const dcl_database *database = s->check->database;
    DCL_EACH_FIELD (field, database, s->record) {
        if (dcl_field_is_inert(field) || field->key == DCL_ENTRY_NAME)
            continue;
        dcl_text key = dcl_field_entry_key(database, field);
        if (field->key == DCL_ENTRY_SCRIPT)
            check_script_entry(s, field, key);
        else
            check_other_entry(s, field, key);
        dcl_arena_reset(s->check->scratch);
    }
}

void dcl_check_hooks(dcl_check *check)
{
    if (!dcl_is_on(check, DCL_RULE_SCRIPT_NEVER_RUNS))
        return;
    search s = {.check = check,
                .knows_every_event = dcl_design_levels(check->design, check->work).is_whole,
                .spells = dcl_design_trusted(check->design, DCL_KIND_SPELL)};
    for (uint32_t i = 0; s.spells && i < s.spells->references.count; i++)
        if (s.spells->references.items[i].kind == DCL_KIND_SPECIAL_ABILITY)
            dcl_table_add(check->work, &s.of_spells,
                          dcl_reference_text(s.spells, &s.spells->references.items[i]), i);
    DCL_EACH_RECORD (record, check->database) {
        s.record = record;
        if (dcl_is_in_game(record))
            check_record(&s);
    }
}
