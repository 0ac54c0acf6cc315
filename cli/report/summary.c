/* The end of a report for a person: the counts, and what was left undone. */
#include "path.h"
#include "report/report.h"
#include "rules.h"

enum { MOST_FILES_LISTED = 30 };

static size_t count_all(const report *findings)
{
    return findings->items.count + report_count_omitted(findings);
}

typedef struct {
    const dcl_rule *rule;
    dcl_severity severity; /* the highest, since designs may differ in their settings */
    dcl_impact impact;     /* the highest too */
    size_t count;
} tally;

typedef LIST(tally) tally_list;

static void add_to_tally(tally_list *tallies, const dcl_rule *rule, dcl_severity severity,
                         dcl_impact impact, size_t count)
{
    size_t i = 0;
    while (i < tallies->count && tallies->items[i].rule != rule)
        i++;
    if (i == tallies->count)
        APPEND(*tallies, (tally){.rule = rule});
    tally *found = &tallies->items[i];
    found->count += count;
    found->impact = impact > found->impact ? impact : found->impact;
    found->severity = severity > found->severity ? severity : found->severity;
}

static int by_urgency(const void *left, const void *right)
{
    const tally *a = left, *b = right;
    if (a->impact != b->impact)
        return a->impact > b->impact ? -1 : 1;
    if (a->severity != b->severity)
        return a->severity > b->severity ? -1 : 1;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->rule->id, b->rule->id);
}

/* The rules that have findings, in the order in which to work through them. */
static tally_list tally_rules(const report *findings)
{
    tally_list tallies = {0};
    for (size_t i = 0; i < findings->items.count; i++) {
        const report_item *item = &findings->items.items[i];
        add_to_tally(&tallies, item->rule, item->severity, item->impact, 1);
    }
    for (size_t i = 0; i < findings->omissions.count; i++) {
        const dcl_omission *omission = &findings->omissions.items[i];
        add_to_tally(&tallies, omission->rule, omission->severity, omission->rule->impact,
                     omission->count);
    }
    if (tallies.count > 1)
        qsort(tallies.items, tallies.count, sizeof *tallies.items, by_urgency);
    return tallies;
}

static void print_by_rule(const tally_list *tallies)
{
    int width = 0;
    for (size_t i = 0; i < tallies->count; i++) {
        int length = (int)strlen(tallies->items[i].rule->id);
        width = length > width ? length : width;
    }
    puts("By rule:");
    for (size_t i = 0; i < tallies->count; i++) {
        const tally *row = &tallies->items[i];
        printf("%7zu  %-*s  %-7s  %s\n", row->count, width, row->rule->id,
               severity_name(row->severity), row->rule->summary);
    }
}

static void print_by_file(const report *findings)
{
    puts(findings->omissions.count ? "By file, up to the limit:" : "By file:");
    const report_item *items = findings->items.items;
    size_t files = 0;
    for (size_t first = 0, end = 0; first < findings->items.count; first = end) {
        while (end < findings->items.count && items[end].place.file == items[first].place.file)
            end++;
        if (files++ < MOST_FILES_LISTED)
            say(stdout, "%7zu  %s", end - first, items[first].place.file);
    }
    if (files > MOST_FILES_LISTED)
        printf("         and %zu more file%s\n", files - MOST_FILES_LISTED,
               plural(files - MOST_FILES_LISTED));
    putchar('\n');
}

static void print_totals(const report *findings)
{
    size_t counts[DCL_SEVERITY_ERROR + 1] = {0};
    for (size_t i = 0; i < findings->items.count; i++)
        counts[findings->items.items[i].severity]++;
    for (size_t i = 0; i < findings->omissions.count; i++)
        counts[findings->omissions.items[i].severity] += findings->omissions.items[i].count;
    printf("Checked %zu file%s:", findings->files_checked, plural(findings->files_checked));
    const char *joint = " ";
    for (dcl_severity severity = DCL_SEVERITY_ERROR; severity > DCL_SEVERITY_OFF; severity--) {
        if (counts[severity] > 0) {
            printf("%s%zu %s%s", joint, counts[severity], severity_name(severity),
                   plural(counts[severity]));
            joint = ", ";
        }
    }
    if (count_all(findings) == 0)
        fputs(findings->accepted ? " nothing new" : " nothing to mend", stdout);
    puts(".");
}

typedef struct {
    size_t safe, unsafe;
} fix_counts;

static fix_counts count_fixes(const report *findings)
{
    fix_counts counts = {0};
    for (size_t i = 0; i < findings->items.count; i++) {
        const report_item *item = &findings->items.items[i];
        counts.safe += item->is_fix_safe;
        counts.unsafe += item->has_fix && !item->is_fix_safe;
    }
    return counts;
}

static const char *why_nothing_was_fixed(const report *findings)
{
    fix_counts fixes = count_fixes(findings);
    if (count_all(findings) == 0)
        return findings->accepted ? "there is nothing new to mend" : "there is nothing to mend";
    if (findings->left_out > 0)
        return "the fixes would have done harm, as the notes below say";
    if (fixes.unsafe > 0 && !findings->chosen->unsafe_fixes)
        return "none of these findings has a safe fix";
    if (findings->needs_export)
        return "it cannot mend a .dat file, so first get text with `dclint export FOLDER`";
    return "these findings have to be mended by hand";
}

static void print_fixed(const report *findings)
{
    if (findings->fixed > 0)
        printf("Made %zu fix%s in %zu file%s.\n", findings->fixed, findings->fixed == 1 ? "" : "es",
               findings->files_fixed, plural(findings->files_fixed));
    else if (findings->chosen->fix && findings->files_checked > 0 && !findings->is_incomplete)
        printf("--fix changed nothing: %s.\n", why_nothing_was_fixed(findings));
}

static void print_fix_offers(const report *findings)
{
    fix_counts fixes = count_fixes(findings);
    const char *at_least = findings->omissions.count ? "at least " : "";
    if (fixes.safe > 0)
        printf("--fix can mend %s%zu safely; --diff shows the changes first.\n", at_least,
               fixes.safe);
    if (fixes.unsafe > 0)
        printf("--fix --unsafe-fixes can mend %s%zu%s, by guessing or by changing the game.\n",
               at_least, fixes.unsafe, fixes.safe ? " more" : "");
}

static void print_where_to_start(const tally_list *tallies, bool is_long)
{
    if (tallies->count == 0)
        return;
    const char *id = tallies->items[0].rule->id;
    printf("`dclint explain %s` says more about a rule", id);
    if (is_long && tallies->count > 1)
        printf(", and --select=%s shows it alone", id);
    puts(".");
}

/* Whoever has a baseline knows the way, and what is left is their own. */
static void print_how_to_accept(const report *findings)
{
    if (!findings->design || findings->accepted > 0 || findings->omissions.count > 0)
        return;
    char *command = path_in_command("accept", findings->design);
    say(stdout, "Are these inherited? %s sets them aside, so that only new ones show.", command);
    free(command);
}

static void print_incomplete(const report *findings)
{
    size_t count = count_all(findings);
    printf("The check is not complete: see the message above%s.", count ? " the findings" : "");
    /* A baseline that was being made has taken the findings, though it was not written. */
    if (!findings->chosen->write_baseline)
        printf(" The rest has %zu finding%s.", count, plural(count));
    putchar('\n');
}

void print_summary(const report *findings)
{
    size_t count = count_all(findings);
    tally_list tallies = tally_rules(findings);
    if (count > LONG_REPORT) {
        print_by_rule(&tallies);
        print_by_file(findings);
    }
    print_fixed(findings);
    if (findings->files_checked > 0 && findings->is_incomplete) {
        print_incomplete(findings);
    } else if (findings->files_checked > 0) {
        print_totals(findings);
        if (!findings->offers_fixes)
            print_fix_offers(findings);
        print_where_to_start(&tallies, count > LONG_REPORT);
        if (count > LONG_REPORT)
            print_how_to_accept(findings);
    }
    free(tallies.items);
    if (findings->accepted > 0 && !findings->is_incomplete)
        printf("The baseline %saccepts %zu finding%s.\n",
               findings->chosen->write_baseline ? "now " : "", findings->accepted,
               plural(findings->accepted));
    for (size_t i = 0; i < findings->notices.count; i++)
        say_note(findings->notices.items[i]);
    if (findings->last_words)
        say(stdout, "%s", findings->last_words);
}
