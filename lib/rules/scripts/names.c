/* The rule `script-unknown-name`. */
#include "rules/scripts/scripts.h"

#include "syntax/entry.h"

typedef struct {
    dcl_text text;
    dcl_location place;
    dcl_script_source source;
    const dcl_database *database;
} literal;

typedef struct dcl_name_check {
    dcl_script_name_set *sets[DCL_HOLDS_TABLE + 1];
    dcl_table *other_keys;          /* of the entries that are no scripts */
    DCL_VECTOR(literal) unreliable; /* tags that are neither defined nor, so far, attached */
    dcl_name_set *tags; /* the list has those in use; the table, those that need no second look */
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
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_SCRIPT_UNKNOWN_NAME, name->place, "%s\n%s", problem, advice);
    if (meant.length > 0 && !dcl_text_has(meant, '\n') && !dcl_text_has(meant, '\r') &&
        !dcl_script_string_obstacle(&name->source, meant))
        dcl_offer(check, finding, DCL_UNSAFE,
                  dcl_phrase(check, "write `%s`", dcl_show(check, meant)), name->place,
                  dcl_script_string_spelling(check->scratch, &name->source, meant));
}

static const char *no_such(dcl_check *check, dcl_holds holds, const literal *name,
                           const char *consequence)
{
    return dcl_phrase(check, "there is no %s named `%s`, so %s", dcl_holds_noun(holds),
                      dcl_show(check, name->text), consequence);
}

static void check_record_name(dcl_check *check, dcl_holds holds, const literal *name,
                              const char *consequence)
{
    dcl_kind kind = dcl_holds_kind(holds);
    dcl_presence presence = dcl_design_look_up(check->design, kind, name->text);
    if (presence == DCL_UNKNOWN)
        dcl_skip(check, DCL_RULE_SCRIPT_UNKNOWN_NAME, kind);
    if (presence != DCL_MISSING)
        return;
    dcl_hint hint = dcl_design_hint(check->design, kind, name->text, &check->suggestion_budget);
    /* The finding on that record names the cause. */
    if (hint.type == DCL_HINT_DROPPED && dcl_location_is_reported(hint.dropped))
        return;
    bool is_slip = hint.type >= DCL_HINT_QUOTES && hint.type <= DCL_HINT_NEAR;
    report(check, name, no_such(check, holds, name, consequence),
           is_slip ? hint.name : DCL_TEXT(""),
           dcl_phrase(check, "write the exact `name` of one in the %s database, or add it there",
                      dcl_holds_noun(holds)));
}

static const dcl_script_name_set *set_of(dcl_check *check, dcl_holds holds)
{
    if (holds == DCL_HOLDS_SCRIPT)
        return &dcl_survey_of(check)->scripts;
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

static void check_other_name(dcl_check *check, dcl_holds holds, const literal *name)
{
    enum { COST_OF_A_NAME = 16 };
    const dcl_script_name_set *set = set_of(check, holds);
    if (dcl_table_has(&set->names.table, name->text))
        return;
    if (set->lacking) {
        dcl_skip(check, DCL_RULE_SCRIPT_UNKNOWN_NAME, set->lacking);
        return;
    }
    if (holds == DCL_HOLDS_SCRIPT && is_other_key(check, name->text))
        return;
    const dcl_text_list *names = &set->names.list;
    dcl_nearest nearest = DCL_NEAREST(name->text);
    if (dcl_script_check_spend(check, names->count * (size_t)COST_OF_A_NAME))
        for (uint32_t i = 0; i < names->count; i++)
            dcl_nearest_offer_name(&nearest, names->items[i], i);
    report(
        check, name,
        no_such(check, holds, name,
                holds == DCL_HOLDS_SCRIPT ? "this call runs nothing" : "this call finds nothing"),
        nearest.index == DCL_NONE ? DCL_TEXT("") : names->items[nearest.index],
        holds == DCL_HOLDS_SKILL ? "use the name in a `Skill` line of a baseclass or a race"
        : holds == DCL_HOLDS_SCRIPT
            ? "use the name between the `[ ]` of a special ability's script"
            : "use the name between the `< >` of a special ability's table");
}

static void defer_tag(dcl_check *check, literal name)
{
    if (dcl_table_has(&dcl_survey_of(check)->attached.table, name.text))
        return;
    dcl_presence presence = dcl_design_look_up(check->design, DCL_KIND_SPECIAL_ABILITY, name.text);
    if (presence == DCL_UNKNOWN)
        dcl_skip(check, DCL_RULE_SCRIPT_UNKNOWN_NAME, DCL_KIND_SPECIAL_ABILITY);
    if (presence != DCL_MISSING)
        return;
    name.text = dcl_arena_copy(check->work, name.text);
    dcl_name_check *names = name_check_of(check);
    DCL_PUSH(check->work, names->unreliable, name);
}

static literal literal_at(const dcl_script_reading *reading, uint32_t token)
{
    return (literal){dcl_script_string(reading->check->scratch, reading->script, token),
                     dcl_script_string_place(reading->script, token), reading->script->source,
                     reading->check->database};
}

static void check_comparison(const dcl_script_reading *reading, uint32_t call, uint32_t other)
{
    const dcl_function *function = dcl_reading_function(reading, call);
    const dcl_node *text = dcl_reading_node(reading, other);
    if (!function || !dcl_holds_kind(function->result) || text->type != DCL_NODE_STRING)
        return;
    literal name = literal_at(reading, text->token);
    if (name.text.length > 0)
        check_record_name(reading->check, function->result, &name,
                          dcl_phrase(reading->check, "`%s` never gives it", function->name));
}

void dcl_check_script_names(const dcl_script_reading *reading, const dcl_script_name_list *names)
{
    dcl_check *check = reading->check;
    if (!dcl_is_on(check, DCL_RULE_SCRIPT_UNKNOWN_NAME))
        return;
    for (uint32_t i = 0; i < names->count; i++) {
        dcl_holds holds = names->items[i].holds;
        if (!names->items[i].is_literal || holds == DCL_HOLDS_NEW_TAG)
            continue;
        literal name = literal_at(reading, names->items[i].token);
        if (name.text.length == 0)
            continue;
        if (holds == DCL_HOLDS_TAG)
            defer_tag(check, name);
        else if (dcl_holds_kind(holds))
            check_record_name(check, holds, &name, "this call finds nothing");
        else
            check_other_name(check, holds, &name);
    }
    for (uint32_t node = 0; node < reading->parse->nodes.count; node++) {
        if (dcl_reading_node(reading, node)->type != DCL_NODE_BINARY ||
            !dcl_reading_compares_texts(reading, node))
            continue;
        uint32_t left = dcl_node_left(reading->parse, node);
        check_comparison(reading, left, node - 1);
        check_comparison(reading, node - 1, left);
    }
}

/* NULL if a database that may attach more is at hand only as a .dat file. */
static dcl_name_set *collect_tags(dcl_check *check)
{
    dcl_name_set *tags = DCL_NEW(check->work, dcl_name_set, 1);
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        const dcl_database *database = dcl_design_trusted(check->design, kind);
        if (!database && check->design->files[kind].saved) {
            dcl_skip(check, DCL_RULE_SCRIPT_UNKNOWN_NAME, kind);
            return NULL;
        }
        for (uint32_t i = 0; database && i < database->references.count; i++)
            if (database->references.items[i].kind == DCL_KIND_SPECIAL_ABILITY)
                dcl_name_set_add(check->work, tags,
                                 dcl_reference_text(database, &database->references.items[i]));
        for (uint32_t i = 0;
             database && kind == DCL_KIND_SPECIAL_ABILITY && i < database->records.count; i++)
            DCL_PUSH(check->work, tags->list, database->records.items[i].name);
    }
    return tags;
}

static dcl_text near_tag(dcl_check *check, const dcl_text_list *tags, dcl_text name)
{
    if (dcl_script_check_spend(check, tags->count))
        for (uint32_t i = 0; i < tags->count; i++)
            if (dcl_is_one_slip_apart(name, tags->items[i]))
                return tags->items[i];
    return DCL_TEXT("");
}

/* A tag need not be defined, and a level's events can attach any. So only a slip is suspect. */
static void check_tag(dcl_check *check, dcl_name_set *tags, const literal *name)
{
    const dcl_survey *survey = dcl_survey_complete(check);
    if (dcl_table_has(&survey->attached.table, name->text) ||
        dcl_openings_cover(&survey->attached_openings, name->text))
        return;
    dcl_text meant = near_tag(check, &survey->attached.list, name->text);
    if (meant.length == 0)
        meant = near_tag(check, &tags->list, name->text);
    if (meant.length == 0)
        dcl_table_add(check->work, &tags->table, name->text, 0);
    else
        report(check, name,
               dcl_phrase(check,
                          "nothing has a special ability named `%s`, so this call never finds it",
                          dcl_show(check, name->text)),
               meant, NULL);
}

/*
 * To judge a spell's tags now, the special abilities' scripts would be read twice. So they wait for
 * those, unless a comment among the spells must learn whether it suppresses anything.
 */
static bool may_wait(dcl_check *check)
{
    return check->database->kind == DCL_KIND_SPELL && check->database->directives.count == 0 &&
           dcl_design_reports_on(check->design, DCL_KIND_SPECIAL_ABILITY) &&
           dcl_design_database(check->design, DCL_KIND_SPECIAL_ABILITY)->is_legible;
}

void dcl_check_deferred_tags(dcl_check *check)
{
    dcl_name_check *names = name_check_of(check);
    if (names->unreliable.count == 0 || may_wait(check))
        return;
    if (!names->tags)
        names->tags = collect_tags(check);
    const dcl_database *current = check->database;
    for (uint32_t i = 0; names->tags && i < names->unreliable.count; i++) {
        const literal *name = &names->unreliable.items[i];
        check->database = name->database;
        if (!dcl_table_has(&names->tags->table, name->text))
            check_tag(check, names->tags, name);
        dcl_arena_reset(check->scratch);
    }
    check->database = current;
    names->unreliable.count = 0;
}
