#include "commands/write_plan.h"

#include "diff.h"
#include "path.h"

bool plan_carry_out(const options *chosen, design_change *turn, const dcl_plan *plan,
                    encoding *code_page)
{
    for (size_t i = 0; i < plan->change_count && chosen->diff; i++)
        diff_print(plan->changes[i], code_page, options_want_colour(chosen, stdout));
    fflush(stdout);
    return chosen->diff || change_write(turn, plan->changes, plan->change_count);
}

char *plan_undo_hint(const char *folder)
{
    char *command = path_in_command("undo", folder);
    char *hint = format("%s takes this change back.", command);
    free(command);
    return hint;
}

string_list plan_notes(const dcl_notice *const *notices, size_t count)
{
    string_list notes = {0};
    for (size_t i = 0; i < count; i++) {
        const dcl_notice *notice = notices[i];
        bool is_listed = notice->type == DCL_NOTICE_MENTION || notice->type == DCL_NOTICE_MADE;
        bool leads_list = i + 1 < count && notices[i + 1]->type == DCL_NOTICE_MENTION;
        APPEND(notes, is_listed ? format("  %s", notice->message)
                                : format("Note: %s%c", notice->message, leads_list ? ':' : '.'));
    }
    return notes;
}

void plan_print_notes(FILE *stream, string_list notes)
{
    for (size_t i = 0; i < notes.count; i++)
        say(stream, "%s", notes.items[i]);
    string_list_free(&notes);
}

bool changing_begin(changing *c, const options *chosen, const char *path)
{
    *c = (changing){.chosen = chosen, .stream = chosen->diff ? stderr : stdout};
    return project_find(&c->opened, chosen, path, DCL_SCOPE_ONE_DESIGN) &&
           (chosen->diff || (c->turn = change_begin(dcl_project_home(c->opened.project)))) &&
           project_load(&c->opened);
}

bool changing_carry_out(changing *c, dcl_status planned)
{
    c->is_done = host_allows(c->opened.workspace, planned) &&
                 plan_carry_out(c->chosen, c->turn, c->plan, &c->opened.code_page);
    /* The words that follow may have to wait for a pager. */
    change_end(c->turn);
    c->turn = NULL;
    return c->is_done;
}

int changing_end(changing *c)
{
    change_end(c->turn);
    if (c->is_done && c->plan->change_count > 0 && !c->chosen->diff && !c->omits_undo_hint) {
        char *hint = plan_undo_hint(dcl_project_home(c->opened.project));
        say(stdout, "%s", hint);
        free(hint);
    }
    project_close(&c->opened);
    return c->is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}
