/* `dclint explain [RULE]`. */
#include "commands/commands.h"
#include "report/report.h"
#include "rules.h"

static void print_wrapped(const char *text)
{
    enum { WIDTH = 79 };
    while (strlen(text) > WIDTH) {
        size_t length = WIDTH;
        while (length > 1 && text[length] != ' ')
            length--;
        printf("%.*s\n", (int)length, text);
        text += length + 1;
    }
    puts(text);
}

static void print_example(const char *title, const char *lines)
{
    printf("\n%s\n", title);
    for (size_t length = 0; *lines; lines += length + (lines[length] == '\n')) {
        length = strcspn(lines, "\n");
        printf("    %.*s\n", (int)length, lines);
    }
}

/* An error is never meant, and the other games' files have no such comments. */
static void print_way_out(const dcl_rule *rule)
{
    if (rule->severity == DCL_SEVERITY_ERROR)
        return;
    printf("\nIf you mean it, turn the rule off with --disable=%s", rule->id);
    if (dcl_rule_find(rule->id))
        printf(",\nor put this above the line (with `\\\\` for `//` in specialAbilities.txt):\n"
               "    // dclint: ignore %s\n",
               rule->id);
    else
        puts(".");
}

static void print_rule(const dcl_rule *rule)
{
    printf("%s (%s): %s\n\n", rule->id, severity_name(rule->severity), rule->summary);
    print_wrapped(rule->explanation);
    print_example("For example:", rule->example);
    print_example("Mended:", rule->cure);
    print_way_out(rule);
}

static void print_list(void)
{
    const dcl_rule *rule = NULL;
    size_t width = 0;
    for (size_t i = 0; (rule = rules_at(i)); i++)
        width = strlen(rule->id) > width ? strlen(rule->id) : width;
    for (size_t i = 0; (rule = rules_at(i)); i++) {
        if (i == 0 || strcmp(rule->group, rules_at(i - 1)->group) != 0)
            printf("%s%s\n", i ? "\n" : "", rule->group);
        printf("  %-*s  %-8s %s\n", (int)width, rule->id, severity_name(rule->severity),
               rule->summary);
    }
    puts("\n`dclint explain RULE` says more, with an example.");
}

static void print_json(const dcl_rule *only)
{
    const dcl_rule *rule = NULL;
    fputs("{\"rules\": [", stdout);
    for (size_t i = 0; (rule = rules_at(i)); i++)
        if (!only || rule == only)
            print_json_element(json_pack("{ss ss ss ss ss ss ss}", "id", rule->id, "group",
                                         rule->group, "severity", severity_name(rule->severity),
                                         "summary", rule->summary, "explanation", rule->explanation,
                                         "example", rule->example, "cure", rule->cure),
                               only ? 0 : i);
    puts("\n]}");
}

int command_explain(const options *chosen, char **words, size_t count)
{
    const dcl_rule *rule = count ? rules_require(words[0]) : NULL;
    if (count && !rule)
        return EXIT_TROUBLE;
    if (chosen->format == report_format_named("json"))
        print_json(rule);
    else if (rule)
        print_rule(rule);
    else
        print_list();
    return EXIT_CLEAN;
}
