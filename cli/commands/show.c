/* `dclint show FILE [CLASS]`: the records as the game will have them, for a person. */
#include "commands/commands.h"
#include "commands/records.h"
#include "games.h"

static void print_text(encoding *page, const char *before, dcl_text text, const char *after)
{
    fputs(before, stdout);
    encoding_print(page, text);
    fputs(after, stdout);
}

static void print_label(const char *label, size_t index)
{
    printf("  %-19s", index == 0 ? label : "");
}

static void print_bonus(encoding *page, const dcl_bonus *bonus)
{
    print_text(page, "for each level of ", bonus->baseclass, "");
    print_text(page, ", by ", bonus->ability, ":\n");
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

static void print_strength(encoding *page, const dcl_record *class)
{
    dcl_text dice = dcl_class_strength_dice(class);
    const dcl_range *range = dcl_class_strength_range(class);
    print_label("Strength bonus", 0);
    print_text(page, "", dice, "");
    if (dice.length == 0)
        puts("none");
    else if (!range)
        puts(" (no fixed range: it depends on the character, or is not valid dice)");
    else if (range->min == range->max)
        printf(" (always %d)\n", (int)range->min);
    else
        printf(" (%s%d to %d)\n", range->exact ? "" : "within ", (int)range->min, (int)range->max);
}

static void print_class(encoding *page, const dcl_record *class)
{
    print_label("Baseclasses", 0);
    const dcl_text *baseclass = NULL;
    for (size_t i = 0; (baseclass = dcl_class_baseclass(class, i)); i++)
        print_text(page, i ? ", " : "", *baseclass, "");
    puts(dcl_class_baseclass(class, 0) ? "" : "none");

    dcl_text hit_dice = dcl_class_hit_dice_baseclass(class);
    print_label("Hit dice from", 0);
    print_text(page, "", hit_dice, hit_dice.length ? "\n" : "nothing (0 hit dice)\n");
    print_strength(page, class);

    const dcl_bonus *bonus = NULL;
    for (size_t i = 0; (bonus = dcl_class_bonus(class, i)); i++) {
        print_label("Extra hit points", i);
        print_bonus(page, bonus);
    }
    const dcl_equipment *item = NULL;
    for (size_t i = 0; (item = dcl_class_equipment(class, i)); i++) {
        print_label("Starts with", i);
        if (item->quantity != 0 && item->quantity != 1)
            printf("%d x ", (int)item->quantity);
        print_text(page, "", item->item, "\n");
    }
    const dcl_special_ability *special = NULL;
    for (size_t i = 0; (special = dcl_class_special_ability(class, i)); i++) {
        print_label("Special abilities", i);
        print_text(page, "", special->name, "");
        print_text(page, special->parameter.length ? " = " : "", special->parameter, "\n");
    }
}

static void print_record(records *read, const dcl_record *record)
{
    encoding *page = &read->opened.page;
    print_text(page, "", dcl_record_name(record), "");
    if (read->file->role == DCL_ROLE_SAVED) {
        putchar('\n');
        return;
    }
    printf(" (line %u)\n", (unsigned)record_line(record));
    print_label("Players see", 0);
    print_text(page, "", dcl_record_shown_name(record), "\n");
    if (read->file->kind == DCL_KIND_CLASS) {
        print_class(page, record);
    } else {
        const dcl_field_info *field = NULL;
        for (size_t i = 0; (field = dcl_record_field(record, i)); i++) {
            print_text(page, "  ", field->key, " = ");
            print_text(page, "", field->value, "\n");
        }
    }
    putchar('\n');
}

static bool print_records(records *read, const char *wanted)
{
    char *name = wanted ? encoding_encode_string(&read->opened.page, wanted) : NULL;
    size_t shown = 0;
    const dcl_record *record = NULL, *in_other_case = NULL;
    for (size_t i = 0; (record = dcl_result_record(read->result, i)); i++) {
        char *own = copy_bytes(dcl_record_name(record).bytes, dcl_record_name(record).length);
        if (dcl_record_is_stored(record) && (!wanted || (name && strcmp(name, own) == 0))) {
            print_record(read, record);
            shown++;
        } else if (dcl_record_is_stored(record) && name && equal_any_case(name, own)) {
            in_other_case = record;
        }
        free(own);
    }
    free(name);

    const char *noun = dcl_kind_describe(read->file->kind)->noun;
    if (shown == 0 && in_other_case)
        print_record(read, in_other_case);
    else if (shown == 0 && wanted)
        return complain("%s stores no %s named `%s`; leave the name out to see them all",
                        read->file->path, noun, wanted);
    else if (shown == 0)
        printf("The editor stores no %s from this file.\n", noun);
    if (dcl_result_import(read->result) != DCL_IMPORT_OK)
        puts(dcl_result_import(read->result) == DCL_IMPORT_ERRORS
                 ? "The editor imports this file with errors. Run dclint on it to see them."
                 : "The editor refuses this file because of its first line. Run dclint on it to "
                   "see why.");
    return true;
}

int command_show(const options *chosen, char **words, size_t count)
{
    const char *wanted = count > 1 ? words[1] : NULL;
    if (game_kind_of_path(chosen, words[0]))
        return game_file_show(chosen, words[0], wanted) ? EXIT_CLEAN : EXIT_TROUBLE;
    records read;
    bool is_shown = records_open(&read, chosen, words[0]) && print_records(&read, wanted);
    records_close(&read);
    return is_shown ? EXIT_CLEAN : EXIT_TROUBLE;
}
