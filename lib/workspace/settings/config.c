#include "workspace/settings/config.h"

#include "dclint/parameters.h"

static dcl_folder_entry *find_nearest(dcl_workspace *workspace, dcl_folder *folder)
{
    if (!folder)
        return NULL;
    if (!folder->is_searched_for_settings) {
        dcl_folder_entry *here = dcl_view_find(workspace, folder, DCL_CONFIG_NAME);
        folder->settings = here ? here : find_nearest(workspace, dcl_view_above(workspace, folder));
        folder->is_searched_for_settings = true;
    }
    return folder->settings;
}

/* Someone who wrote a short path is answered with one. */
static const char *spell(dcl_workspace *workspace, const dcl_folder_entry *file,
                         const char *asked_from)
{
    if (workspace->options.config)
        return workspace->options.config;
    const char *real = dcl_view_real_path(workspace, file);
    const char *below = dcl_path_root_length(workspace, asked_from) == 0
                            ? dcl_path_below(dcl_view_folder(workspace, ".")->real, real)
                            : NULL;
    return below ? below : real;
}

static void clear(dcl_config *config)
{
    for (uint32_t i = 0; i < config->excluded.count; i++)
        dcl_pattern_free(config->excluded.items[i]);
    *config = (dcl_config){.path = config->path, .folder = config->folder, .arena = config->arena};
}

const dcl_config *dcl_config_for(dcl_workspace *workspace, const char *folder)
{
    static const dcl_config standard = {0};
    dcl_folder_entry *file = workspace->options.config
                                 ? dcl_view_entry(workspace, workspace->options.config)
                                 : find_nearest(workspace, dcl_view_folder(workspace, folder));
    if (!file)
        return &standard;
    dcl_config *config = dcl_map_get(&workspace->configs, file->key);
    if (!config) {
        dcl_arena *arena = workspace->arena;
        config = DCL_NEW(arena, dcl_config, 1);
        config->path = dcl_string_copy(arena, spell(workspace, file, folder));
        config->folder = dcl_string_copy(arena, file->folder->real);
        dcl_map_add(arena, &workspace->configs, dcl_string_copy(arena, file->key), config);
    }
    dcl_stamp stamp = dcl_view_stamp(workspace, file);
    if (config->revision && dcl_stamp_equal(stamp, config->stamp))
        return config;

    clear(config);
    dcl_arena_renew(workspace, &config->arena);
    const char *failure = dcl_config_read(workspace, file, config);
    if (failure)
        clear(config);
    config->failure = dcl_string_copy(config->arena, failure);
    config->stamp = stamp;
    config->revision = ++workspace->revisions;
    return config;
}

const char *dcl_config_misnamed(dcl_workspace *workspace, const dcl_config *config,
                                const char *folder)
{
    if (workspace->options.config)
        return NULL;
    for (dcl_folder *at = dcl_view_folder(workspace, folder);
         at && !dcl_string_equal(at->real, config->folder); at = dcl_view_above(workspace, at)) {
        dcl_folder_entry *file = dcl_view_entry_in(workspace, at, DCL_CONFIG_NAME ".txt");
        if (dcl_view_type(workspace, file) == DCL_ENTRY_FILE)
            return spell(workspace, file, folder);
    }
    return NULL;
}

void dcl_configs_release(dcl_workspace *workspace)
{
    for (uint32_t i = 0; i < workspace->configs.values.count; i++) {
        dcl_config *config = workspace->configs.values.items[i];
        clear(config);
        dcl_arena_free(config->arena);
    }
}

dcl_code_page *dcl_config_code_page(dcl_workspace *workspace, const dcl_config *config)
{
    const char *name = workspace->options.encoding;
    if (!name)
        name = config->values.encoding;
    return dcl_code_page_named(workspace, name ? name : "windows-1252");
}

const char *dcl_config_baseline(const dcl_workspace *workspace, const dcl_config *config)
{
    if (workspace->options.no_baseline)
        return NULL;
    return workspace->options.baseline ? workspace->options.baseline : config->values.baseline;
}

bool dcl_config_selects(const dcl_workspace *workspace, const char *rule)
{
    const dcl_workspace_options *chosen = &workspace->options;
    for (size_t i = 0; i < chosen->selected_count; i++)
        if (strcmp(chosen->selected[i], rule) == 0)
            return true;
    return chosen->selected_count == 0;
}

dcl_severity dcl_config_severity(const dcl_workspace *workspace, const dcl_config *config,
                                 const dcl_rule *rule)
{
    const dcl_workspace_options *chosen = &workspace->options;
    uint32_t written = dcl_table_get(&config->values.severities, dcl_text_of(rule->id));
    dcl_severity severity = written == DCL_NONE ? rule->severity : (dcl_severity)written;
    dcl_severity when_on = severity == DCL_SEVERITY_OFF ? rule->severity : severity;
    if (chosen->selected_count > 0 && dcl_config_selects(workspace, rule->id))
        severity = when_on;
    for (size_t i = 0; i < chosen->switch_count; i++)
        if (strcmp(chosen->switches[i].rule, rule->id) == 0)
            severity = chosen->switches[i].is_on ? when_on : DCL_SEVERITY_OFF;
    return severity;
}

bool dcl_config_excludes(dcl_workspace *workspace, const dcl_config *config,
                         const dcl_folder_entry *file)
{
    if (config->excluded.count == 0)
        return false;
    const char *real = dcl_view_real_path(workspace, file);
    dcl_text subject = dcl_text_of(dcl_call_format(
        workspace, "/%s/",
        dcl_path_as_utf8(workspace, dcl_path_relative(workspace, config->folder, real))));
    for (uint32_t i = 0; i < config->excluded.count; i++)
        if (dcl_pattern_match(config->excluded.items[i], subject, 0, &(dcl_span){0}) ==
            DCL_MATCH_YES)
            return true;
    return false;
}

void dcl_config_apply(dcl_workspace *workspace, const dcl_config *config, dcl_linter *linter)
{
    const dcl_rule *rule = NULL;
    for (size_t i = 0; (rule = dcl_rule_at(i)); i++) {
        dcl_severity severity = dcl_config_severity(workspace, config, rule);
        if (severity != rule->severity)
            dcl_linter_set_severity(linter, rule->id, severity);
    }
    for (uint32_t i = 0; i < config->values.house_rules.count; i++)
        dcl_call_succeeded(workspace,
                           dcl_linter_add_house_rule(linter, &config->values.house_rules.items[i]));
    for (uint32_t i = 0; i < config->values.parameters.count; i++) {
        dcl_parameter_setting stated = config->values.parameters.items[i];
        dcl_call_succeeded(workspace, dcl_linter_set_parameter_kind(
                                          linter, dcl_text_of(stated.ability), stated.kind));
    }
}
