/* The design's history on disk. The page is given the steps to take, and takes them itself. */
#include "bridge.h"

#include <dclint/history.h>
#include <stdlib.h>

static json_t *content_json(dcl_text content)
{
    return content.bytes ? bytes_json(content) : NULL;
}

static json_t *strings_json(const char *const *strings, size_t count)
{
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        append(array, json_string(strings[i]));
    return array;
}

static json_t *writing_json(const dcl_writing *writing)
{
    json_t *steps = json_array();
    for (size_t i = 0; i < writing->step_count; i++) {
        const dcl_step *step = writing->steps[i];
        append(steps, pack("{ss so* so*}", "path", step->path, "before", content_json(step->before),
                           "after", content_json(step->after)));
    }
    return pack("{ss so so so}", "folder", writing->folder, "steps", steps, "spares",
                strings_json(writing->spares, writing->spare_count), "refusals",
                strings_json(writing->refusals, writing->refusal_count));
}

/* The payload holds each file before and after, end to end. A file that is not there has no length.
 */
static dcl_text take_content(dcl_text *payload, const json_t *file, const char *name)
{
    const json_t *length = json_object_get(file, name);
    if (!json_is_integer(length))
        return (dcl_text){0};
    dcl_text content = {payload->bytes, (size_t)json_integer_value(length)};
    payload->bytes += content.length;
    return content;
}

json_t *ask_record(page *self)
{
    const json_t *files = json_object_get(self->question, "files");
    size_t count = json_array_size(files);
    dcl_change *changes = calloc(count + 1, sizeof *changes);
    const dcl_change **list = calloc(count + 1, sizeof(dcl_change *));
    if (!changes || !list)
        abort();
    for (size_t i = 0; i < count; i++) {
        const json_t *file = json_array_get(files, i);
        changes[i].path = json_string_value(json_object_get(file, "path"));
        changes[i].before = take_content(&self->payload, file, "before");
        changes[i].after = take_content(&self->payload, file, "after");
        list[i] = &changes[i];
    }
    dcl_recorded_change change = {.size = sizeof change,
                                  .home = asked_string(self, "home"),
                                  .run = asked_number(self, "run"),
                                  .command = "saved in the page",
                                  .changes = list,
                                  .change_count = count};
    const dcl_writing *writing = NULL;
    bool is_known = workspace_did(self, dcl_workspace_record(self->workspace, &change, &writing));
    free(list);
    free(changes);
    return is_known ? writing_json(writing) : NULL;
}

json_t *ask_history(page *self)
{
    const char *home = asked_string(self, "home");
    const dcl_history *history = NULL;
    if (!workspace_did(self, dcl_workspace_history(self->workspace, home, SIZE_MAX, &history)))
        return NULL;
    json_t *changes = json_array();
    for (size_t i = 0; i < history->change_count; i++) {
        const dcl_past_change *change = history->changes[i];
        /* A command that is not UTF-8 gives NULL. */
        append(changes,
               pack("{ss sI so? sb so}", "home", home, "run", (json_int_t)change->run, "command",
                    json_string(change->command), "is_unfinished", change->is_unfinished, "files",
                    strings_json(change->files, change->file_count)));
    }
    return changes;
}

json_t *ask_undo(page *self)
{
    const dcl_writing *writing = NULL;
    dcl_status status = dcl_workspace_undo(self->workspace, asked_string(self, "home"),
                                           asked_number(self, "run"), &writing);
    /* A refusal may still have a copy to write. */
    if (!writing)
        workspace_did(self, status);
    return writing ? writing_json(writing) : NULL;
}
