/* Following a name across the design: its definition, its references, and renaming it. */
#include "lsp/edits.h"
#include "lsp/request.h"
#include "lsp/warnings.h"

/* Where to look in Dungeon Craft's editor, for a mention in a level or a .dat file. */
static json_t *saved_place(design *home, const dcl_mention *mention)
{
    const dcl_source *source = dcl_document_source(mention->location.document);
    const dcl_level_reference *in_level = dcl_location_level_reference(mention->location);
    json_t *name =
        design_string(home, in_level ? dcl_text_of(in_level->site->words) : mention->record_name);
    const dcl_kind_info *kind = dcl_kind_describe(source->kind);
    json_t *words = in_level ? json_sprintf("%s (%s)", json_string_value(name), in_level->label)
                             : json_sprintf("%s.dat: the %s `%s`", kind->stem, kind->noun,
                                            json_string_value(name));
    json_decref(name);
    return words;
}

/* Takes the item over, and drops it if it repeats the last. */
static void append_once(json_t *list, json_t *item)
{
    if (!json_equal(json_array_get(list, json_array_size(list) - 1), item))
        json_array_append(list, item);
    json_decref(item);
}

static json_t *find(request *asked, bool wants_definitions, bool wants_uses)
{
    const dcl_mention *name = asked->cursor->mention, *mention = NULL;
    dcl_result *found = NULL;
    if (!name ||
        !request_survives(asked, dcl_linter_find(asked->linter, name->kind, name->name, &found)))
        return NULL;
    json_t *locations = json_array(), *copies = json_array();
    json_t *in_words = json_pack("[[s]]", "a text editor cannot show these uses:");
    json_t *saved = json_array_get(in_words, 0);
    for (size_t i = 0; (mention = dcl_result_mention(found, i)); i++) {
        if (!(mention->type == DCL_MENTION_DEFINITION ? wants_definitions : wants_uses))
            continue;
        const dcl_file *file = design_file_at(asked->home, mention->location.document)->file;
        append_once(file->is_joined ? copies : locations,
                    design_location(asked->home, mention->location));
        if (file->role == DCL_ROLE_SAVED)
            append_once(saved, saved_place(asked->home, mention));
    }
    /* A definition is wanted for editing, and the place for that is the fragment. */
    if (wants_uses || json_array_size(locations) == 0)
        json_array_extend(locations, copies);
    if (json_array_size(saved) > 1)
        warnings_show(asked->editor->output, in_words);
    json_decref(in_words);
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

static json_t *rename_to(request *asked, dcl_kind kind, const char *old_name, const char *new_name)
{
    const dcl_plan *plan = NULL;
    if (dcl_project_rename(asked->home->project, kind, old_name, new_name, &plan) != DCL_OK) {
        asked->refusal = copy_string(dcl_workspace_error(asked->home->workspace));
        return NULL;
    }
    json_t *edit = workspace_edit_of(asked->home, plan->rename, NULL);
    if (!edit) {
        asked->refusal = copy_string("an open file has characters that the design's code page "
                                     "lacks; remove them, and rename again");
        return NULL;
    }
    json_t *warnings = warnings_of(plan);
    warnings_show(asked->editor->output, warnings);
    json_decref(warnings);
    return edit;
}

json_t *answer_rename(request *asked)
{
    const dcl_mention *old = asked->cursor->mention;
    dcl_text wanted = json_text(json_at(asked->params, "newName"));
    if (!old || !wanted.bytes || strlen(wanted.bytes) < wanted.length) {
        asked->refusal = copy_string("put the cursor on a name, and give a new name for it");
        return NULL;
    }
    json_t *old_name = design_string(asked->home, old->name);
    json_t *edit = dcl_text_equal(json_text(old_name), wanted)
                       ? NULL
                       : rename_to(asked, old->kind, json_string_value(old_name), wanted.bytes);
    json_decref(old_name);
    return edit;
}
