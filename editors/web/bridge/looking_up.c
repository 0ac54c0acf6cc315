/* One record by its name: what it comes to in play, and what uses it. And what a level names. */
#include "bridge.h"
#include "json/answers.h"

#include <stdlib.h>

json_t *ask_names(page *self)
{
    if (!asked_design(self) ||
        !linter_did(self, dcl_linter_names(self->outcome->linter, asked_kind(self), &self->result)))
        return NULL;
    json_t *names = json_array();
    const dcl_text *name = NULL;
    for (size_t i = 0; (name = dcl_result_name(self->result, i)); i++)
        append(names, words_json(self, *name));
    return names;
}

/* A file of the database as it is checked: its text or fragments, or else its .dat file. */
static const dcl_document *database_of(const dcl_outcome *outcome, dcl_kind kind)
{
    const dcl_file *best = NULL;
    for (size_t i = 0; i < outcome->file_count; i++) {
        const dcl_file *file = outcome->files[i];
        if (file->kind == kind && !file->is_joined && (!best || best->role == DCL_ROLE_SAVED))
            best = file;
    }
    return best ? dcl_linter_find_document(outcome->linter, best->path) : NULL;
}

/* Records of some kinds have no sheet, but they still have a place. */
static json_t *bare_sheet_json(page *self, dcl_text name)
{
    dcl_result_free(self->result);
    if (!linter_did(self,
                    dcl_linter_find(self->outcome->linter, asked_kind(self), name, &self->result)))
        return NULL;
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(self->result, i)); i++) {
        const char *path = dcl_document_source(mention->location.document)->name;
        const dcl_file *file = dcl_project_file(self->project, path);
        if (mention->type == DCL_MENTION_DEFINITION && file && !file->is_joined)
            break;
    }
    return pack("{s[] so}", "rows", "place",
                place_json(self, mention ? mention->location : (dcl_location){0}));
}

static json_t *named_sheet_json(page *self, dcl_text name)
{
    const dcl_document *database = database_of(self->outcome, asked_kind(self));
    if (database &&
        !linter_did(self, dcl_linter_sheets(self->outcome->linter, database, &name, &self->result)))
        return NULL;
    const dcl_sheets *found = database ? dcl_result_sheets(self->result) : NULL;
    if (!found || found->sheet_count == 0)
        return bare_sheet_json(self, name);
    dcl_code_page code_page = code_page_of(self);
    json_t *sheet = sheet_json(&code_page, found->sheets[0]);
    put(sheet, "place", place_json(self, found->sheets[0]->location));
    return sheet;
}

json_t *ask_sheet(page *self)
{
    if (!asked_design(self))
        return NULL;
    dcl_code_page code_page = code_page_of(self);
    dcl_text name = dcl_text_of(asked_string(self, "record"));
    char *room = malloc(name.length * DCL_CONVERSION_GROWTH + 1);
    if (!room)
        abort();
    json_t *sheet =
        named_sheet_json(self, dcl_code_page_convert(&code_page, true, name, room, &(bool){true}));
    free(room);
    return sheet;
}

json_t *ask_uses(page *self)
{
    const dcl_usage *usage = NULL;
    if (!asked_design(self) ||
        !workspace_did(self, dcl_project_uses(self->project, asked_kind(self),
                                              asked_string(self, "record"), &usage)))
        return NULL;
    json_t *answer = usage_json(usage);
    for (size_t i = 0; i < usage->use_count; i++)
        json_object_update_new(json_array_get(json_object_get(answer, "uses"), i),
                               place_json(self, usage->uses[i]->location));
    return answer;
}

json_t *ask_level(page *self)
{
    const dcl_document *document = asked_document(self);
    const dcl_level_file *level = document ? dcl_document_level_file(document) : NULL;
    if (!level)
        return refuse(self, "that file could not be read as a level");
    dcl_code_page code_page = code_page_of(self);
    json_t *references = json_array();
    for (size_t i = 0; i < level->reference_count; i++) {
        const dcl_level_reference *reference = level->references[i];
        json_t *object = level_reference_json(&code_page, reference);
        json_object_update_new(object, place_json(self, reference->location));
        put(object, "label", json_string(reference->label));
        append(references, object);
    }
    return references;
}
