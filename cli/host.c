#include "host.h"

#include "file.h"
#include "path.h"

dcl_workspace *host_open(const options *chosen)
{
    dcl_workspace_options wanted = options_for_workspace(chosen);
    wanted.allocator = system_allocator();
    dcl_workspace *workspace = dcl_workspace_new(&wanted);
    if (!workspace)
        out_of_memory();
    return workspace;
}

bool host_succeeds(dcl_workspace *workspace, dcl_status status)
{
    if (status == DCL_NO_MEMORY)
        out_of_memory();
    return status == DCL_OK || complain("%s", dcl_workspace_error(workspace));
}

bool host_allows(dcl_workspace *workspace, dcl_status status)
{
    if (status != DCL_REFUSED)
        return host_succeeds(workspace, status);
    fputs("dclint: ", stderr);
    for (dcl_text rest = dcl_text_of(dcl_workspace_error(workspace)); rest.length > 0;) {
        dcl_text line = dcl_text_take(&rest, '\n');
        say(stderr, "%.*s", (int)line.length, line.bytes);
    }
    return false;
}

const char *host_name_of(const options *chosen, const char *path)
{
    if (strcmp(path, "-") != 0)
        return path;
    return chosen->stdin_filename ? chosen->stdin_filename : "<stdin>";
}

static bool take_input(dcl_workspace *workspace, const char *name)
{
    file_content input;
    const char *failure = file_read_stream(stdin, &input);
    if (failure)
        return complain("cannot read %s: %s", name, failure);
    dcl_status status = dcl_workspace_set_buffer(workspace, name, content_text(input));
    free(input.bytes);
    return host_succeeds(workspace, status);
}

bool host_add(dcl_workspace *workspace, const options *chosen, const char *path, dcl_scope scope,
              dcl_project **project)
{
    /* Text on standard input is no design to rename in or to join. */
    const char *name = scope == DCL_SCOPE_ONE_DESIGN ? path : host_name_of(chosen, path);
    if (strcmp(path, "-") == 0 && (scope == DCL_SCOPE_PATH || scope == DCL_SCOPE_DESIGN)) {
        if (!feof(stdin) && !take_input(workspace, name))
            return false;
        scope = chosen->stdin_filename ? DCL_SCOPE_PATH : DCL_SCOPE_TEXT;
    }
    return host_succeeds(workspace, dcl_workspace_add(workspace, name, scope, project));
}

dcl_status host_preview(dcl_project *project, dcl_fix *fix, const dcl_plan **plan)
{
    dcl_status status = dcl_project_preview(project, fix, plan);
    if (status != DCL_REFUSED || !fix->safe)
        return status;
    fix->safe = false;
    return dcl_project_preview(project, fix, plan);
}

bool outcome_lacks(const dcl_outcome *outcome, dcl_notice_type type)
{
    for (size_t i = 0; i < outcome->notice_count; i++)
        if (outcome->notices[i]->type == type)
            return complain("%s", outcome->notices[i]->message);
    return true;
}

bool project_find(opened_project *opened, const options *chosen, const char *path, dcl_scope scope)
{
    *opened = (opened_project){.workspace = host_open(chosen)};
    return host_add(opened->workspace, chosen, path, scope, &opened->project);
}

bool project_load(opened_project *opened)
{
    if (!host_succeeds(opened->workspace, dcl_project_load(opened->project, &opened->outcome)))
        return false;
    opened->code_page.name = opened->outcome->encoding;
    return outcome_lacks(opened->outcome, DCL_NOTICE_SETTINGS);
}

void project_close(opened_project *opened)
{
    dcl_code_page_close(&opened->code_page);
    dcl_workspace_free(opened->workspace);
}

static bool is_in_folder(const char *file, const char *real_folder)
{
    char *folder = path_folder(file), *real = path_real(folder);
    bool is = real && real_folder && strcmp(real, real_folder) == 0;
    free(real);
    free(folder);
    return is;
}

static const dcl_document *document_of(const dcl_outcome *outcome, const dcl_file *file)
{
    const dcl_document *document = dcl_linter_find_document(outcome->linter, file->path);
    /* The file itself failed, or another fragment of its database did. */
    for (size_t i = 0; i < outcome->notice_count && !document; i++)
        if (outcome->notices[i]->kind == file->kind)
            complain("%s", outcome->notices[i]->message);
    return document;
}

const dcl_document *project_open_file(opened_project *opened, const options *chosen,
                                      const char *path)
{
    *opened = (opened_project){0};
    if (strcmp(path, "-") != 0 && file_type(path) == DCL_ENTRY_FOLDER) {
        complain("cannot read %s: it is a folder, not a file such as classes.txt", path);
        return NULL;
    }
    if (!project_find(opened, chosen, path, DCL_SCOPE_PATH) || !project_load(opened))
        return NULL;
    return document_of(opened->outcome,
                       dcl_project_file(opened->project, host_name_of(chosen, path)));
}

const dcl_document *project_open_database(opened_project *opened, const options *chosen,
                                          const char *path)
{
    if (strcmp(path, "-") == 0 || file_type(path) != DCL_ENTRY_FOLDER)
        return project_open_file(opened, chosen, path);
    if (!project_find(opened, chosen, path, DCL_SCOPE_PATH) || !project_load(opened))
        return NULL;
    opened->folder = path;
    char *wanted = path_real(path);
    const dcl_file *found = NULL;
    for (size_t i = 0; i < opened->outcome->file_count && !found; i++) {
        const dcl_file *file = opened->outcome->files[i];
        if (file->role == DCL_ROLE_FRAGMENT && is_in_folder(file->path, wanted))
            found = file;
    }
    free(wanted);
    if (found)
        return document_of(opened->outcome, found);
    complain("cannot read %s: it is a folder, but not one database's fragments; name a file such "
             "as classes.txt, or a folder such as classes",
             path);
    return NULL;
}
