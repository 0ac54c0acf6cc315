/* Planning a rename, which is refused while files that dclint never writes may use the name. */
#include "workspace/changes/notes.h"
#include "workspace/project/levels.h"

typedef struct {
    dcl_places places;
    bool has_level, has_database, has_unread;
} saved_uses;

static void add_uses(dcl_planning *p, saved_uses *uses)
{
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(p->project->loaded.rename, i)); i++) {
        if (mention->type == DCL_MENTION_SCRIPT)
            continue;
        const dcl_file *file = &dcl_project_member_at(p->project, mention->location)->file;
        *(dcl_file_is_level(file) ? &uses->has_level : &uses->has_database) = true;
        dcl_places_add_mention(p, &uses->places, mention);
    }
}

static void add_unread(dcl_planning *p, saved_uses *uses)
{
    const dcl_loaded *loaded = &p->project->loaded;
    uint32_t before = uses->places.lines.count;
    bool is_noted[DCL_KIND_COUNT] = {0};
    for (uint32_t i = 0; i < p->members->count; i++) {
        const dcl_file *file = &p->members->items[i].file;
        bool is_missed =
            dcl_file_is_level(file)
                ? dcl_project_misses_level(p->project, file)
                : !is_noted[file->kind] && dcl_result_skipped(loaded->rename, file->kind);
        is_noted[file->kind] |= is_missed;
        if (is_missed)
            dcl_places_add(p, &uses->places, file,
                           dcl_arena_format(p->scratch, "%s may use it, and cannot be read%s%s",
                                            file->path, file->failure ? ": " : " in full",
                                            file->failure ? file->failure : ""));
    }
    if (loaded->members.leaves_levels_out)
        dcl_places_add(p, &uses->places, NULL,
                       "the levels may use it, and are not read while other changes are pending");
    uses->has_unread = uses->places.lines.count > before;
}

static const char *advice_on(dcl_planning *p, const saved_uses *uses, dcl_kind kind)
{
    return dcl_arena_format(
        p->scratch, "%s%s%s%sTo rename it all the same, use `dclint rename --force`.",
        kind == DCL_KIND_ITEM ? "To change only what players see, change the item's `id name`, "
                                "which can change freely.\n"
                              : "",
        uses->has_database
            ? "For a database, get its text with `dclint export FOLDER`, and rename again.\n"
            : "",
        uses->has_level
            ? "Levels and NPCs can be changed only in the editor: add a record with the new name, "
              "choose it\nin each place, save, and then delete the old one.\n"
            : "",
        uses->has_unread
            ? "Mend a file that cannot be read, or open and save it in a current editor.\n"
            : "");
}

static void refuse_saved_uses(dcl_planning *p, dcl_kind kind, const char *old_name)
{
    saved_uses uses = {0};
    add_uses(p, &uses);
    add_unread(p, &uses);
    dcl_places_refuse(
        p, &uses.places,
        dcl_arena_format(p->scratch,
                         "nothing was renamed, because dclint cannot change `%s` in these places",
                         old_name),
        advice_on(p, &uses, kind));
    dcl_places_note(p, &uses.places,
                    dcl_arena_format(p->scratch, "these places keep the name `%s`%s", old_name,
                                     kind == DCL_KIND_ITEM && uses.has_level
                                         ? ", and once the items are imported the editor deletes "
                                           "it from every list of items"
                                         : ""));
}

static const dcl_plan *plan_rename(dcl_project *project, dcl_kind kind, const char *old_name,
                                   const char *new_name)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_project_update_for_new_name(project, "renamed");
    dcl_project_drop_plan(project);
    dcl_planning p = dcl_planning_begin(project);
    dcl_text old = dcl_text_of(dcl_project_encode(project, old_name));
    dcl_text new = dcl_text_of(dcl_project_encode(project, new_name));
    dcl_project_require(project,
                        dcl_linter_rename(loaded->linter, kind, old, new, &loaded->rename));
    const dcl_finding *warning = NULL;
    for (size_t i = 0; (warning = dcl_result_finding(loaded->rename, i)); i++)
        dcl_planning_note(
            &p, DCL_NOTICE_LEFT, NULL,
            dcl_arena_format(p.scratch, "%s [%s]",
                             dcl_project_decode(project, dcl_text_of(warning->message)),
                             warning->rule->id));
    refuse_saved_uses(&p, kind, old_name);
    dcl_planning_note_old_name(&p, loaded->rename, old_name);

    dcl_plan *plan = dcl_planning_plan(&p, &loaded->plan_arena, p.before);
    dcl_fix *fix = DCL_NEW(loaded->plan_arena, dcl_fix, 1);
    *fix = *dcl_result_fix(loaded->rename);
    fix->title =
        dcl_string_copy(loaded->plan_arena, dcl_project_decode(project, dcl_text_of(fix->title)));
    plan->rename = fix;
    return plan;
}

dcl_status dcl_project_rename(dcl_project *project, dcl_kind kind, const char *old_name,
                              const char *new_name, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = plan_rename(project, kind, old_name, new_name);
    return dcl_call_end(project->workspace);
}
