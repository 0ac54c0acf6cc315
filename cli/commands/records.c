#include "commands/records.h"

bool records_open(records *read, const options *chosen, const char *path)
{
    *read = (records){0};
    if (!plan_file(&read->jobs, chosen, path) ||
        !project_open(&read->opened, chosen, &read->jobs.items[0]))
        return false;
    read->file = read->opened.files.items;
    while (!read->file->is_named)
        read->file++;

    read->document = dcl_linter_find_document(read->opened.linter, read->file->path);
    if (read->document)
        return true;
    /* The file itself failed, or another fragment of its database did. */
    for (size_t i = 0; i < read->opened.files.count; i++) {
        const project_file *file = &read->opened.files.items[i];
        if (file->failure && (file == read->file || (file->kind == read->file->kind &&
                                                     file->role == DCL_ROLE_FRAGMENT))) {
            char *notice = project_skip_notice(file);
            complain("%s", notice);
            free(notice);
        }
    }
    return false;
}

void records_close(records *read)
{
    project_close(&read->opened);
    plan_free(&read->jobs);
}
