#include "lsp/settings.h"

bool same_status(entry_status a, entry_status b)
{
    return a.type == b.type && a.size == b.size && a.modified == b.modified;
}

static bool same_config(const config *a, const config *b)
{
    return same_string(a->path, b->path) && (a->root == b->root || json_equal(a->root, b->root));
}

static void make_linter(settings *current, const options *chosen, const config *from)
{
    project_close(&current->opened);
    current->opened = (project){0};
    if (from && from->path)
        current->opened.settings =
            (config){copy_string(from->path), copy_string(from->folder), json_incref(from->root)};
    capture_complaints(&current->rule_failure);
    bool is_made = project_make_linter(&current->opened, chosen);
    capture_complaints(NULL);
    if (!is_made && from)
        make_linter(current, chosen, NULL);
}

bool settings_refresh(settings *current, const options *chosen, const char *folder)
{
    config read = {0};
    char *failure = NULL;
    capture_complaints(&failure);
    if (folder || chosen->config)
        config_read(chosen, folder, &read);
    capture_complaints(NULL);
    if (current->opened.linter && same_config(&read, &current->seen) &&
        same_string(failure, current->read_failure)) {
        config_free(&read);
        free(failure);
        return false;
    }

    config_free(&current->seen);
    free(current->read_failure);
    free(current->rule_failure);
    current->seen = read;
    current->read_failure = failure;
    current->rule_failure = NULL;
    make_linter(current, chosen, failure ? NULL : &read);
    return true;
}

bool settings_refresh_baseline(settings *current, const options *chosen)
{
    char *path = config_baseline(&current->opened.settings, chosen);
    entry_status status = path ? system_status(path) : (entry_status){0};
    bool has_changed = !same_string(path, current->accepted.path) ||
                       !same_status(status, current->baseline_status);
    if (has_changed) {
        baseline_free(&current->accepted);
        free(current->baseline_failure);
        current->baseline_failure = NULL;
        current->baseline_status = status;
        capture_complaints(&current->baseline_failure);
        if (path && !baseline_read(path, false, &current->accepted)) {
            json_decref(current->accepted.files);
            current->accepted.files = NULL;
        }
        capture_complaints(NULL);
    }
    free(path);
    return has_changed;
}

void settings_free(settings *current)
{
    project_close(&current->opened);
    config_free(&current->seen);
    baseline_free(&current->accepted);
    free(current->read_failure);
    free(current->rule_failure);
    free(current->baseline_failure);
}
