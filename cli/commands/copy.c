/* `dclint copy KIND OLD NEW [PATH]`: makes a new record that plays as another does. */
#include <dclint/copy.h>

#include "commands/commands.h"
#include "commands/write_plan.h"

/* The mentions may run to hundreds of lines, so what was made is told after them. */
static void tell(const changing *c, const dcl_copy *copy, const dcl_plan *plan)
{
    size_t made = copy->baseclass ? 2 : 1;
    plan_print_notes(c->stream, plan_notes(plan->notices + made, plan->notice_count - made));
    say(c->stream,
        "%s `%s` to `%s`, changing %zu file%s:", c->chosen->diff ? "Would copy" : "Copied",
        copy->old_name, copy->new_name, plan->change_count, plural(plan->change_count));
    plan_print_notes(c->stream, plan_notes(plan->notices, made));
    if (!c->chosen->diff)
        puts("Make it your own, then import the changed databases in the editor, and save.");
}

int command_copy(const options *chosen, char **words, size_t count)
{
    dcl_copy copy = {sizeof copy, dcl_kind_named(words[0]), words[1], words[2],
                     chosen->with_baseclass};
    if (!copy.kind) {
        complain("copy takes class, baseclass, race, item, spell or monster first, not `%s`",
                 words[0]);
        return EXIT_TROUBLE;
    }
    changing c;
    if (changing_begin(&c, chosen, count > 3 ? words[3] : ".") &&
        changing_carry_out(&c, dcl_project_copy(c.opened.project, &copy, &c.plan)))
        tell(&c, &copy, c.plan);
    return changing_end(&c);
}
