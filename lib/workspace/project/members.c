#include "workspace/project/members.h"

#include "workspace/files/layout.h"

typedef struct {
    dcl_workspace *workspace;
    const dcl_request *request;
    const dcl_config *config;
    dcl_members found;
} listing;

/* The table may still have the new files of a change that has ended, so its answer is checked. */
dcl_member *dcl_members_by_path(const dcl_members *members, const char *path)
{
    uint32_t index = dcl_table_get(&members->by_path, dcl_text_of(path));
    dcl_member *member = index < members->files.count ? &members->files.items[index] : NULL;
    return member && strcmp(member->file.path, path) == 0 ? member : NULL;
}

dcl_member *dcl_members_by_key(const dcl_members *members, const char *key)
{
    uint32_t index = dcl_table_get(&members->by_key, dcl_text_of(key));
    return index == DCL_NONE ? NULL : &members->files.items[index];
}

dcl_member *dcl_members_add_new(dcl_workspace *workspace, dcl_members *members, dcl_file file)
{
    file.path = dcl_string_copy(members->arena, file.path);
    dcl_folder_entry *entry = dcl_view_entry(workspace, file.path);
    dcl_member member = {file, dcl_string_copy(members->arena, entry->key), entry,
                         .only_lends = !file.is_reported};
    *dcl_table_place(members->arena, &members->by_path, dcl_text_of(file.path)) =
        members->files.count;
    DCL_PUSH(members->arena, members->files, member);
    return &members->files.items[members->files.count - 1];
}

static dcl_member member_for(listing *l, dcl_folder_entry *entry, dcl_target as, bool is_wanted)
{
    dcl_scope scope = l->request->scope;
    bool may_be_excluded = scope == DCL_SCOPE_DESIGN || scope == DCL_SCOPE_ALONE;
    bool is_excluded =
        is_wanted && may_be_excluded && dcl_config_excludes(l->workspace, l->config, entry);
    return (dcl_member){.file = {.path = dcl_string_copy(l->found.arena, as.path),
                                 .kind = as.kind,
                                 .role = as.role,
                                 .is_reported = is_wanted && !is_excluded},
                        .key = dcl_string_copy(l->found.arena, entry->key),
                        .entry = entry};
}

/* NULL if the file is there already. */
static dcl_member *add(listing *l, dcl_folder_entry *entry, dcl_target as, bool is_wanted)
{
    dcl_members *found = &l->found;
    if (dcl_members_by_key(found, entry->key))
        return NULL;
    dcl_member member = member_for(l, entry, as, is_wanted);
    dcl_table_add(found->arena, &found->by_path, dcl_text_of(member.file.path), found->files.count);
    dcl_table_add(found->arena, &found->by_key, dcl_text_of(member.key), found->files.count);
    DCL_PUSH(found->arena, found->files, member);
    return &found->files.items[found->files.count - 1];
}

static void add_in(listing *l, const char *folder, dcl_folder_entry *entry, dcl_kind kind,
                   dcl_role role, bool is_wanted)
{
    if (entry)
        add(l, entry, (dcl_target){dcl_path_join(l->workspace, folder, entry->name), kind, role},
            is_wanted);
}

static void add_texts(listing *l, const char *folder, dcl_kind kind,
                      const dcl_database_files *files, bool is_wanted)
{
    add_in(l, folder, files->text, kind, DCL_ROLE_TEXT, is_wanted);
    if (files->fragment_folder)
        folder = dcl_path_join(l->workspace, folder, files->fragment_folder->name);
    for (uint32_t i = 0; i < files->fragments.count; i++)
        add_in(l, folder, files->fragments.items[i], kind, DCL_ROLE_FRAGMENT, is_wanted);
}

/* Fragments join in the order of their paths, so all must spell their folder alike. */
static const char *path_beside(listing *l, const char *sibling, const char *name)
{
    int length = (int)(dcl_path_name(l->workspace, sibling) - sibling);
    return dcl_call_format(l->workspace, "%.*s%s", length, sibling, name);
}

static void add_targets(listing *l, dcl_kind kind, const dcl_database_files *files,
                        const char **first_of_role)
{
    for (uint32_t i = 0; i < l->request->targets.count; i++) {
        dcl_target target = l->request->targets.items[i];
        if (target.kind != kind)
            continue;
        if (!first_of_role[target.role])
            first_of_role[target.role] = target.path;
        target.path =
            path_beside(l, first_of_role[target.role], dcl_path_name(l->workspace, target.path));
        dcl_folder_entry *entry = dcl_view_entry(l->workspace, target.path);
        dcl_member *added = add(l, entry, target, true);
        if (added && target.role == DCL_ROLE_TEXT)
            added->stands_in = files->fragment_folder || (files->text && files->text != entry);
        if (added && entry == files->doubled)
            DCL_PUSH(l->found.arena, l->found.misnamed, *added);
    }
}

/* A file that was named stands for itself, in place of whatever the design has of its kind. */
static void add_siblings(listing *l, dcl_kind kind, const dcl_database_files *files,
                         const char **named)
{
    const char *folder = l->request->folder;
    bool is_whole = l->request->scope == DCL_SCOPE_DESIGN;
    if (!named[DCL_ROLE_SAVED])
        add_in(l, folder, files->saved, kind, DCL_ROLE_SAVED, is_whole);
    const char *fragment = named[DCL_ROLE_FRAGMENT];
    if (fragment) {
        add_in(l, folder, files->text, kind, DCL_ROLE_TEXT, false);
        dcl_folder_entries rest =
            dcl_layout_texts(l->workspace, dcl_path_folder(l->workspace, fragment));
        for (uint32_t i = 0; i < rest.count; i++)
            add(l, rest.items[i],
                (dcl_target){path_beside(l, fragment, rest.items[i]->name), kind,
                             DCL_ROLE_FRAGMENT},
                false);
    } else if (!named[DCL_ROLE_TEXT] && !named[DCL_ROLE_SAVED]) {
        add_texts(l, folder, kind, files, is_whole);
    }
}

/* Events bear on no database but those with scripts, so a check of any other is spared them. */
static void add_levels(listing *l, const dcl_design_files *files)
{
    const dcl_request *request = l->request;
    bool is_whole = request->scope == DCL_SCOPE_DESIGN;
    bool is_needed = is_whole || request->wants_levels;
    for (uint32_t i = 0; i < request->targets.count; i++) {
        dcl_target target = request->targets.items[i];
        bool is_level = target.kind == DCL_KIND_NONE && target.role == DCL_ROLE_SAVED;
        if (is_level)
            add(l, dcl_view_entry(l->workspace, target.path), target, true);
        is_needed |=
            is_level || target.kind == DCL_KIND_SPELL || target.kind == DCL_KIND_SPECIAL_ABILITY;
    }
    l->found.leaves_levels_out = !is_needed && files->levels.count > 0;
    for (uint32_t i = 0; i < files->levels.count && is_needed; i++)
        add_in(l, request->folder, files->levels.items[i], DCL_KIND_NONE, DCL_ROLE_SAVED, is_whole);
}

/* What a design that is checked whole lacks, the option `design` may lend. */
static void borrow_missing_kinds(listing *l, const dcl_design_files *own)
{
    const char *lender = dcl_layout_chosen_design(l->workspace);
    DCL_EACH_KIND (kind) {
        const dcl_database_files *has = &own->of[kind];
        if (!lender || has->text || has->saved || has->fragment_folder)
            continue;
        const dcl_database_files *lent = &dcl_layout_design(l->workspace, lender)->of[kind];
        add_in(l, lender, lent->saved, kind, DCL_ROLE_SAVED, false);
        add_texts(l, lender, kind, lent, false);
    }
    if (!lender || own->levels.count > 0)
        return;
    dcl_folder_entries levels = dcl_layout_design(l->workspace, lender)->levels;
    for (uint32_t i = 0; i < levels.count; i++)
        add_in(l, lender, levels.items[i], DCL_KIND_NONE, DCL_ROLE_SAVED, false);
}

/* Beside a database's own text, a file under another name is most likely a backup. */
static dcl_kind misnamed_kind(listing *l, const dcl_design_files *files, dcl_folder_entry *text)
{
    bool lacks_any = false;
    DCL_EACH_KIND (kind) {
        if (text == files->of[kind].text || text == files->of[kind].doubled)
            return text == files->of[kind].doubled ? kind : DCL_KIND_NONE;
        lacks_any |= !files->of[kind].text && !files->of[kind].fragment_folder;
    }
    dcl_kind kind = lacks_any ? dcl_view_opening(l->workspace, text).header : DCL_KIND_NONE;
    return files->of[kind].text || files->of[kind].fragment_folder ? DCL_KIND_NONE : kind;
}

static void find_misnamed(listing *l, const dcl_design_files *files)
{
    const char *folder = l->request->folder;
    dcl_folder_entries texts = dcl_layout_texts(l->workspace, folder);
    for (uint32_t i = 0; i < texts.count; i++) {
        dcl_folder_entry *text = texts.items[i];
        dcl_kind kind = misnamed_kind(l, files, text);
        if (!kind)
            continue;
        dcl_target as = {dcl_path_join(l->workspace, folder, text->name), kind, DCL_ROLE_TEXT};
        dcl_member member = member_for(l, text, as, true);
        if (member.file.is_reported)
            DCL_PUSH(l->found.arena, l->found.misnamed, member);
    }
}

static void settle_parts(dcl_member_list *files)
{
    bool has_text[DCL_KIND_COUNT] = {0}, has_fragments[DCL_KIND_COUNT] = {0};
    for (uint32_t i = 0; i < files->count; i++) {
        const dcl_file *file = &files->items[i].file;
        has_text[file->kind] |= file->role != DCL_ROLE_SAVED;
        has_fragments[file->kind] |= file->role == DCL_ROLE_FRAGMENT;
    }
    for (uint32_t i = 0; i < files->count; i++) {
        dcl_file *file = &files->items[i].file;
        file->is_joined = file->role == DCL_ROLE_TEXT && has_fragments[file->kind];
        files->items[i].only_lends =
            !file->is_reported || (file->role == DCL_ROLE_SAVED && has_text[file->kind]);
    }
}

dcl_members dcl_members_list(dcl_workspace *workspace, const dcl_request *request,
                             const dcl_config *config)
{
    static const dcl_design_files nothing = {0};
    listing l = {workspace, request, config, {.arena = dcl_arena_new(&workspace->heap)}};
    const dcl_design_files *files =
        request->folder ? dcl_layout_design(workspace, request->folder) : &nothing;
    /* These come first, as the option `kind` may make a file something else than its name says. */
    const char *named[DCL_KIND_COUNT][DCL_ROLE_SAVED + 1] = {0};
    DCL_EACH_KIND (kind)
        add_targets(&l, kind, &files->of[kind], named[kind]);
    DCL_EACH_KIND (kind)
        add_siblings(&l, kind, &files->of[kind], named[kind]);
    add_levels(&l, files);
    if (request->scope == DCL_SCOPE_DESIGN) {
        borrow_missing_kinds(&l, files);
        find_misnamed(&l, files);
    }
    settle_parts(&l.found.files);
    l.found.listed_count = l.found.files.count;
    return l.found;
}

bool dcl_member_equal(const dcl_member *a, const dcl_member *b)
{
    return strcmp(a->file.path, b->file.path) == 0 && strcmp(a->key, b->key) == 0 &&
           a->file.kind == b->file.kind && a->file.role == b->file.role &&
           a->file.is_reported == b->file.is_reported && a->file.is_joined == b->file.is_joined &&
           a->stands_in == b->stands_in && a->only_lends == b->only_lends;
}

static bool lists_equal(const dcl_member_list *a, const dcl_member_list *b)
{
    bool are_equal = a->count == b->count;
    for (uint32_t i = 0; i < a->count && are_equal; i++)
        are_equal = dcl_member_equal(&a->items[i], &b->items[i]);
    return are_equal;
}

bool dcl_members_equal(const dcl_members *a, const dcl_members *b)
{
    dcl_member_list listed = a->files;
    listed.count = a->listed_count;
    return lists_equal(&listed, &b->files) && lists_equal(&a->misnamed, &b->misnamed) &&
           a->leaves_levels_out == b->leaves_levels_out;
}
