/* dclint.json. Every function that can fail complains, naming the file and the place in it. */
#pragma once

#include "encoding.h"
#include "options.h"

#define CONFIG_NAME "dclint.json"

typedef struct config {
    char *path, *folder; /* NULL if there is no file */
    json_t *root;
} config;

/* Reads the file that the options name, else the nearest at or above `folder`. Free it either way.
 */
bool config_read(const options *chosen, const char *folder, config *read);
void config_free(config *read);

/* The options' choice, else the file's, else the default. */
const char *config_encoding(const config *read, const options *chosen);

/* A path to free, or NULL. */
char *config_baseline(const config *read, const options *chosen);

/* A rule's severity once the file and then the options have had their say. */
dcl_severity config_severity(const config *read, const options *chosen, const dcl_rule *rule);

bool config_excludes(const config *read, const char *path);

/* Gives a linter its severities, naming conventions and house rules. */
bool config_apply(const config *read, const options *chosen, encoding *page, dcl_linter *linter);
