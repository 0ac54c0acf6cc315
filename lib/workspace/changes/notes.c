#include "workspace/changes/notes.h"

dcl_notice *dcl_planning_note(dcl_planning *p, dcl_notice_type type, const dcl_file *about,
                              const char *message)
{
    return dcl_notice_add(p->scratch, &p->notices, type, about, message);
}

static bool is_new(dcl_planning *p, dcl_places *places, const char *place)
{
    return dcl_table_add(p->scratch, &places->listed, dcl_text_of(place), 0) == DCL_NONE;
}

void dcl_places_add(dcl_planning *p, dcl_places *places, const dcl_file *about, const char *line)
{
    if (is_new(p, places, line))
        dcl_notice_add(p->scratch, &places->lines, DCL_NOTICE_MENTION, about, line);
}

/* "Level001.lvl:7: level 1, square (9,1), Shop event 7 (items)" */
static const char *place_in_saved_file(dcl_planning *p, const dcl_mention *mention)
{
    const dcl_source *source = dcl_document_source(mention->location.document);
    const dcl_level_reference *in_level = dcl_location_level_reference(mention->location);
    if (!in_level)
        return dcl_arena_format(p->scratch, "%s: the %s `%s`", source->name,
                                dcl_kind_describe(source->kind)->noun,
                                dcl_project_show(p->project, mention->record_name));
    return dcl_arena_format(
        p->scratch, "%s: %s (%s)", dcl_project_place(p->project, mention->location),
        dcl_project_decode(p->project, dcl_text_of(in_level->site->words)), in_level->label);
}

void dcl_places_add_mention(dcl_planning *p, dcl_places *places, const dcl_mention *mention)
{
    const dcl_file *file = &dcl_project_member_at(p->project, mention->location)->file;
    bool is_saved = file->role == DCL_ROLE_SAVED;
    const char *place = is_saved ? place_in_saved_file(p, mention)
                                 : dcl_project_place(p->project, mention->location);
    if (!is_new(p, places, place))
        return;
    /* A name in a saved file has no line around it. */
    if (!is_saved || mention->type == DCL_MENTION_SCRIPT)
        place = dcl_arena_format(p->scratch, "%s: %s", place,
                                 dcl_project_line_text(p->project, mention->location));
    dcl_notice_add(p->scratch, &places->lines, DCL_NOTICE_MENTION, file, place)->line =
        is_saved ? 0 : dcl_location_line(mention->location);
}

void dcl_places_note(dcl_planning *p, const dcl_places *places, const char *heading)
{
    if (places->lines.count > 0)
        dcl_planning_note(p, DCL_NOTICE_LEFT, NULL, heading);
    for (uint32_t i = 0; i < places->lines.count; i++)
        DCL_PUSH(p->scratch, p->notices, places->lines.items[i]);
}

void dcl_places_refuse(dcl_planning *p, const dcl_places *places, const char *cause,
                       const char *advice)
{
    dcl_workspace *workspace = p->project->workspace;
    if (places->lines.count == 0 || workspace->options.force)
        return;
    dcl_buffer list = {0};
    for (uint32_t i = 0; i < places->lines.count; i++)
        dcl_buffer_add(
            p->scratch, &list,
            dcl_text_of(dcl_call_format(workspace, "  %s\n", places->lines.items[i]->message)));
    dcl_call_fail(workspace, DCL_REFUSED, "%s:\n%.*s%s", cause, (int)list.count, list.items,
                  advice);
}

void dcl_planning_note_old_name(dcl_planning *p, const dcl_result *found, const char *old_name)
{
    dcl_places left = {0};
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(found, i)); i++)
        if (mention->type == DCL_MENTION_SCRIPT)
            dcl_places_add_mention(p, &left, mention);
    bool is_one = left.lines.count == 1;
    dcl_places_note(
        p, &left,
        dcl_arena_format(p->scratch, "%u %s `%s`; change %s this name", (unsigned)left.lines.count,
                         is_one ? "line still mentions" : "lines still mention", old_name,
                         is_one ? "it yourself if it means" : "those yourself that mean"));
}
