/* Following a name across the design: its definition, its references, and renaming it. */
#include "lsp/edits.h"
#include "lsp/request.h"

static bool is_in_joined_file(const design *home, const dcl_mention *mention)
{
    const dcl_source *source = dcl_document_source(mention->location.document);
    return source->role == DCL_ROLE_TEXT && home->has_fragments[source->kind];
}

static json_t *find(request *asked, bool wants_definitions, bool wants_uses)
{
    const dcl_mention *name = asked->cursor->mention, *mention = NULL;
    dcl_result *found = NULL;
    if (!name ||
        !request_survives(asked, dcl_linter_find(asked->linter, name->kind, name->name, &found)))
        return NULL;
    json_t *locations = json_array(), *copies = json_array();
    for (size_t i = 0; (mention = dcl_result_mention(found, i)); i++)
        if (mention->type == DCL_MENTION_DEFINITION ? wants_definitions : wants_uses)
            json_array_append_new(is_in_joined_file(asked->home, mention) ? copies : locations,
                                  design_location(asked->home, mention->location));
    /* A definition is wanted for editing, and the place for that is the fragment. */
    if (wants_uses || json_array_size(locations) == 0)
        json_array_extend(locations, copies);
    json_decref(copies);
    dcl_result_free(found);
    return locations;
}

json_t *answer_definition(request *asked)
{
    return find(asked, true, false);
}

json_t *answer_references(request *asked)
{
    return find(asked, json_is_true(json_at(asked->params, "context.includeDeclaration")), true);
}

json_t *answer_prepare_rename(request *asked)
{
    const dcl_mention *name = asked->cursor->mention;
    if (!name)
        return NULL;
    return json_pack("{soso}", "range", text_map_range(asked->map, name->location.span),
                     "placeholder", design_string(asked->home, name->name));
}

/* A text that cannot be read may refer to the name, and would be left pointing at nothing. */
static bool has_all_text(request *asked)
{
    for (size_t i = 0; i < asked->home->files.count && !asked->refusal; i++) {
        const project_file *file = &asked->home->files.items[i]->file;
        if (file->failure && file->role != DCL_ROLE_SAVED)
            asked->refusal = format("nothing was renamed, because dclint cannot read %s: %s",
                                    file->path, file->failure);
    }
    return !asked->refusal;
}

static void show_what_is_left(const request *asked, const dcl_result *plan)
{
    EACH_KIND (kind)
        if (dcl_result_skipped(plan, kind))
            message_show(asked->output, NOTICE_WARNING,
                         "The %s database may still use the old name, and dclint cannot change "
                         "it. Export %s.dat as text, and check the design again.",
                         dcl_kind_describe(kind)->noun, dcl_kind_describe(kind)->stem);
    size_t count = 0;
    while (dcl_result_mention(plan, count))
        count++;
    if (count > 0) {
        dcl_location first = dcl_result_mention(plan, 0)->location;
        message_show(
            asked->output, NOTICE_WARNING,
            "Scripts mention the old name in %zu place%s, first on line %u of %s. dclint leaves "
            "scripts alone, so change them yourself where they mean this name.",
            count, plural(count), (unsigned)line_of(first),
            path_name(dcl_document_source(first.document)->name));
    }
}

static json_t *rename_to(request *asked, dcl_text new_name)
{
    const dcl_mention *old = asked->cursor->mention;
    dcl_result *plan = NULL;
    if (same_text(old->name, new_name) || !has_all_text(asked) ||
        !request_survives(asked,
                          dcl_linter_rename(asked->linter, old->kind, old->name, new_name, &plan)))
        return NULL;
    const dcl_fix *fix = dcl_result_fix(plan);
    json_t *edit = workspace_edit_of(asked->home, fix->edits, fix->edit_count);
    if (edit)
        show_what_is_left(asked, plan);
    else
        asked->refusal = copy_string("an open file has characters that the design's code page "
                                     "lacks; remove them, and rename again");
    dcl_result_free(plan);
    return edit;
}

json_t *answer_rename(request *asked)
{
    dcl_text wanted = json_text(json_at(asked->params, "newName"));
    if (!asked->cursor->mention || !wanted.bytes) {
        asked->refusal = copy_string("put the cursor on a name, and give a new name for it");
        return NULL;
    }
    encoding *page = &asked->home->current.opened.page;
    bool is_whole = true;
    file_content name = {0};
    name.bytes = encoding_encode(page, wanted, &name.length, &is_whole);
    json_t *edit = is_whole ? rename_to(asked, content_text(name)) : NULL;
    if (!is_whole)
        asked->refusal = format("`%s` has a character that the design's code page, %s, lacks",
                                wanted.bytes, page->name);
    free(name.bytes);
    return edit;
}
