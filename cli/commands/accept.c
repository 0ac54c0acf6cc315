/* `dclint accept [PATH]`: leaves today's findings out of later checks. */
#include <dclint/accepting.h>

#include "commands/commands.h"
#include "commands/write_plan.h"

static void tell_counts(FILE *stream, const options *chosen, const dcl_accepting *done)
{
    size_t count = done->accepted_count, open = done->open_count, gone = done->gone_count;
    bool changes = done->plan->change_count > 0;
    if (count == 0 && !changes)
        say(stream, "There is nothing to accept.");
    else if (!changes)
        say(stream, "%s already accepts these %zu finding%s.", done->baseline_path, count,
            plural(count));
    else
        say(stream, "%s %zu finding%s in %s.", chosen->diff ? "Would accept" : "Accepted", count,
            plural(count), done->baseline_path);
    if (gone > 0)
        fprintf(stream, "%s %zu that the check no longer finds.\n",
                chosen->diff ? "Would drop" : "Dropped", gone);
    if (open > 0)
        say(stream, "%zu finding%s not in %s, so a check still reports %s.", open,
            open == 1 ? " is" : "s are", chosen->from, open == 1 ? "it" : "them");
}

static void tell(FILE *stream, const options *chosen, const dcl_accepting *done)
{
    plan_print_notes(stream, plan_notes(done->plan->notices, done->plan->notice_count));
    tell_counts(stream, chosen, done);
    if (chosen->diff || done->plan->change_count == 0)
        return;
    if (done->settings_path)
        say(stdout, "%s names that file, so later checks report only what is new.",
            done->settings_path);
    if (done->accepted_count > 0)
        puts("The game still has these mistakes: --no-baseline shows them.");
}

/* Its own settings are not used, so they need not be sound. */
static bool open_old(opened_project *old, const options *chosen)
{
    options plain = {.encoding = chosen->encoding};
    return !chosen->from ||
           (project_find(old, &plain, chosen->from, DCL_SCOPE_ONE_DESIGN) &&
            host_succeeds(old->workspace, dcl_project_load(old->project, &old->outcome)));
}

int command_accept(const options *chosen, char **words, size_t count)
{
    if (chosen->fix || chosen->write_baseline) {
        complain("accept does not go with %s",
                 chosen->fix ? "--fix; mend first, and then accept what is left"
                             : "--write-baseline; to choose the file, write --baseline=FILE");
        return EXIT_TROUBLE;
    }
    changing c;
    opened_project old = {0};
    if (changing_begin(&c, chosen, count > 0 ? words[0] : ".") && open_old(&old, chosen)) {
        const dcl_accepting *done = NULL;
        dcl_status status = dcl_project_accept(c.opened.project, old.outcome, &done);
        c.plan = done ? done->plan : NULL;
        /* Both files are JSON, whatever the design's code page is. */
        c.opened.code_page.name = "utf-8";
        if (changing_carry_out(&c, status) && done)
            tell(c.stream, chosen, done);
    }
    project_close(&old);
    return changing_end(&c);
}
