/* `dclint uses KIND NAME [PATH]` and `dclint unused KIND [PATH]`. */
#include "base/place.h"
#include "commands/commands.h"
#include "host.h"
#include "present/present.h"
#include "json/answers.h"

static bool read_kind(const char *command, const char *word, dcl_kind *kind)
{
    *kind = dcl_kind_named(word);
    return *kind || complain("%s takes class, baseclass, race, ability, item, spell, monster or "
                             "special-ability first, not `%s`",
                             command, word);
}

static void print_use(const dcl_place_of_use *use)
{
    printf_safely(stdout, "  %s:%u: ", use->path, (unsigned)use->line);
    if (use->kind && use->record_name[0])
        printf_safely(stdout, "%s `%s`: ", dcl_kind_describe(use->kind)->noun, use->record_name);
    say(stdout, "%s", use->text);
}

static void print_usage(const dcl_usage *usage, const char *noun, const char *name)
{
    size_t certain = 0;
    while (certain < usage->use_count && usage->uses[certain]->is_certain)
        certain++;
    if (certain > 0)
        say(stdout, "The %s `%s` is named in %zu place%s:", noun, name, certain, plural(certain));
    else
        say(stdout, "Nothing that was searched names the %s `%s`.", noun, name);
    for (size_t i = 0; i < usage->use_count; i++) {
        if (i == certain)
            printf("\nThe same word stands in %zu %splace%s, where it may mean something else:\n",
                   usage->use_count - i, i > 0 ? "more " : "", plural(usage->use_count - i));
        print_use(usage->uses[i]);
    }
    if (usage->notice_count > 0)
        putchar('\n');
    answer_print_notices(usage->notices, usage->notice_count);
}

int command_uses(const options *chosen, char **words, size_t count)
{
    dcl_kind kind = DCL_KIND_NONE;
    bool is_json = false;
    if (!read_kind("uses", words[0], &kind) || !answer_format(chosen, "uses", &is_json))
        return EXIT_TROUBLE;
    opened_project opened;
    const dcl_usage *usage = NULL;
    bool is_done =
        project_find(&opened, chosen, count > 2 ? words[2] : ".", DCL_SCOPE_ONE_DESIGN) &&
        host_succeeds(opened.workspace, dcl_project_uses(opened.project, kind, words[1], &usage));
    if (is_done && is_json)
        answer_print_json(usage_json(usage));
    else if (is_done)
        print_usage(usage, dcl_kind_describe(kind)->noun, words[1]);
    project_close(&opened);
    return is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}

typedef enum { UNUSED, CHOOSABLE, DOUBTFUL, GROUP_COUNT } group;

static group group_of(const dcl_unnamed *record)
{
    return record->doubt ? DOUBTFUL : record->is_choosable ? CHOOSABLE : UNUSED;
}

static void print_unnamed(const dcl_unnamed *record)
{
    dcl_location place = record->doubt ? record->doubt_location : record->location;
    const char *path = dcl_document_source(place.document)->name;
    unsigned line = dcl_location_line(place);
    if (record->doubt)
        say(stdout, "  `%s` %s: %s:%u", record->name.bytes, record->doubt, path, line);
    else
        say(stdout, "  %s:%u: %s", path, line, record->name.bytes);
}

static void print_unused(const dcl_unused *unused, const char *noun)
{
    static const char *const headings[GROUP_COUNT] = {
        "Nothing that was searched names these", "Nothing names these, but players may choose them",
        "These may be in use, so look before you delete one"};
    size_t counts[GROUP_COUNT] = {0};
    for (size_t i = 0; i < unused->record_count; i++)
        counts[group_of(unused->records[i])]++;
    if (unused->record_count == 0)
        printf("No %s is unused.\n\n", noun);
    for (group shown = UNUSED; shown < GROUP_COUNT; shown++) {
        if (counts[shown] == 0)
            continue;
        printf("%s (%zu):\n", headings[shown], counts[shown]);
        for (size_t i = 0; i < unused->record_count; i++)
            if (group_of(unused->records[i]) == shown)
                print_unnamed(unused->records[i]);
        putchar('\n');
    }
    answer_print_notices(unused->notices, unused->notice_count);
}

int command_unused(const options *chosen, char **words, size_t count)
{
    dcl_kind kind = DCL_KIND_NONE;
    bool is_json = false;
    if (!read_kind("unused", words[0], &kind) || !answer_format(chosen, "unused", &is_json))
        return EXIT_TROUBLE;
    opened_project opened;
    const dcl_unused *unused = NULL;
    bool is_done =
        project_find(&opened, chosen, count > 1 ? words[1] : ".", DCL_SCOPE_ONE_DESIGN) &&
        host_succeeds(opened.workspace, dcl_project_unused(opened.project, kind, &unused));
    if (is_done && is_json)
        answer_print_json(unused_json(unused));
    else if (is_done)
        print_unused(unused, dcl_kind_describe(kind)->noun);
    project_close(&opened);
    return is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}
