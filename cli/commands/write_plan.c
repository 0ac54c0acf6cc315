#include "commands/write_plan.h"

#include "diff.h"
#include "path.h"

bool plan_lock(const options *chosen, const dcl_project *project, design_change **turn)
{
    *turn = chosen->diff ? NULL : change_begin(dcl_project_home(project));
    return *turn || chosen->diff;
}

bool plan_carry_out(const options *chosen, design_change *turn, const dcl_plan *plan,
                    encoding *code_page)
{
    LIST(file_change) files = {0};
    for (size_t i = 0; i < plan->change_count; i++) {
        const dcl_change *change = plan->changes[i];
        APPEND(files, (file_change){change->path, change->before, change->after});
        if (chosen->diff)
            diff_print(&files.items[i], code_page, options_want_colour(chosen, stdout));
    }
    bool is_done = chosen->diff || change_write(turn, files.items, files.count);
    free(files.items);
    return is_done;
}

char *plan_undo_hint(const char *folder)
{
    char *command = path_in_command("undo", folder);
    char *hint = format("%s takes this change back.", command);
    free(command);
    return hint;
}

void plan_print_undo_hint(const dcl_project *project)
{
    char *hint = plan_undo_hint(dcl_project_home(project));
    say(stdout, "%s", hint);
    free(hint);
}

void plan_copy_notes(const dcl_plan *plan, string_list *notes)
{
    for (size_t i = 0; i < plan->notice_count; i++) {
        const dcl_notice *notice = plan->notices[i];
        bool is_listed = notice->type == DCL_NOTICE_MENTION || notice->type == DCL_NOTICE_MADE;
        bool leads_list =
            i + 1 < plan->notice_count && plan->notices[i + 1]->type == DCL_NOTICE_MENTION;
        APPEND(*notes, is_listed ? format("  %s", notice->message)
                                 : format("Note: %s%c", notice->message, leads_list ? ':' : '.'));
    }
}

void plan_print_notes(FILE *stream, const string_list *notes)
{
    fflush(stdout);
    for (size_t i = 0; i < notes->count; i++)
        say(stream, "%s", notes->items[i]);
}
