/* `dclint rename KIND OLD NEW [PATH]`: changes a name and every reference to it. */
#include "commands/commands.h"
#include "commands/write_plan.h"

static void rename_in(changing *c, dcl_kind kind, const char *old_name, const char *new_name)
{
    dcl_project *project = c->opened.project;
    const dcl_plan *proposal = NULL;
    if (!host_allows(c->opened.workspace,
                     dcl_project_rename(project, kind, old_name, new_name, &proposal)))
        return;
    string_list notes = plan_notes(proposal->notices, proposal->notice_count);
    size_t places = proposal->rename->edit_count;
    if (!changing_carry_out(c, dcl_project_apply(project, proposal->rename, &c->plan))) {
        string_list_free(&notes);
        return;
    }
    bool is_preview = c->chosen->diff;
    say(c->stream, "%s `%s` to `%s` in %zu place%s in %zu file%s.%s",
        is_preview ? "Would rename" : "Renamed", old_name, new_name, places, plural(places),
        c->plan->change_count, plural(c->plan->change_count),
        is_preview ? "" : " Import the changed databases in the editor, and save.");
    plan_print_notes(c->stream, notes);
    plan_print_notes(c->stream, plan_notes(c->plan->notices, c->plan->notice_count));
}

int command_rename(const options *chosen, char **words, size_t count)
{
    dcl_kind kind = dcl_kind_named(words[0]);
    if (!kind) {
        complain("rename takes class, baseclass, race, item, spell, monster or special-ability "
                 "first, not `%s`",
                 words[0]);
        return EXIT_TROUBLE;
    }
    changing c;
    if (changing_begin(&c, chosen, count > 3 ? words[3] : "."))
        rename_in(&c, kind, words[1], words[2]);
    return changing_end(&c);
}
