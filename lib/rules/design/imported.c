/* A text that has drifted from its .dat file. */
#include "rules/design/design.h"

#include "binary/export.h"
#include "binary/loading.h"
#include "findings/fingerprint.h"
#include "rules/report.h"

/* Names that one side lacks. */
typedef struct {
    unsigned count;
    dcl_text first;
} extras;

/* A record of the text, and the place of its namesake in the .dat file. */
typedef struct {
    const dcl_file_record *record;
    uint32_t saved;
} pair;

typedef struct {
    dcl_check *check;
    const dcl_document *saved, *items;
    dcl_importer *importer;
    dcl_stored_record in_saved_record; /* the one being compared */
    dcl_table by_decayed_name;
    bool *is_paired; /* for each saved record */
    extras in_text, in_saved;
    const dcl_file_record *first_unsaved; /* by its exact name */
    DCL_VECTOR(pair) differing;

    /* The marks of the editor's export. The .dat file may have the first as well. */
    bool has_false_bonus, adds_false_bonus, has_lost_zeros, has_doubled_prefix;

    bool text_has_equipment, saved_has_equipment;
    const char *advice; /* the same for every finding */
} drift;

static void add_extra(extras *found, dcl_text name)
{
    if (found->count++ == 0)
        found->first = name;
}

static uint32_t find_namesake(drift *d, const dcl_file_record *record)
{
    const dcl_name_set *names = &d->saved->saved;
    uint32_t index = dcl_table_get(&names->table, record->name);
    if (index == DCL_NONE && !d->first_unsaved)
        d->first_unsaved = record;
    if (index != DCL_NONE || d->saved->source.kind != DCL_KIND_SPECIAL_ABILITY)
        return index;

    dcl_arena *work = d->check->work;
    if (d->by_decayed_name.count == 0)
        for (uint32_t i = 0; i < names->list.count; i++)
            dcl_table_add(work, &d->by_decayed_name, dcl_name_decayed(work, names->list.items[i]),
                          i);
    return dcl_table_get(&d->by_decayed_name, dcl_name_decayed(work, record->name));
}

static unsigned count_false_bonuses(const dcl_stored_record *class)
{
    unsigned count = 0;
    DCL_EACH_VALUE (bonus, dcl_stored_values(class, DCL_USE_BONUS))
        count += dcl_text_equal(bonus->words[1], class->name) && dcl_value_is_zero_from(bonus, 0);
    return count;
}

/*
 * The import rejects an item's spell, or a spell's effect, over a name that it cannot find. If the
 * .dat file has the line all the same, that name was there at the time.
 */
static bool is_imported(void *context, const dcl_field *field)
{
    const drift *d = context;
    dcl_check *check = d->check;
    if ((field->use != DCL_USE_ITEM_SPELL && field->use != DCL_USE_EFFECT) || field->rejected)
        return true;
    const dcl_key *key = dcl_field_key(check->database, field);
    dcl_text value = dcl_field_value(field);
    if (field->use == DCL_USE_ITEM_SPELL) {
        const dcl_document *spells = check->design->files[DCL_KIND_SPELL].saved;
        dcl_text spell = dcl_text_unquote(value);
        return !spells || dcl_key_means_none(key, value) ||
               dcl_table_has(&spells->saved.table, spell) ||
               dcl_text_equal(spell, dcl_stored_word(&d->in_saved_record, DCL_USE_ITEM_SPELL));
    }
    if (!dcl_design_rejects(check->design, check->scratch, check->database, field))
        return true;
    dcl_text dice = dcl_text_squeeze(check->scratch, dcl_dice_text_of(key, value));
    DCL_EACH_VALUE (effect, dcl_stored_values(&d->in_saved_record, DCL_USE_EFFECT))
        if (dcl_dice_grow_into(dice, effect->words[1]))
            return true;
    return false;
}

/* The result lives in `scratch`. */
static dcl_mismatch compare(drift *d, pair both)
{
    dcl_arena *scratch = d->check->scratch;
    bool is_class = d->saved->source.kind == DCL_KIND_CLASS;
    if (both.saved != DCL_NONE)
        d->in_saved_record = dcl_saved_record(scratch, d->saved, both.saved);
    else if (!is_class)
        return (dcl_mismatch){0};
    dcl_stored_record in_text = dcl_import_record(scratch, d->importer, both.record);

    unsigned false_bonuses = is_class ? count_false_bonuses(&in_text) : 0;
    d->has_false_bonus |= false_bonuses > 0;
    d->adds_false_bonus |=
        false_bonuses > 0 &&
        (both.saved == DCL_NONE || false_bonuses > count_false_bonuses(&d->in_saved_record));
    if (both.saved == DCL_NONE)
        return (dcl_mismatch){0};
    d->saved_has_equipment |=
        is_class && dcl_stored_values(&d->in_saved_record, DCL_USE_EQUIPMENT).count > 0;
    dcl_mismatch found = dcl_saved_mismatch(scratch, &d->saved->contents->layout, d->items,
                                            &in_text, &d->in_saved_record);
    d->text_has_equipment |= is_class && dcl_stored_values(&in_text, DCL_USE_EQUIPMENT).count > 0;
    d->has_lost_zeros |= found.has_lost_zeros;
    d->has_doubled_prefix |= found.has_doubled_prefix;
    return found;
}

static void visit(drift *d, const dcl_file_record *record)
{
    pair both = {record, find_namesake(d, record)};
    if (both.saved == DCL_NONE)
        add_extra(&d->in_text, record->name);
    else
        d->is_paired[both.saved] = true;
    if (compare(d, both).is_there)
        DCL_PUSH(d->check->work, d->differing, both);
    dcl_arena_reset(d->check->scratch);
}

static void measure(drift *d)
{
    const dcl_database *database = d->check->database;
    DCL_EACH_RECORD (record, database)
        if (record->fate == DCL_FATE_STORED && dcl_is_name_in_game(record->name))
            visit(d, record);
    const dcl_text_list *names = &d->saved->saved.list;
    for (uint32_t i = 0; i < names->count; i++) {
        if (d->is_paired[i] || !dcl_is_name_in_game(names->items[i]))
            continue;
        if (!dcl_saved_is_added_by_loading(d->check->scratch, d->saved, i))
            add_extra(&d->in_saved, names->items[i]);
        dcl_arena_reset(d->check->scratch);
    }
}

static const char *saved_name(const drift *d)
{
    return dcl_phrase(d->check, "%s.dat", dcl_kind_describe(d->saved->source.kind)->stem);
}

/* What the editor's export has done to the text and not yet to the .dat file, or NULL. */
static const char *new_harm(const drift *d)
{
    return d->adds_false_bonus     ? "adds a false bonus to every class"
           : d->has_lost_zeros     ? "drops the zeros that end a list"
           : d->has_doubled_prefix ? "changes the names of races and classes in dice"
                                   : NULL;
}

static bool has_lost_equipment(const drift *d)
{
    return d->text_has_equipment && !d->saved_has_equipment;
}

/* The character databases have no dialogs. */
static const char *warn_of_reset(const drift *d)
{
    dcl_check *check = d->check;
    if (d->saved->source.kind < DCL_KIND_ITEM)
        return "";
    dcl_export made = dcl_saved_export(check->work, d->saved);
    unsigned count = made.inexact.count;
    if (count == 0)
        return "";
    return dcl_phrase(check, ", though that resets what only a dialog can set (in `%s`, %s%s)",
                      dcl_show(check, made.inexact.items[0]), made.first_loss,
                      count > 1 ? dcl_phrase(check, "; %u records have such values", count) : "");
}

#define EXPORT_AGAIN "move this text out of the folder and run `dclint export FOLDER`"

/* Nothing tells which side is the newer. */
static const char *advise(const drift *d)
{
    if (new_harm(d))
        return dcl_phrase(
            d->check,
            "this text looks spoilt by the editor's export, which %s, so " EXPORT_AGAIN
            ", then copy any changes of yours into the new text",
            new_harm(d));
    /* An exact export would have them as well, so that is no way out. */
    if (d->has_false_bonus)
        return "both have the false bonuses that the editor's export adds, so first delete those "
               "lines from the text (see `bonus-ability`)";
    return dcl_phrase(
        d->check,
        "if the text is the newer, import it in the editor and save%s; if not, " EXPORT_AGAIN "%s",
        warn_of_reset(d), has_lost_equipment(d) ? ", then copy the starting equipment across" : "");
}

static const char *describe_extras(dcl_check *check, extras found, const char *name,
                                   const char *where)
{
    if (found.count == 0)
        return "";
    return found.count == 1
               ? dcl_phrase(check, "`%s` is only in %s", name, where)
               : dcl_phrase(check, "`%s` and %u more are only in %s", name, found.count - 1, where);
}

#define ONLY_SAVED_COUNTS ", and the game reads only the .dat file\n"

static void report_names(const drift *d)
{
    dcl_check *check = d->check;
    const dcl_database *database = check->database;
    dcl_location place = dcl_database_line(database, 0);
    if (d->in_text.count > 0)
        place =
            dcl_file_record_name_location(database, dcl_database_find(database, d->in_text.first));
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_NOT_IMPORTED, place, "%s%s%s" ONLY_SAVED_COUNTS "%s",
        describe_extras(check, d->in_text, DCL_OWN_NAME, "the text"),
        d->in_text.count && d->in_saved.count ? ", " : "",
        describe_extras(check, d->in_saved, dcl_show(check, d->in_saved.first), saved_name(d)),
        d->advice);

    /* Baselines know this finding by the first name that is not saved exactly, even a decayed one.
     */
    if (finding && d->first_unsaved) {
        uint32_t line = database->fields.items[d->first_unsaved->name_field].line;
        finding->fingerprint = dcl_fingerprint_line(
            &(dcl_finding){.rule = finding->rule, .record_name = d->first_unsaved->name},
            dcl_location_text(dcl_database_line(database, line)));
    }
}

static void report_values(drift *d, pair both)
{
    dcl_check *check = d->check;
    dcl_difference first = compare(d, both).first;
    dcl_described_difference found =
        dcl_describe_difference(check, both.record, first, saved_name(d));
    bool is_emptied =
        has_lost_equipment(d) && first.before && first.before->key->use == DCL_USE_EQUIPMENT;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_NOT_IMPORTED, found.place,
        "in " DCL_OWN_RECORD ", %s%s" ONLY_SAVED_COUNTS "%s", found.words,
        is_emptied ? ", where no class has any, as the editor empties every class's starting "
                     "equipment when it opens a design"
                   : "",
        is_emptied && !new_harm(d)
            ? "import the classes again each time that you open the design, before you save it"
            : d->advice);
    if (finding && is_emptied)
        dcl_finding_set_cause(finding, DCL_TEXT("emptied equipment"));
    dcl_arena_reset(check->scratch);
}

void dcl_check_imported(dcl_check *check)
{
    const dcl_kind_files *files = check->design->files;
    drift d = {.check = check,
               .saved = files[check->database->kind].saved,
               .items = files[DCL_KIND_ITEM].saved};
    check->undecided[DCL_RULE_NOT_IMPORTED] = !d.saved;
    if (!d.saved || check->database == files[check->database->kind].exported ||
        !dcl_is_on(check, DCL_RULE_NOT_IMPORTED))
        return;

    d.is_paired = DCL_NEW(check->work, bool, d.saved->saved.list.count);
    d.importer = dcl_importer_new(check->work, check->database);
    if (dcl_kind_is_of_world(check->database->kind))
        dcl_importer_ask(d.importer, is_imported, &d);
    measure(&d);
    if (d.in_text.count + d.in_saved.count + d.differing.count > 0)
        d.advice = dcl_arena_copy(check->work, dcl_text_of(advise(&d))).bytes;
    if (d.in_text.count > 0 || d.in_saved.count > 0)
        report_names(&d);
    for (uint32_t i = 0; i < d.differing.count; i++)
        report_values(&d, d.differing.items[i]);
}
