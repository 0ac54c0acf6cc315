/* `dclint compare OLD NEW`: what differs between two designs, by record. */
#include "commands/commands.h"
#include "diff.h"
#include "host.h"
#include "present/present.h"
#include "report/report.h"
#include "json/answers.h"

static void print_value(char mark, const dcl_key_change *key, dcl_text value, bool has_colour)
{
    if (!value.bytes)
        return;
    char *line = format("%s = %s", key->key.bytes, value.bytes);
    fputs("  ", stdout);
    diff_show_line(mark, dcl_text_trim_end(dcl_text_of(line)), has_colour);
    free(line);
}

static void print_key(const dcl_key_change *key, bool has_colour)
{
    if (key->diff.length == 0) {
        print_value('-', key, key->before, has_colour);
        print_value('+', key, key->after, has_colour);
        return;
    }
    say(stdout, "    %s%s:", key->key.bytes,
        !key->before.bytes  ? " is new"
        : !key->after.bytes ? " is gone"
                            : "");
    for (dcl_text rest = key->diff; rest.length > 0;) {
        dcl_text line = dcl_text_take(&rest, '\n');
        fputs("    ", stdout);
        if (line.bytes[0] == '.')
            puts("  ...");
        else
            diff_show_line(line.bytes[0], dcl_text_from(line, 1), has_colour);
    }
}

static void print_changes(const dcl_comparison *comparison, bool has_colour)
{
    for (size_t i = 0; i < comparison->record_count; i++) {
        const dcl_record_change *record = comparison->records[i];
        say(stdout, "%s %s `%s`", record_change_name(record->type),
            dcl_kind_describe(record->kind)->noun, record->name.bytes);
        for (size_t k = 0; k < record->key_count; k++)
            print_key(record->keys[k], has_colour);
    }
    if (comparison->record_count > 0)
        putchar('\n');
}

static void print_findings(const char *heading, const report *findings)
{
    if (findings->items.count == 0)
        return;
    puts(heading);
    print_gcc(findings);
    putchar('\n');
}

static void print_totals(const dcl_comparison *comparison)
{
    size_t counts[DCL_RECORD_CHANGED + 1] = {0};
    for (size_t i = 0; i < comparison->record_count; i++)
        counts[comparison->records[i]->type]++;
    if (comparison->record_count == 0)
        fputs("The records are the same.", stdout);
    else
        printf("Records: %zu added, %zu removed, %zu changed.", counts[DCL_RECORD_ADDED],
               counts[DCL_RECORD_REMOVED], counts[DCL_RECORD_CHANGED]);
    if (comparison->added_count + comparison->removed_count == 0)
        puts(" The findings are the same.");
    else
        printf(" Findings: %zu new, %zu gone.\n", comparison->added_count,
               comparison->removed_count);
}

static report report_of(const options *chosen, const dcl_finding *const *findings, size_t count,
                        encoding *code_page)
{
    report made = {.chosen = chosen};
    for (size_t i = 0; i < count; i++)
        report_add_finding(&made, findings[i], code_page);
    return made;
}

static json_t *findings_json(const report *findings)
{
    json_t *list = json_array();
    for (size_t i = 0; i < findings->items.count; i++)
        json_array_append_new(list, report_item_json(&findings->items.items[i]));
    return list;
}

static int present(const options *chosen, const dcl_comparison *comparison, encoding *code_page,
                   bool is_json)
{
    options by_line = {.format = report_format_named("gcc")};
    report added =
        report_of(&by_line, comparison->findings_added, comparison->added_count, code_page);
    report gone =
        report_of(&by_line, comparison->findings_removed, comparison->removed_count, code_page);
    if (is_json) {
        answer_print_json(comparison_json(comparison, findings_json(&added), findings_json(&gone)));
    } else {
        print_changes(comparison, options_want_colour(chosen, stdout));
        print_findings("New findings:", &added);
        print_findings("Findings that are gone:", &gone);
        answer_print_notices(comparison->notices, comparison->notice_count);
        print_totals(comparison);
    }
    report_free(&added);
    report_free(&gone);
    size_t count = comparison->record_count + comparison->added_count + comparison->removed_count;
    return count > 0 ? EXIT_FINDINGS : EXIT_CLEAN;
}

static bool open_design(opened_project *opened, const options *chosen, const char *path)
{
    return project_find(opened, chosen, path, DCL_SCOPE_ONE_DESIGN) && project_load(opened);
}

int command_compare(const options *chosen, char **words, size_t count)
{
    (void)count;
    opened_project old = {0}, new = {0};
    const dcl_comparison *comparison = NULL;
    bool is_json = false;
    bool is_compared =
        answer_format(chosen, "compare", &is_json) &&
        (!chosen->design || complain("compare takes two whole designs, so leave out --design")) &&
        open_design(&old, chosen, words[0]) && open_design(&new, chosen, words[1]) &&
        host_succeeds(new.workspace, dcl_project_compare(new.project, old.project, &comparison));
    int status = is_compared ? present(chosen, comparison, &new.code_page, is_json) : EXIT_TROUBLE;
    project_close(&new);
    project_close(&old);
    return status;
}
