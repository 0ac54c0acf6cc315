/* The rule `script-unknown-name`. */
#include "rules/scripts/scripts.h"

#include "play/skill_names.h"
#include "rules/dropped.h"
#include "rules/misspelt.h"
#include "syntax/entry.h"

typedef struct {
    dcl_judging *judging;
    dcl_text text;
    dcl_span span;
} literal;

typedef struct dcl_name_check {
    dcl_script_name_set *sets[DCL_HOLDS_TABLE + 1];
    dcl_table *other_keys; /* of the entries that are no scripts */
    dcl_table lone_tags;   /* those that are near no name in use */
} dcl_name_check;

static dcl_name_check *name_check_of(dcl_check *check)
{
    if (!check->scripts->names)
        check->scripts->names = DCL_NEW(check->work, dcl_name_check, 1);
    return check->scripts->names;
}

static void report(dcl_check *check, const literal *name, const char *problem, dcl_text meant,
                   const char *advice)
{
    if (meant.length > 0)
        advice = dcl_phrase(check,
                            dcl_text_equal_any_case(meant, name->text)
                                ? "write `%s`, with exactly those capitals"
                                : "did you mean `%s`?",
                            dcl_show(check, meant));
    if (!dcl_judging_is_whole(name->judging))
        return;
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_SCRIPT_UNKNOWN_NAME,
                   dcl_judging_place(name->judging, name->span), "%s\n%s", problem, advice);
    dcl_judging_offer_text(name->judging, finding, name->span, meant);
}

static const char *no_such(dcl_check *check, dcl_holds holds, const literal *name,
                           const char *consequence)
{
    return dcl_phrase(check, "there is no %s named `%s`, so %s", dcl_holds_noun(holds),
                      dcl_show(check, name->text), consequence);
}

static void check_record_name(dcl_check *check, dcl_holds holds, const literal *name,
                              const dcl_function *compared)
{
    dcl_kind kind = dcl_holds_kind(holds);
    dcl_presence presence = dcl_design_look_up(check->design, kind, name->text);
    if (presence == DCL_UNKNOWN)
        dcl_skip(check, DCL_RULE_SCRIPT_UNKNOWN_NAME, kind);
    if (presence == DCL_FOUND)
        dcl_check_survives_import(check, kind, name->text,
                                  dcl_judging_place(name->judging, name->span));
    if (presence != DCL_MISSING)
        return;
    dcl_hint hint = dcl_design_hint(check->design, kind, name->text, &check->suggestion_budget);
    if (dcl_hint_is_explained(hint))
        return;
    bool is_slip = hint.type >= DCL_HINT_QUOTES && hint.type <= DCL_HINT_NEAR;
    const char *blame = dcl_blame_definition(check, kind, name->text, hint).advice;
    const char *consequence = compared ? dcl_phrase(check, "`%s` never gives it", compared->name)
                                       : "this call finds nothing";
    report(check, name, no_such(check, holds, name, consequence),
           is_slip && !blame ? hint.name : DCL_TEXT(""),
           blame ? blame
                 : dcl_phrase(check,
                              "write the exact `name` of one in the %s database, or add it there",
                              dcl_holds_noun(holds)));
}

static const dcl_script_name_set *set_of(dcl_check *check, dcl_holds holds)
{
    dcl_script_name_set **set = &name_check_of(check)->sets[holds];
    if (!*set) {
        *set = DCL_NEW(check->work, dcl_script_name_set, 1);
        **set = dcl_design_script_names(check->design, check->work, holds);
    }
    return *set;
}

/* A script that lacks its brackets is reported where it stands. */
static bool is_other_key(dcl_check *check, dcl_text name)
{
    dcl_table **keys = &name_check_of(check)->other_keys;
    if (!*keys) {
        *keys = DCL_NEW(check->work, dcl_table, 1);
        const dcl_database *database = dcl_design_trusted(check->design, DCL_KIND_SPECIAL_ABILITY);
        for (uint32_t i = 0; i < database->fields.count; i++) {
            const dcl_field *field = &database->fields.items[i];
            if (field->key > DCL_ENTRY_SCRIPT && !dcl_field_is_inert(field) &&
                dcl_reads_as_script(dcl_field_value(field)))
                dcl_table_add(check->work, *keys,
                              dcl_entry_bare_key(dcl_field_entry_key(database, field)), i);
        }
    }
    return dcl_table_has(*keys, name);
}

/* A skill needs no `Skill` line if something adds to it or takes from it, and something reads it.
 */
static bool works_without_base(dcl_check *check, const dcl_script_name_set *skills, dcl_text name)
{
    bool is_read = dcl_is_used_as(check, name, DCL_TEXT_SKILL_READ) ||
                   dcl_engine_skill_index(name) < DCL_ENGINE_SKILL_COUNT;
    return is_read && (dcl_table_has(&skills->shifted, name) ||
                       dcl_is_used_as(check, name, DCL_TEXT_SKILL_SHIFTED));
}

static void check_other_name(dcl_check *check, dcl_holds holds, const literal *name)
{
    enum { COST_OF_A_NAME = 16 };
    const dcl_script_name_set *set = set_of(check, holds);
    if (dcl_table_has(&set->names.table, name->text) ||
        (holds == DCL_HOLDS_SKILL && works_without_base(check, set, name->text)))
        return;
    if (set->lacking) {
        dcl_skip(check, DCL_RULE_SCRIPT_UNKNOWN_NAME, set->lacking);
        return;
    }
    if (holds == DCL_HOLDS_SCRIPT && is_other_key(check, name->text))
        return;
    const dcl_text_list *names = &set->names.list;
    bool can_search = dcl_script_check_spend(check, names->count * (size_t)COST_OF_A_NAME);
    report(
        check, name,
        no_such(check, holds, name,
                holds == DCL_HOLDS_SCRIPT ? "this call runs nothing" : "this call finds nothing"),
        dcl_near_name(name->text, names, can_search ? names->count : 0),
        holds == DCL_HOLDS_SKILL ? "use the name in a `Skill` line of a baseclass or a race"
        : holds == DCL_HOLDS_SCRIPT
            ? "use the name between the `[ ]` of a special ability's script"
            : "use the name between the `< >` of a special ability's table");
}

static dcl_text near_tag(dcl_check *check, const dcl_placements *all, dcl_text name)
{
    const dcl_database *defined = dcl_design_trusted(check->design, DCL_KIND_SPECIAL_ABILITY);
    uint32_t defined_count = defined ? defined->records.count : 0;
    if (!dcl_script_check_spend(check, all->abilities.count + (size_t)defined_count))
        return DCL_TEXT("");
    for (uint32_t i = 0; i < all->abilities.count; i++)
        if (all->abilities.items[i].on && dcl_is_one_slip_apart(name, all->abilities.items[i].name))
            return all->abilities.items[i].name;
    for (uint32_t i = 0; i < defined_count; i++)
        if (dcl_is_one_slip_apart(name, defined->records.items[i].name))
            return defined->records.items[i].name;
    return DCL_TEXT("");
}

/* A tag need not be defined, and may be meant for records to come. So only a slip is suspect. */
static void check_tag(dcl_check *check, const literal *name)
{
    dcl_presence presence = dcl_design_look_up(check->design, DCL_KIND_SPECIAL_ABILITY, name->text);
    dcl_table *lone = &name_check_of(check)->lone_tags;
    if (presence == DCL_FOUND || dcl_table_has(lone, name->text))
        return;
    const dcl_placements *all = dcl_placements_for(check, DCL_RULE_SCRIPT_UNKNOWN_NAME);
    if (!all || dcl_placement_of(all, name->text) || dcl_openings_cover(all, name->text, 1))
        return;
    if (presence == DCL_UNKNOWN) {
        dcl_skip(check, DCL_RULE_SCRIPT_UNKNOWN_NAME, DCL_KIND_SPECIAL_ABILITY);
        return;
    }
    dcl_text meant = near_tag(check, all, name->text);
    if (meant.length == 0) {
        dcl_table_add(check->work, lone, name->text, 0);
        return;
    }
    dcl_hint hint = {DCL_HINT_NEAR, meant, .slips = dcl_near_distance(name->text, meant)};
    const char *blame =
        dcl_blame_definition(check, DCL_KIND_SPECIAL_ABILITY, name->text, hint).advice;
    report(check, name,
           dcl_phrase(check,
                      "nothing has a special ability named `%s`, so this call never finds it",
                      dcl_show(check, name->text)),
           blame ? DCL_TEXT("") : meant, blame);
}

void dcl_judge_name(dcl_judging *j, const dcl_note *note)
{
    dcl_holds holds = (dcl_holds)note->what;
    literal name = {j, dcl_summary_text(j->summary, note->text), note->place};
    if (holds == DCL_HOLDS_TAG)
        check_tag(j->check, &name);
    else if (!dcl_holds_kind(holds))
        check_other_name(j->check, holds, &name);
    else if (holds != DCL_HOLDS_NEW_TAG)
        check_record_name(j->check, holds, &name, dcl_word_function(note->word));
}
