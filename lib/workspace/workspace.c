/* A workspace's life, and its buffers. */
#include "workspace/files/layout.h"
#include "workspace/project/project.h"
#include "workspace/settings/recording.h"

static dcl_status set_up(dcl_workspace *workspace)
{
    DCL_CALL(workspace, dcl_call_end(workspace));
    dcl_arena_renew(workspace, &workspace->arena);
    dcl_view_forget(workspace);
    return dcl_call_end(workspace);
}

dcl_workspace *dcl_workspace_new(const dcl_workspace_options *options)
{
    dcl_workspace_options known;
    dcl_sized_copy(&known, sizeof known, options);
    dcl_allocator allocator = dcl_allocator_or_default(known.allocator);
    dcl_workspace *workspace = allocator.resize(allocator.context, NULL, sizeof *workspace);
    if (!workspace)
        return NULL;
    *workspace = (dcl_workspace){.heap.allocator = allocator, .options = known, .error = ""};
    if (!known.buffers_only)
        dcl_sized_copy(&workspace->files, sizeof(dcl_files),
                       known.files ? known.files : dcl_disk());
    dcl_sized_copy(&workspace->codec, sizeof(dcl_codec),
                   known.codec ? known.codec : dcl_system_codec());
    if (set_up(workspace) == DCL_OK)
        return workspace;
    dcl_workspace_free(workspace);
    return NULL;
}

void dcl_workspace_free(dcl_workspace *workspace)
{
    if (!workspace)
        return;
    for (uint32_t i = 0; i < workspace->projects.count; i++)
        dcl_project_unload(workspace->projects.items[i]);
    dcl_old_check_release(workspace);
    dcl_recording_release(workspace);
    dcl_baselines_release(workspace);
    dcl_configs_release(workspace);
    dcl_code_pages_release(workspace);
    dcl_view_release(workspace);
    dcl_arena_free(workspace->history);
    dcl_arena_free(workspace->writing);
    dcl_arena_free(workspace->answer);
    dcl_arena_free(workspace->error_arena);
    dcl_arena_free(workspace->arena);
    dcl_allocator allocator = workspace->heap.allocator;
    allocator.resize(allocator.context, workspace, 0);
}

const char *dcl_workspace_error(const dcl_workspace *workspace)
{
    return workspace->error;
}

dcl_status dcl_workspace_set_buffer(dcl_workspace *workspace, const char *path, dcl_text content)
{
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    dcl_view_set_buffer(workspace, path, content);
    return dcl_call_end(workspace);
}

dcl_status dcl_workspace_refresh(dcl_workspace *workspace, const char *path)
{
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    if (path)
        dcl_view_mark_changed(workspace, path);
    dcl_view_forget(workspace);
    return dcl_call_end(workspace);
}

static const char *encoding_of(dcl_workspace *workspace, const char *path)
{
    dcl_place place = dcl_layout_place(workspace, path);
    const char *folder = place.is_in_design ? place.folder : dcl_path_folder(workspace, path);
    return dcl_config_code_page(workspace, dcl_config_for(workspace, folder))->name;
}

dcl_status dcl_workspace_encoding(dcl_workspace *workspace, const char *path, const char **name)
{
    *name = NULL;
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    *name = encoding_of(workspace, path);
    return dcl_call_end(workspace);
}
