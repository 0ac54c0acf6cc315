/* The end of a report for a person: the counts, and what was left undone. */
#include "report/report.h"
#include "rules.h"

enum { LONG_REPORT = 5, MOST_FILES_LISTED = 30 };

static void print_by_rule(const report *findings)
{
    puts("By rule:");
    const dcl_rule *rule = NULL;
    for (size_t i = 0; (rule = rules_at(i)); i++) {
        size_t count = 0;
        for (size_t k = 0; k < findings->items.count; k++)
            count += findings->items.items[k].rule == rule;
        if (count > 0)
            printf("%6zu  %s\n", count, rule->id);
    }
}

static void print_by_file(const report *findings)
{
    puts("By file:");
    const report_item *items = findings->items.items;
    size_t files = 0;
    for (size_t first = 0, end = 0; first < findings->items.count; first = end) {
        while (end < findings->items.count && items[end].place.file == items[first].place.file)
            end++;
        if (files++ < MOST_FILES_LISTED) {
            printf_safely(stdout, "%6zu  %s", end - first, items[first].place.file);
            putchar('\n');
        }
    }
    if (files > MOST_FILES_LISTED)
        printf("        and %zu more file%s\n", files - MOST_FILES_LISTED,
               plural(files - MOST_FILES_LISTED));
    putchar('\n');
}

static void print_totals(const report *findings)
{
    size_t counts[DCL_SEVERITY_ERROR + 1] = {0}, safe = 0, unsafe = 0;
    for (size_t i = 0; i < findings->items.count; i++) {
        const report_item *item = &findings->items.items[i];
        counts[item->severity]++;
        safe += item->is_fix_safe;
        unsafe += item->has_fix && !item->is_fix_safe;
    }
    printf("Checked %zu file%s:", findings->files_checked, plural(findings->files_checked));
    const char *joint = " ";
    for (dcl_severity severity = DCL_SEVERITY_ERROR; severity > DCL_SEVERITY_OFF; severity--) {
        if (counts[severity] > 0) {
            printf("%s%zu %s%s", joint, counts[severity], severity_name(severity),
                   plural(counts[severity]));
            joint = ", ";
        }
    }
    if (findings->items.count == 0)
        fputs(findings->accepted ? " nothing new" : " nothing to mend", stdout);
    puts(".");

    if (safe > 0)
        printf("--fix can mend %zu safely; --diff shows the changes first.\n", safe);
    if (unsafe > 0)
        printf("--fix --unsafe-fixes can mend %zu%s, by guessing or by changing the game.\n",
               unsafe, safe ? " more" : "");
    if (findings->items.count > 0)
        printf("`dclint explain %s` says more about a rule.\n", findings->items.items[0].rule->id);
}

void print_summary(const report *findings)
{
    if (findings->items.count > LONG_REPORT) {
        print_by_rule(findings);
        print_by_file(findings);
    }
    if (findings->fixed > 0)
        printf("Made %zu fix%s in %zu file%s.\n", findings->fixed, findings->fixed == 1 ? "" : "es",
               findings->files_fixed, plural(findings->files_fixed));
    if (findings->files_checked > 0 && !findings->is_incomplete)
        print_totals(findings);
    else if (findings->files_checked > 0)
        printf("The check is not complete: see the message above. The rest has %zu finding%s.\n",
               findings->items.count, plural(findings->items.count));
    if (findings->accepted > 0 && !findings->is_incomplete)
        printf("The baseline %saccepts %zu finding%s.\n",
               findings->chosen->write_baseline ? "now " : "", findings->accepted,
               plural(findings->accepted));
    for (size_t i = 0; i < findings->notices.count; i++) {
        printf_safely(stdout, "Note: %s.", findings->notices.items[i]);
        putchar('\n');
    }
}
