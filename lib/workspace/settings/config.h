/* dclint.json, and the options that outrank it. */
#pragma once

#include "base/pattern.h"
#include "workspace/files/code_page.h"
#include "workspace/files/view.h"

#define DCL_CONFIG_NAME "dclint.json"

typedef struct dcl_parameter_setting {
    const char *ability; /* in the design's code page */
    dcl_kind kind;
} dcl_parameter_setting;

typedef struct dcl_config_values {
    const char *encoding, *baseline; /* or NULL */
    dcl_table severities;            /* by rule id */
    DCL_VECTOR(dcl_house_rule) house_rules;
    DCL_VECTOR(dcl_parameter_setting) parameters;
} dcl_config_values;

/* It lives as long as the workspace, but for its values, which last while `revision` stays. */
typedef struct dcl_config {
    const char *path;   /* NULL if there is no file */
    const char *folder; /* real */
    dcl_stamp stamp;
    uint64_t revision;
    dcl_arena *arena;
    const char *failure; /* then there are no values, and nothing is excluded */
    dcl_config_values values;
    DCL_VECTOR(dcl_pattern *) excluded;
} dcl_config;

/* The file that the options name, else the nearest at or above a folder. */
const dcl_config *dcl_config_for(dcl_workspace *workspace, const char *folder);
/* The path of a dclint.json.txt, as Notepad names it, that stands nearer than `config`; or NULL. */
const char *dcl_config_misnamed(dcl_workspace *workspace, const dcl_config *config,
                                const char *folder);
void dcl_configs_release(dcl_workspace *workspace);

dcl_code_page *dcl_config_code_page(dcl_workspace *workspace, const dcl_config *config);

/* A path, or NULL. */
const char *dcl_config_baseline(const dcl_workspace *workspace, const dcl_config *config);

dcl_severity dcl_config_severity(const dcl_workspace *workspace, const dcl_config *config,
                                 const dcl_rule *rule);

/* Whether the option `selected` lets a rule's findings through. */
bool dcl_config_selects(const dcl_workspace *workspace, const char *rule);

bool dcl_config_excludes(dcl_workspace *workspace, const dcl_config *config,
                         const dcl_folder_entry *file);

/* Gives a linter its severities, naming conventions, house rules and kinds of parameters. */
void dcl_config_apply(dcl_workspace *workspace, const dcl_config *config, dcl_linter *linter);

/* Fills in the values and the exclusions. Gives NULL, or a line on the first fault. */
const char *dcl_config_read(dcl_workspace *workspace, dcl_folder_entry *file, dcl_config *config);
