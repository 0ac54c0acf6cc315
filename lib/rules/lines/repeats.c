/* Two lines of one record that set the same thing. */
#include "rules/lines/lines.h"

#include "model/value.h"
#include "rules/report.h"
#include "rules/scripts/scripts.h"
#include "syntax/entry.h"
#include "syntax/line.h"

/* Whether the editor stores the same for both. `later` alone may be blank. */
static bool are_alike(dcl_arena *arena, const dcl_key *key, dcl_text earlier, dcl_text later)
{
    if (key->type == DCL_VALUE_MONEY) /* two equal amounts look as if they add up */
        return false;
    if (key->joins == DCL_USE_ENTRY)
        return dcl_text_equal(earlier, later);
    if (later.length == 0 && key->blank)
        later = dcl_text_of(key->blank);
    if (later.length == 0 && dcl_text_equal_any_case(earlier, DCL_TEXT("none")) &&
        dcl_key_means_none(key, earlier))
        return true;
    dcl_stored_value a, b;
    dcl_value_read(arena, key, earlier, &a);
    dcl_value_read(arena, key, later, &b);
    return key->type == DCL_VALUE_DICE ? dcl_text_equal_any_case(a.name, b.name)
                                       : dcl_value_equal(&a, &b);
}

static const char *outcome(dcl_check *check, const dcl_key *key, const dcl_field *later,
                           const char *old)
{
    if (key->flags & DCL_KEY_FIRST_WINS)
        return dcl_phrase(check, "the game ignores this line and uses `%s`", old);
    if (key->type == DCL_VALUE_MONEY)
        return dcl_phrase(check, "this amount replaces `%s` and is not added to it", old);
    if (later->length == 0 && key->blank)
        return dcl_phrase(check, "the editor takes this blank as `%s` and forgets `%s`", key->blank,
                          old);
    return dcl_phrase(check, "the editor keeps this %s and forgets " DCL_DETAIL("`%s`"),
                      later->length ? "value" : "blank", old);
}

static void report_repeat(dcl_check *check, const dcl_field *earlier, const dcl_field *field)
{
    const dcl_database *database = check->database;
    const dcl_key *key = dcl_field_key(database, field);
    if (are_alike(check->scratch, key, dcl_field_value(earlier), dcl_field_value(field)))
        return;
    dcl_location place = dcl_field_key_location(database, field);
    const char *old = dcl_show(check, dcl_field_value(earlier));
    dcl_finding *finding = NULL;
    if (key->use == DCL_USE_NAME)
        finding =
            dcl_report(check, DCL_RULE_REPEATED_KEY, place,
                       "this is a second `name` in one record, so the editor merges everything "
                       "under it and `%s` is lost\nif a new record starts here, put `\\(END)` and "
                       "`\\(BEGIN)` above this line",
                       old);
    else
        finding = dcl_report(
            check, DCL_RULE_REPEATED_KEY, place, DCL_DETAIL("`%s`") " is set again%s, so %s\n%s",
            dcl_show(check, dcl_location_text(place)),
            key->flags & DCL_KEY_ONE_EACH
                ? dcl_phrase(check, " for `%s`",
                             dcl_show(check, dcl_value_topic(key, dcl_field_value(field))))
                : "",
            outcome(check, key, field, old),
            key->type == DCL_VALUE_MONEY ? "write the total on one line"
                                         : "delete the line that you do not want");
    if (key->use == DCL_USE_NAME)
        dcl_finding_raise_impact(finding, DCL_IMPACT_LOSES);
    dcl_relate(finding, dcl_field_location(database, earlier), "the earlier value");
}

typedef struct {
    uint32_t by_row[DCL_MOST_KEYS];
    dcl_table by_text;
} settings;

/* The place of the line that so far counts for what this one sets. */
static uint32_t *find_setting(dcl_check *check, const dcl_field *field, settings *set)
{
    const dcl_database *database = check->database;
    const dcl_key *key = dcl_field_key(database, field);
    dcl_text text = {0};
    if (database->kind == DCL_KIND_SPECIAL_ABILITY) {
        text = dcl_entry_bare_key(dcl_location_text(dcl_field_key_location(database, field)));
    } else if (key->flags & DCL_KEY_ONE_EACH) {
        dcl_text term = dcl_value_topic(key, dcl_field_value(field));
        char *row_and_term = dcl_arena_raw(check->scratch, 1 + term.length, 1);
        row_and_term[0] = (char)field->key;
        memcpy(row_and_term + 1, term.bytes, term.length);
        text = (dcl_text){row_and_term, 1 + term.length};
    } else {
        return &set->by_row[dcl_key_main_row(database->table, field->key)];
    }
    return dcl_table_place(check->scratch, &set->by_text, text);
}

/* Whether the line leaves an earlier value as it is, or adds to it. */
static bool replaces_nothing(const dcl_database *database, const dcl_field *field)
{
    const dcl_key *key = &database->table->keys[dcl_key_main_row(database->table, field->key)];
    dcl_text value = dcl_field_value(field);
    if (key->type == DCL_VALUE_MONEY && dcl_money_adds_up(dcl_value_topic(key, value)))
        return true;
    return dcl_key_sets_nothing(key, value) ||
           (value.length == 0 && (key->use == DCL_USE_NAME || key->use == DCL_USE_SKILL));
}

static bool may_repeat(const dcl_database *database, const dcl_file_record *record,
                       const dcl_field *field)
{
    /* A class has a rule of its own for these, and help texts are lists of notes. */
    if (field->use == DCL_USE_SPECIAL_ABILITY &&
        (database->kind == DCL_KIND_CLASS || dcl_file_record_is_scaffolding(record)))
        return true;
    const dcl_key *key = dcl_field_key(database, field);
    return (key->flags & DCL_KEY_REPEATS) || (record->is_merged && field->use != DCL_USE_NAME);
}

void dcl_check_repeats(dcl_check *check, const dcl_file_record *record)
{
    const dcl_database *database = check->database;
    settings set;
    memset(set.by_row, 0xFF, database->table->count * sizeof set.by_row[0]);
    set.by_text = (dcl_table){0};
    DCL_EACH_FIELD (field, database, record) {
        /* What follows a damaged delimiter repeats only because of that. */
        if (dcl_field_is_broken(field) && record->is_merged &&
            dcl_line_meant_delimiter(dcl_field_value(field)) != DCL_LINE_CONTENT)
            return;
        if (dcl_field_is_broken(field) || may_repeat(database, record, field))
            continue;
        uint32_t *counting = find_setting(check, field, &set);
        const dcl_field *earlier =
            *counting == DCL_NONE ? NULL : &database->fields.items[*counting];
        if (earlier && replaces_nothing(database, field))
            continue;
        bool is_set = earlier && earlier->length > 0 && !replaces_nothing(database, earlier);
        if (is_set && !dcl_is_rest_of_script(check, record, field))
            report_repeat(check, earlier, field);
        if (!is_set || !(dcl_field_key(database, field)->flags & DCL_KEY_FIRST_WINS))
            *counting = (uint32_t)(field - database->fields.items);
    }
}
