/* `dclint undo [PATH]` and `dclint undo --list`. */
#include <time.h>

#include "commands/commands.h"
#include "diff.h"
#include "host.h"
#include "system/change.h"
#include "system/steps.h"

/* What one design needs. Its workspace has read nothing from before the turn was taken. */
typedef struct {
    design_change *turn;
    dcl_workspace *workspace;
    const dcl_writing *writing;
} undoing;

static bool plan(undoing *work, const char *home, int64_t run)
{
    *work = (undoing){.turn = change_begin(home), .workspace = change_open_history()};
    if (!work->turn)
        return false;
    dcl_status status = dcl_workspace_undo(work->workspace, home, run, &work->writing);
    if (status != DCL_REFUSED || !work->writing)
        return host_succeeds(work->workspace, status);
    steps_take(work->writing);
    for (size_t i = 0; i < work->writing->refusal_count; i++)
        complain("%s", work->writing->refusals[i]);
    return false;
}

/* Gives the number of the design's files. */
static size_t tell(const options *chosen, const dcl_writing *writing)
{
    encoding code_page = {.name = chosen->encoding ? chosen->encoding : DEFAULT_ENCODING};
    size_t count = 0;
    for (size_t i = 0; i < writing->step_count; i++) {
        const dcl_step *step = writing->steps[i];
        count += step->is_of_design;
        if (step->is_of_design && chosen->diff)
            diff_print(&(dcl_change){step->path, step->before, step->after}, &code_page,
                       options_want_colour(chosen, stdout));
        else if (step->is_of_design)
            say(stdout, "%s %s", step->after.bytes ? "Restored" : "Removed", step->path);
    }
    dcl_code_page_close(&code_page);
    return count;
}

static bool undo_last(const options *chosen, const dcl_history *history)
{
    const dcl_past_change *last = history->changes[0];
    undoing *designs = allocate(last->home_count * sizeof *designs);
    bool succeeds = true;
    for (size_t i = 0; i < last->home_count; i++)
        succeeds &= plan(&designs[i], last->homes[i], last->run);
    size_t restored = 0;
    for (size_t i = 0; i < last->home_count; i++) {
        succeeds = succeeds && (chosen->diff || steps_take(designs[i].writing));
        if (succeeds)
            restored += tell(chosen, designs[i].writing);
        dcl_workspace_free(designs[i].workspace);
        change_end(designs[i].turn);
    }
    free(designs);
    if (!succeeds || chosen->diff)
        return succeeds;
    puts(restored ? "The last change is undone."
                  : "The files are already as they were before the last change.");
    if (history->change_count > 1)
        puts("Undo again to take back the one before it; `dclint undo --list` shows what is left.");
    return true;
}

static void list_change(size_t number, const dcl_past_change *change)
{
    enum { MOST_FILES = 20 };
    char when[64] = "(no date)";
    const struct tm *local = localtime(&(time_t){(time_t)(change->run / 1000000)});
    if (change->run > 0 && local)
        strftime(when, sizeof when, "%Y-%m-%d %H:%M:%S", local);
    say(stdout, "%2zu. %s  %s%s", number, when,
        !change->is_readable ? "(damaged, or made by a newer dclint)"
        : change->command    ? change->command
                             : "(the command is not known)",
        change->is_unfinished ? "  (unfinished)" : "");
    for (size_t i = 0; i < change->file_count && i < MOST_FILES; i++)
        say(stdout, "      %s", change->files[i]);
    if (change->file_count > MOST_FILES)
        printf("      and %zu more\n", change->file_count - MOST_FILES);
}

/* To free. */
static char *nothing_to_undo(const char *where, const dcl_history *history)
{
    if (history->copy_count == 0)
        return format("nothing to undo in %s", where);
    return format("nothing to undo in %s; the history in %s may be that of a copy, so to undo a "
                  "change there, name that folder",
                  where, history->copies[0]);
}

static bool act(const options *chosen, const dcl_history *history, const char *where)
{
    if (history->change_count == 0) {
        char *words = nothing_to_undo(where, history);
        if (chosen->list)
            say(stdout, "There is %s.", words);
        else
            complain("there is %s", words);
        free(words);
        return chosen->list;
    }
    if (!chosen->list)
        return undo_last(chosen, history);
    for (size_t i = 0; i < history->change_count; i++)
        list_change(i + 1, history->changes[i]);
    puts("Each `dclint undo` takes back the change at the top.");
    return true;
}

int command_undo(const options *chosen, char **words, size_t count)
{
    dcl_workspace *workspace = change_open_history();
    const dcl_history *history = NULL;
    bool is_done =
        host_succeeds(workspace, dcl_workspace_history(workspace, count > 0 ? words[0] : ".",
                                                       chosen->list ? SIZE_MAX : 2, &history)) &&
        act(chosen, history, count > 0 ? words[0] : "this folder");
    dcl_workspace_free(workspace);
    return is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}
