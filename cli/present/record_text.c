/* `dclint show`: one file's records as the game will have them, for a person. */
#include "present/present.h"

#include <ctype.h>

#include "present/layout.h"
#include "report/report.h"

static void print_bonus(encoding *code_page, const dcl_bonus *bonus)
{
    print_text(code_page, "for each level of ", bonus->baseclass, "");
    print_text(code_page, ", by ", bonus->ability, ":\n");
    for (unsigned first = 0, last = 0; first < bonus->defined; first = ++last) {
        while (last + 1 < bonus->defined && bonus->values[last + 1] == bonus->values[first])
            last++;
        char *scores =
            last > first ? format("%u-%u", first + 1, last + 1) : format("%u", first + 1);
        printf(bonus->values[first] ? "%23sscore %-6s%+3d\n" : "%23sscore %-6s%3d\n", "", scores,
               bonus->values[first]);
        free(scores);
    }
    if (bonus->defined < DCL_SCORE_COUNT)
        printf("%23sscores from %d up: stray numbers, because the line has an error\n", "",
               bonus->defined + 1);
}

static void print_strength(encoding *code_page, const dcl_record *class)
{
    dcl_text dice = dcl_class_strength_dice(class);
    const dcl_range *range = dcl_class_strength_range(class);
    print_label("Strength bonus", 0);
    print_text(code_page, "", dice, "");
    if (dice.length == 0)
        puts("none");
    else if (!range)
        puts(" (no fixed range: it depends on the character, or is not valid dice)");
    else if (range->min == range->max)
        printf(" (always %d)\n", (int)range->min);
    else
        printf(" (%s%d to %d)\n", range->exact ? "" : "within ", (int)range->min, (int)range->max);
}

static void print_class(encoding *code_page, const dcl_record *class)
{
    print_label("Baseclasses", 0);
    const dcl_text *baseclass = NULL;
    for (size_t i = 0; (baseclass = dcl_class_baseclass(class, i)); i++)
        print_text(code_page, i ? ", " : "", *baseclass, "");
    puts(dcl_class_baseclass(class, 0) ? "" : "none");

    dcl_text hit_dice = dcl_class_hit_dice_baseclass(class);
    print_label("Hit dice from", 0);
    print_text(code_page, "", hit_dice, hit_dice.length ? "\n" : "nothing (0 hit dice)\n");
    print_strength(code_page, class);

    const dcl_bonus *bonus = NULL;
    for (size_t i = 0; (bonus = dcl_class_bonus(class, i)); i++) {
        print_label("Extra hit points", i);
        print_bonus(code_page, bonus);
    }
    const dcl_equipment *item = NULL;
    for (size_t i = 0; (item = dcl_class_equipment(class, i)); i++) {
        print_label("Starts with", i);
        if (item->quantity != 0 && item->quantity != 1)
            printf("%d x ", (int)item->quantity);
        print_text(code_page, "", item->item, "\n");
    }
    const dcl_special_ability *special = NULL;
    for (size_t i = 0; (special = dcl_class_special_ability(class, i)); i++) {
        print_label("Special abilities", i);
        print_text(code_page, "", special->name, "");
        print_text(code_page, special->parameter.length ? " = " : "", special->parameter, "\n");
    }
}

/* Whether the lines of this key are better seen in what follows them. */
static bool is_summed_up(dcl_text key)
{
    static const char *const keys[] = {
        "name",  "AbilityRequirement", "Allowed Alignment", "ExpLevel", "HitDice",
        "THAC0", "Base Spell Levels"};
    for (size_t i = 0; i < COUNT(keys); i++)
        if (dcl_text_equal(key, dcl_text_of(keys[i])))
            return true;
    return false;
}

/* A script goes on over several lines, each after a dash as in the file. */
static void print_value(encoding *code_page, dcl_text value)
{
    size_t start = 0;
    for (size_t i = 0; i + 1 < value.length; i++) {
        if (value.bytes[i] == '\r' && value.bytes[i + 1] == '\n') {
            print_text(code_page, "", (dcl_text){value.bytes + start, i - start}, "\n  -");
            start = i + 2;
        }
    }
    print_text(code_page, "", start ? (dcl_text){value.bytes + start, value.length - start} : value,
               "\n");
}

static void print_fields(encoding *code_page, const dcl_record *record, bool is_in_play)
{
    const dcl_field_info *field = NULL;
    for (size_t i = 0; (field = dcl_record_field(record, i)); i++) {
        if (is_in_play && is_summed_up(field->key))
            continue;
        print_text(code_page, "  ", field->key, " = ");
        print_value(code_page, field->value);
    }
    if (is_in_play)
        putchar('\n');
}

/* `sheet` may be NULL. */
static void print_record(const in_play *design, const dcl_record *record, const dcl_sheet *sheet)
{
    encoding *code_page = design->code_page;
    dcl_location place = dcl_record_location(record);
    print_text(code_page, "", dcl_record_name(record), "");
    if (design->folder)
        printf_safely(stdout, " (%s, line %u)", dcl_document_source(place.document)->name,
                      (unsigned)line_of(place));
    else if (design->file->role != DCL_ROLE_SAVED)
        printf(" (line %u)", (unsigned)line_of(place));
    putchar('\n');
    if (!place.document)
        return;
    if (design->file->kind != DCL_KIND_SPECIAL_ABILITY) {
        print_label("Players see", 0);
        print_text(code_page, "", dcl_record_shown_name(record), "\n");
    }

    size_t position = in_play_find(design, record);
    bool is_in_play = position != SIZE_MAX;
    if (design->file->kind == DCL_KIND_CLASS)
        print_class(code_page, record);
    else
        print_fields(code_page, record, is_in_play);
    if (is_in_play && design->file->kind == DCL_KIND_CLASS)
        print_class_in_play(design, position);
    else if (is_in_play && design->file->kind == DCL_KIND_RACE)
        print_race_in_play(design, position);
    else if (is_in_play)
        print_baseclass_in_play(design, position);
    if (sheet)
        print_sheet(code_page, sheet);
    putchar('\n');
}

/* So that `fighter/thief` finds `Fighter / Thief`, which needs quotes in a shell. */
static bool is_typed_for(const char *typed, const char *name)
{
    for (;; typed++, name++) {
        typed += strspn(typed, " ");
        name += strspn(name, " ");
        if (!*typed || tolower((unsigned char)*typed) != tolower((unsigned char)*name))
            return *typed == *name;
    }
}

/* The record of that very name, or else the last that is typed so. It complains if there is none.
 */
static const dcl_record *find_wanted(const in_play *design, const char *wanted)
{
    char *name = encoding_encode_string(design->code_page, wanted);
    const dcl_record *record = NULL, *found = NULL;
    bool is_exact = false;
    for (size_t i = 0; name && !is_exact && (record = dcl_result_record(design->records, i)); i++) {
        char *own = copy_bytes(dcl_record_name(record).bytes, dcl_record_name(record).length);
        if (dcl_record_is_stored(record) && is_typed_for(name, own)) {
            found = record;
            is_exact = strcmp(name, own) == 0;
        }
        free(own);
    }
    free(name);
    if (!found)
        complain("%s has no %s named `%s`; leave the name out to see them all",
                 design->folder ? design->folder : design->file->name,
                 dcl_kind_describe(design->file->kind)->noun, wanted);
    return found;
}

/* Records and sheets are both in file order, but a fragment has only some of the records. */
static const dcl_sheet *next_sheet(const dcl_sheets *all, size_t *next, const dcl_record *record)
{
    while (*next < all->sheet_count)
        if (dcl_text_equal(all->sheets[(*next)++]->name, dcl_record_name(record)))
            return all->sheets[*next - 1];
    return NULL;
}

static void print_outcome(const in_play *design, size_t shown)
{
    dcl_import import = dcl_result_import(design->records);
    if (shown == 0)
        printf("The editor imports no %s from this file.\n",
               dcl_kind_describe(design->file->kind)->noun);
    if (import != DCL_IMPORT_OK)
        puts(import == DCL_IMPORT_ERRORS
                 ? "The editor imports this file with errors. Run dclint on it to see them."
                 : "The editor refuses this file because of its first line. Run dclint on it to "
                   "see why.");
}

/* `only` may be NULL. */
static void print_wanted(const in_play *design, const dcl_record *only, const dcl_sheets *sheets,
                         bool as_json)
{
    if (as_json)
        printf("{\"kind\": \"%s\", \"sheets\": [", dcl_kind_describe(design->file->kind)->id);
    size_t shown = 0, next = 0;
    const dcl_record *record = NULL;
    for (size_t i = 0; (record = dcl_result_record(design->records, i)); i++) {
        if (only ? record != only : !dcl_record_is_stored(record))
            continue;
        const dcl_sheet *sheet = next_sheet(sheets, &next, record);
        if (!as_json)
            print_record(design, record, sheet);
        else if (sheet)
            print_json_element(sheet_json(design->code_page, sheet), shown);
        shown += sheet || !as_json;
    }
    if (as_json)
        puts("\n]}");
    else
        print_outcome(design, shown);
}

bool print_records(encoding *code_page, dcl_linter *linter, const dcl_document *document,
                   const char *folder, const char *wanted, bool as_json)
{
    in_play design;
    const dcl_record *only = NULL;
    dcl_result *sheets = NULL;
    bool is_shown = in_play_open(&design, code_page, linter, document, folder) &&
                    (!wanted || (only = find_wanted(&design, wanted)));
    dcl_text name = only ? dcl_record_name(only) : DCL_TEXT("");
    is_shown =
        is_shown && (dcl_linter_sheets(linter, document, only ? &name : NULL, &sheets) == DCL_OK ||
                     in_play_complain(code_page, linter));
    if (is_shown)
        print_wanted(&design, only, dcl_result_sheets(sheets), as_json);
    dcl_result_free(sheets);
    in_play_close(&design);
    return is_shown;
}
