/* From the paths that a host names to the projects that have to be loaded. */
#include "workspace/files/layout.h"
#include "workspace/project/project.h"

static dcl_project *new_project(dcl_workspace *workspace, dcl_scope scope, const char *folder,
                                const char *first_file)
{
    dcl_arena *arena = workspace->arena;
    const char *settings_folder = first_file ? dcl_path_folder(workspace, first_file) : folder;
    const char *home = first_file ? dcl_layout_place(workspace, first_file).folder : folder;
    dcl_project *project = DCL_NEW(arena, dcl_project, 1);
    project->workspace = workspace;
    project->request = (dcl_request){.scope = scope,
                                     .folder = dcl_string_copy(arena, folder),
                                     .settings_folder = dcl_string_copy(arena, settings_folder),
                                     .home = dcl_string_copy(arena, home)};
    DCL_RESERVE(arena, project->request.targets, scope == DCL_SCOPE_DESIGN ? 0U : 1U);
    DCL_PUSH(arena, workspace->projects, project);
    return project;
}

static const char *request_name(dcl_workspace *workspace, char tag, const char *key)
{
    return dcl_call_format(workspace, "%c%s", tag, key);
}

static dcl_project *remember(dcl_workspace *workspace, const char *name, dcl_project *project)
{
    dcl_map_add(workspace->arena, &workspace->projects_by_request,
                dcl_string_copy(workspace->arena, name), project);
    return project;
}

static dcl_project *add_design(dcl_workspace *workspace, const char *folder)
{
    const char *name = request_name(workspace, 'D', dcl_view_folder(workspace, folder)->key);
    dcl_project *known = dcl_map_get(&workspace->projects_by_request, name);
    return known
               ? known
               : remember(workspace, name, new_project(workspace, DCL_SCOPE_DESIGN, folder, NULL));
}

/* A project for one file. Asking again tells it what the file has become. */
static dcl_project *add_single(dcl_workspace *workspace, dcl_scope scope, dcl_target target,
                               const char *folder)
{
    const char *name =
        request_name(workspace, (char)('0' + scope), dcl_view_entry(workspace, target.path)->key);
    dcl_project *project = dcl_map_get(&workspace->projects_by_request, name);
    if (!project) {
        target.path = dcl_string_copy(workspace->arena, target.path);
        project = new_project(workspace, scope, folder, target.path);
        DCL_PUSH(workspace->arena, project->request.targets, target);
        return remember(workspace, name, project);
    }
    dcl_request *request = &project->request;
    dcl_target *known = &request->targets.items[0];
    if (known->kind != target.kind || known->role != target.role) {
        request->folder = dcl_string_copy(workspace->arena, folder);
        *known = (dcl_target){known->path, target.kind, target.role};
        project->loaded.view_revision = 0;
    }
    return project;
}

/* One design holds one database of a kind, so two files of a kind go to two projects. */
static bool has_room(dcl_workspace *workspace, const dcl_project *project, dcl_target target)
{
    const char *rival = project->first_named[target.kind][target.role == DCL_ROLE_SAVED];
    return !rival || target.kind == DCL_KIND_NONE ||
           (target.role == DCL_ROLE_FRAGMENT && project->names_fragments[target.kind] &&
            dcl_view_entry(workspace, rival)->folder ==
                dcl_view_entry(workspace, target.path)->folder);
}

static dcl_project *add_named(dcl_workspace *workspace, dcl_target target, const char *folder)
{
    const dcl_map *known = &workspace->projects_by_request;
    const char *name = request_name(workspace, 'N', dcl_view_entry(workspace, target.path)->key);
    dcl_project *project = dcl_map_get(known, name), *last = NULL;
    if (project)
        return project;
    const char *group = request_name(workspace, 'G', dcl_view_folder(workspace, folder)->key);
    for (project = dcl_map_get(known, group); project && !has_room(workspace, project, target);
         project = project->next_in_folder)
        last = project;
    if (!project) {
        project = new_project(workspace, DCL_SCOPE_PATH, folder, target.path);
        if (last)
            last->next_in_folder = project;
        else
            remember(workspace, group, project);
    }
    target.path = dcl_string_copy(workspace->arena, target.path);
    DCL_PUSH(workspace->arena, project->request.targets, target);
    project->first_named[target.kind][target.role == DCL_ROLE_SAVED] = target.path;
    project->names_fragments[target.kind] |= target.role == DCL_ROLE_FRAGMENT;
    project->loaded.view_revision = 0;
    return remember(workspace, name, project);
}

/* Three kinds of .dat file start alike, but only the right layout reads one to its end. */
static dcl_kind kind_of_saved(dcl_workspace *workspace, dcl_folder_entry *file)
{
    dcl_source source = {
        .size = sizeof source, .name = "", .role = DCL_ROLE_SAVED, .borrowed = true};
    if (dcl_view_read(workspace, file, workspace->scratch, &source.content))
        return DCL_KIND_NONE;
    dcl_linter *linter = dcl_call_linter(workspace, false);
    DCL_EACH_KIND (kind) {
        source.kind = kind;
        if (dcl_call_succeeded(workspace, dcl_linter_set_document(linter, &source)))
            return kind;
    }
    return DCL_KIND_NONE;
}

static _Noreturn void refuse_file(dcl_workspace *workspace, const char *path, dcl_role role)
{
    const char *failure = dcl_view_read(workspace, dcl_view_entry(workspace, path),
                                        workspace->scratch, &(dcl_text){0});
    if (failure)
        dcl_call_fail(workspace, DCL_UNREADABLE, "cannot read %s: %s", path, failure);
    if (role == DCL_ROLE_SAVED)
        dcl_call_fail(workspace, DCL_UNREADABLE,
                      "%s is not a database saved by Dungeon Craft 5.24 or later; if it is an "
                      "older one, save the design again in a current editor",
                      path);
    dcl_call_fail(workspace, DCL_UNREADABLE,
                  "%s is not a Dungeon Craft database: it has no standard name such as "
                  "classes.txt, and no first line such as `// Class database file`; if it is one, "
                  "say which with --kind",
                  path);
}

static dcl_target identify(dcl_workspace *workspace, const char *path, dcl_place place)
{
    dcl_folder_entry *file = dcl_view_entry(workspace, path);
    if (dcl_view_obstacle(workspace, file))
        refuse_file(workspace, path, place.role);
    if (place.is_in_design && place.kind == DCL_KIND_NONE)
        return (dcl_target){path, DCL_KIND_NONE, DCL_ROLE_SAVED};
    dcl_kind chosen = workspace->options.kind;
    dcl_target target = {path, chosen ? chosen : place.kind, place.role};
    if (target.kind != place.kind && target.role == DCL_ROLE_FRAGMENT)
        target.role = DCL_ROLE_TEXT;
    if (!target.kind)
        target.kind = dcl_view_opening(workspace, file).header;
    if (!target.kind && target.role == DCL_ROLE_SAVED)
        target.kind = kind_of_saved(workspace, file);
    if (!target.kind)
        refuse_file(workspace, path, place.role);
    return target;
}

static const char *chosen_design_or(dcl_workspace *workspace, const char *folder)
{
    const char *chosen = dcl_layout_chosen_design(workspace);
    return chosen ? chosen : folder;
}

static dcl_project *add_file(dcl_workspace *workspace, const char *path, dcl_scope scope)
{
    dcl_place place = scope == DCL_SCOPE_TEXT ? (dcl_place){.role = DCL_ROLE_TEXT}
                                              : dcl_layout_place(workspace, path);
    dcl_target target = identify(workspace, path, place);
    const char *folder = chosen_design_or(workspace, place.folder);
    return scope == DCL_SCOPE_PATH ? add_named(workspace, target, folder)
                                   : add_single(workspace, scope, target, folder);
}

static dcl_project *add_fragments(dcl_workspace *workspace, const char *folder, dcl_kind kind,
                                  dcl_scope scope)
{
    const char *design = chosen_design_or(workspace, dcl_path_parent(workspace, folder));
    if (scope != DCL_SCOPE_PATH)
        return add_design(workspace, design);
    dcl_project *last = NULL;
    dcl_folder_entries texts = dcl_layout_texts(workspace, folder);
    for (uint32_t i = 0; i < texts.count; i++) {
        const char *path = dcl_path_join(workspace, folder, texts.items[i]->name);
        last = add_named(workspace, (dcl_target){path, kind, DCL_ROLE_FRAGMENT}, design);
    }
    return last;
}

static _Noreturn void refuse_folder(dcl_workspace *workspace, const char *folder)
{
    dcl_call_fail(workspace, DCL_UNREADABLE,
                  "no database found in %s: looked for classes.txt, items.txt and the like; see "
                  "`dclint --help`",
                  strcmp(folder, ".") == 0 ? "this folder" : folder);
}

/* A backup that the settings exclude leaves no doubt about which design is meant. */
static dcl_path_list without_excluded(dcl_workspace *workspace, dcl_path_list designs)
{
    dcl_path_list kept = {0};
    for (uint32_t i = 0; i < designs.count; i++)
        if (!dcl_config_excludes(workspace, dcl_config_for(workspace, designs.items[i]),
                                 dcl_view_entry(workspace, designs.items[i])))
            DCL_PUSH(workspace->scratch, kept, designs.items[i]);
    return kept.count > 0 ? kept : designs;
}

static void require_one(dcl_workspace *workspace, const char *folder, dcl_search found)
{
    dcl_path_list all = found.designs;
    for (uint32_t i = 0; i < found.databases.count; i++)
        DCL_PUSH(workspace->scratch, all, found.databases.items[i]);
    if (all.count > 1)
        dcl_call_fail(workspace, DCL_REFUSED,
                      "%s holds %u designs, such as %s and %s; name one of them",
                      strcmp(folder, ".") == 0 ? "this folder" : folder, (unsigned)all.count,
                      all.items[0], all.items[1]);
}

static dcl_project *add_folder(dcl_workspace *workspace, const char *folder, dcl_scope scope)
{
    dcl_kind kind = dcl_layout_fragment_kind(workspace, folder);
    if (kind)
        return add_fragments(workspace, folder, kind, scope);
    dcl_search found = dcl_layout_search(workspace, folder);
    if (scope == DCL_SCOPE_ONE_DESIGN && found.designs.count > 1)
        found.designs = without_excluded(workspace, found.designs);
    if (scope == DCL_SCOPE_ONE_DESIGN)
        require_one(workspace, folder, found);
    dcl_project *last = NULL;
    for (uint32_t i = 0; i < found.designs.count; i++)
        last = add_design(workspace, found.designs.items[i]);
    for (uint32_t i = 0; i < found.databases.count; i++)
        last = add_file(workspace, found.databases.items[i], DCL_SCOPE_ALONE);
    if (!last && scope != DCL_SCOPE_DESIGN)
        refuse_folder(workspace, folder);
    return last;
}

/* A hook passes whatever a commit touches, so this may be any file, or one that was deleted. */
static dcl_project *add_design_around(dcl_workspace *workspace, const char *path, dcl_scope scope)
{
    dcl_place place = dcl_layout_place(workspace, path);
    dcl_folder_entry *file = dcl_view_entry(workspace, path);
    bool has_own_name = !place.is_in_design && dcl_view_opening(workspace, file).header;
    if (scope == DCL_SCOPE_ONE_DESIGN &&
        (!place.is_in_design || dcl_view_obstacle(workspace, file)))
        return add_file(workspace, path, DCL_SCOPE_PATH);

    const char *design = chosen_design_or(workspace, place.folder);
    dcl_project *last = NULL;
    if ((place.is_in_design || has_own_name) && dcl_layout_design(workspace, design)->has_any)
        last = add_design(workspace, design);
    if (!last && scope == DCL_SCOPE_ONE_DESIGN)
        refuse_folder(workspace, design);
    return has_own_name ? add_file(workspace, path, DCL_SCOPE_PATH) : last;
}

/* It may be a home folder, so nothing below it is searched. */
static dcl_project *add_open_folder(dcl_workspace *workspace, const char *folder)
{
    if (dcl_layout_design(workspace, folder)->has_any)
        return add_design(workspace, folder);
    const dcl_folder_entry *data =
        dcl_view_find(workspace, dcl_view_folder(workspace, folder), "Data");
    folder = data ? dcl_path_join(workspace, folder, data->name) : NULL;
    return folder && dcl_layout_design(workspace, folder)->has_any ? add_design(workspace, folder)
                                                                   : NULL;
}

static dcl_project *add_edited(dcl_workspace *workspace, const char *path)
{
    if (dcl_view_type(workspace, dcl_view_entry(workspace, path)) == DCL_ENTRY_FOLDER)
        return add_open_folder(workspace, path);
    dcl_place place = dcl_layout_place(workspace, path);
    return place.is_in_design ? add_design(workspace, place.folder)
                              : add_file(workspace, path, DCL_SCOPE_ALONE);
}

static dcl_project *add(dcl_workspace *workspace, const char *path, dcl_scope scope)
{
    switch (scope) {
    case DCL_SCOPE_PATH:
    case DCL_SCOPE_DESIGN:
    case DCL_SCOPE_ONE_DESIGN:
        dcl_layout_chosen_design(workspace);
        if (dcl_view_type(workspace, dcl_view_entry(workspace, path)) == DCL_ENTRY_FOLDER)
            return add_folder(workspace, path, scope);
        return scope == DCL_SCOPE_PATH ? add_file(workspace, path, scope)
                                       : add_design_around(workspace, path, scope);
    case DCL_SCOPE_EDITED:
        return add_edited(workspace, path);
    case DCL_SCOPE_ALONE:
    case DCL_SCOPE_TEXT:
        return add_file(workspace, path, scope);
    case DCL_SCOPE_SETTINGS:
        return add_single(workspace, scope, (dcl_target){.path = path}, NULL);
    }
    dcl_call_fail(workspace, DCL_BAD_ARGUMENT, "there is no such scope");
}

dcl_status dcl_workspace_add(dcl_workspace *workspace, const char *path, dcl_scope scope,
                             dcl_project **project)
{
    if (project)
        *project = NULL;
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    if (!path[0])
        dcl_call_fail(workspace, DCL_UNREADABLE, "cannot read ``: there is no such file or folder");
    dcl_project *last = add(workspace, path, scope);
    if (project)
        *project = last;
    return dcl_call_end(workspace);
}

dcl_project *dcl_workspace_project(const dcl_workspace *workspace, size_t index)
{
    return index < workspace->projects.count ? workspace->projects.items[index] : NULL;
}
