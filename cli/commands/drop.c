/* Files dropped on the program's icon. With no command line to type, the window offers the rest. */
#include <dclint/history.h>

#include "commands/check.h"
#include "commands/commands.h"
#include "commands/export.h"
#include "commands/interactive.h"
#include "report/report.h"
#include "system/change.h"

/* Negative if there is nothing to undo. */
static int64_t last_run_in(const char *home)
{
    dcl_workspace *workspace = change_open_history();
    const dcl_history *history = NULL;
    bool has_one =
        dcl_workspace_history(workspace, home, 1, &history) == DCL_OK && history->change_count > 0;
    int64_t run = has_one ? history->changes[0]->run : -1;
    dcl_workspace_free(workspace);
    return run;
}

/* Of the runs that changed these designs, the last; negative if there is none. */
static int64_t last_run(const string_list *homes)
{
    int64_t last = -1;
    for (size_t i = 0; i < homes->count; i++) {
        int64_t run = last_run_in(homes->items[i]);
        last = run > last ? run : last;
    }
    return last;
}

static int undo_run(const options *chosen, const string_list *homes, int64_t run)
{
    int status = EXIT_CLEAN;
    for (size_t i = 0; i < homes->count && status == EXIT_CLEAN; i++)
        if (last_run_in(homes->items[i]) == run)
            status = command_undo(chosen, &homes->items[i], 1);
    return status;
}

static int accept_all(const options *chosen, const string_list *homes)
{
    change_set_command((char *[]){"accept"}, 1);
    int status = EXIT_CLEAN;
    for (size_t i = 0; i < homes->count && status == EXIT_CLEAN; i++)
        status = command_accept(chosen, &homes->items[i], 1);
    return status;
}

static int export_all(const options *chosen, const string_list *homes)
{
    change_set_command((char *[]){"export"}, 1);
    int status = EXIT_CLEAN;
    for (size_t i = 0; i < homes->count; i++) {
        bool has_any = export_count(chosen, homes->items[i]) > 0;
        int own = has_any ? export_design(chosen, homes->items[i], false) : EXIT_CLEAN;
        status = own > status ? own : status;
    }
    puts("Drop the same folder or files on dclint again to mend the text, or to undo this.");
    return status;
}

static char offer(const options *chosen, const check_sequel *checked, bool can_undo)
{
    size_t textless = 0;
    for (size_t i = 0; i < checked->homes.count; i++)
        textless += export_count(chosen, checked->homes.items[i]);
    bool can_fix = checked->fix_count > 0, is_long = checked->finding_count > LONG_REPORT;
    if (!can_fix && !is_long && !can_undo && textless == 0)
        return 'n';
    putchar('\n');
    if (can_fix)
        printf("dclint can mend %zu of these. Type y and Enter to see each fix and decide.\n",
               checked->fix_count);
    if (textless > 0)
        printf("Only text can be mended, and %zu database%s none. Type e and Enter to write it "
               "(`dclint export`).\n",
               textless, textless == 1 ? " has" : "s have");
    if (is_long)
        puts("Type a and Enter to accept all of the design's findings (`dclint accept`), so that "
             "only new ones show.");
    if (can_undo)
        puts("Type u and Enter to undo the last change that dclint made here.");
    char *answers = format("%s%s%s%sn", can_fix ? "y" : "", textless > 0 ? "e" : "",
                           is_long ? "a" : "", can_undo ? "u" : "");
    char answer = ask("Not now? Press Enter to close this window.", answers, 'n');
    free(answers);
    if (answer == 'n')
        system_let_window_close();
    return answer;
}

int command_drop(const options *chosen, char **words, size_t count)
{
    check_sequel checked = {0}, mended = {0};
    int status = check_paths(chosen, words, count, &checked);
    int64_t run = last_run(&checked.homes);
    char answer = offer(chosen, &checked, run >= 0);
    if (answer == 'u')
        status = undo_run(chosen, &checked.homes, run);
    if (answer == 'e')
        status = export_all(chosen, &checked.homes);
    if (answer == 'a')
        status = accept_all(chosen, &checked.homes);
    if (answer == 'y') {
        options mending = *chosen;
        mending.fix = mending.interactive = true;
        change_set_command((char *[]){"--fix", "--interactive"}, 2);
        status = check_paths(&mending, words, count, &mended);
    }
    string_list_free(&checked.homes);
    string_list_free(&mended.homes);
    return status;
}
