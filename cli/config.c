#include "config.h"

#include "file.h"
#include "locate.h"
#include "rules.h"

enum { CONFIG_VERSION = 1 };

static const char *string_at(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}

static char *find_nearest(const char *folder)
{
    for (char *at = system_real_path(folder); at;) {
        char *path = path_join(at, CONFIG_NAME), *parent = path_folder(at);
        bool is_root = strcmp(parent, at) == 0;
        free(at);
        at = parent;
        if (system_status(path).type != ENTRY_MISSING) {
            free(at);
            return path;
        }
        free(path);
        if (is_root) {
            free(at);
            break;
        }
    }
    return NULL;
}

typedef struct {
    const char *name;
    json_type type;
    const char *example;
} member;

static bool check_members(const config *read, const char *where, json_t *object,
                          const member *members, size_t count)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (object, name, value) {
        const member *known = members;
        while (known < members + count && strcmp(known->name, name) != 0)
            known++;
        if (known == members + count) {
            char *choices = copy_string(members[0].name);
            for (size_t i = 1; i < count; i++) {
                char *longer = format("%s, %s", choices, members[i].name);
                free(choices);
                choices = longer;
            }
            complain("%s: %sthere is no setting `%s`; use %s", read->path, where, name, choices);
            free(choices);
            return false;
        }
        if (json_typeof(value) != known->type)
            return complain("%s: %s`%s` must look like %s", read->path, where, name,
                            known->example);
    }
    return true;
}

static bool check_severities(const config *read)
{
    char *context = format("%s: in `rules`, ", read->path);
    bool are_valid = true;
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach (json_object_get(read->root, "rules"), id, value) {
        dcl_severity severity = DCL_SEVERITY_OFF;
        are_valid =
            are_valid && rules_require(id, context) &&
            ((json_is_string(value) && severity_named(json_string_value(value), &severity)) ||
             complain("%s`%s` must be \"error\", \"warning\", \"note\" or \"off\"", context, id));
    }
    free(context);
    return are_valid;
}

static bool check_settings(const config *read)
{
    static const member members[] = {
        {"version", JSON_INTEGER, "1"},
        {"rules", JSON_OBJECT, "{\"name-case\": \"off\"}"},
        {"exclude", JSON_ARRAY, "[\"Backup\"]"},
        {"encoding", JSON_STRING, "\"windows-1252\""},
        {"baseline", JSON_STRING, "\"dclint-baseline.json\""},
        {"naming", JSON_OBJECT, "{\"class\": \"^[A-Z]\"}"},
        {"house_rules", JSON_ARRAY,
         "[{\"database\": \"item\", \"key\": \"cost\", \"must_match\": \"0$\"}]"},
        {"$schema", JSON_STRING, "\"dclint.schema.json\""},
    };
    const json_t *version = json_object_get(read->root, "version");
    if (json_is_integer(version) && json_integer_value(version) != CONFIG_VERSION)
        return complain(
            "%s: `version` is %lld, and this dclint reads only version %d; get a newer dclint",
            read->path, (long long)json_integer_value(version), CONFIG_VERSION);
    if (!check_members(read, "", read->root, members, COUNT(members)) || !check_severities(read))
        return false;

    const char *page = string_at(read->root, "encoding");
    if (page && !encoding_is_usable(page))
        return complain("%s: in `encoding`, `%s` is not one that a design can have; write one like "
                        "windows-1252",
                        read->path, page);
    size_t index = 0;
    const json_t *pattern = NULL;
    json_array_foreach (json_object_get(read->root, "exclude"), index, pattern)
        if (!json_is_string(pattern))
            return complain("%s: entry %zu of `exclude` must be a path in quotes", read->path,
                            index + 1);
    return true;
}

bool config_read(const options *chosen, const char *folder, config *read)
{
    *read = (config){.path = chosen->config ? copy_string(chosen->config) : find_nearest(folder)};
    if (!read->path)
        return true;
    read->folder = path_folder(read->path);
    read->root = file_read_json(read->path);
    return read->root && check_settings(read);
}

void config_free(config *read)
{
    free(read->path);
    free(read->folder);
    json_decref(read->root);
}

const char *config_encoding(const config *read, const options *chosen)
{
    const char *name = chosen->encoding ? chosen->encoding : string_at(read->root, "encoding");
    return name ? name : DEFAULT_ENCODING;
}

/* Users write either separator, and the same file must work on every system. */
static char *with_slashes(const char *path)
{
    char *copy = copy_string(path);
    for (char *at = copy; (at = strchr(at, '\\'));)
        *at = '/';
    return copy;
}

char *config_baseline(const config *read, const options *chosen)
{
    if (chosen->baseline)
        return copy_string(chosen->baseline);
    if (!string_at(read->root, "baseline"))
        return NULL;
    char *name = with_slashes(string_at(read->root, "baseline"));
    char *path = path_join(read->folder, name);
    free(name);
    return path;
}

dcl_severity config_severity(const config *read, const options *chosen, const dcl_rule *rule)
{
    dcl_severity severity = rule->severity;
    const char *name = string_at(json_object_get(read->root, "rules"), rule->id);
    if (name)
        severity_named(name, &severity);
    dcl_severity when_on = severity == DCL_SEVERITY_OFF ? rule->severity : severity;
    for (size_t i = 0; i < chosen->switches.count; i++)
        if (strcmp(chosen->switches.items[i].rule, rule->id) == 0)
            severity = chosen->switches.items[i].is_on ? when_on : DCL_SEVERITY_OFF;
    return severity;
}

/* A pattern covers a folder's contents too, and one without a `/` applies at any depth. */
static bool covers(const char *written, const char *relative)
{
    char *pattern = with_slashes(written), *path = format("/%s/", relative);
    size_t length = strlen(pattern);
    if (length > 0 && pattern[length - 1] == '/')
        pattern[length - 1] = '\0';
    bool is_anywhere = !strchr(pattern, '/') || strncmp(pattern, "**/", 3) == 0;
    const char *start = pattern + (strncmp(pattern, "**/", 3) == 0  ? 3
                                   : strncmp(pattern, "./", 2) == 0 ? 2
                                                                    : pattern[0] == '/');
    char *whole = format("%s/%s/*", is_anywhere ? "*" : "", start);
    bool does = system_matches(whole, path);
    free(whole);
    free(path);
    free(pattern);
    return does;
}

bool config_excludes(const config *read, const char *path)
{
    const json_t *patterns = json_object_get(read->root, "exclude");
    if (json_array_size(patterns) == 0)
        return false;
    char *relative = path_relative(read->folder, path);
    bool is_excluded = false;
    for (size_t i = 0; i < json_array_size(patterns) && !is_excluded; i++)
        is_excluded = covers(json_string_value(json_array_get(patterns, i)), relative);
    free(relative);
    return is_excluded;
}

typedef struct {
    const config *read;
    encoding *page;
    dcl_linter *linter;
    char *where; /* the rule being added, for a complaint */
} application;

static bool add_rule(const application *to, const char *database, dcl_house_rule rule)
{
    const char *path = to->read->path, *written = rule.pattern;
    rule.size = sizeof rule;
    rule.kind = kind_named(database);
    if (!rule.kind)
        return complain("%s: %s`%s` is no database; use %s", path, to->where, database,
                        kind_choices());
    char *pattern = encoding_encode_string(to->page, written);
    if (!pattern)
        return complain("%s: %sthe pattern `%s` has a character that %s lacks", path, to->where,
                        written, to->page->name);

    char *message =
        rule.message ? encoding_encode(to->page, text_of(rule.message), NULL, NULL) : NULL;
    rule.pattern = pattern;
    rule.message = message;
    dcl_status status = dcl_linter_add_house_rule(to->linter, &rule);
    const dcl_error *error = dcl_linter_error(to->linter);
    if (status == DCL_BAD_PATTERN)
        complain(
            "%s: %sthe pattern `%s` is wrong at character %zu: %s", path, to->where, written,
            encoding_count_characters(to->page, (dcl_text){pattern, error->location.span.start}),
            error->message);
    else if (status != DCL_OK)
        complain("%s: %s%s", path, to->where, error->message);
    free(message);
    free(pattern);
    return status == DCL_OK;
}

static bool add_house_rule(const application *to, json_t *entry)
{
    static const member members[] = {
        {"database", JSON_STRING, "\"class\""},     {"key", JSON_STRING, "\"Starting Equipment\""},
        {"must_match", JSON_STRING, "\"^[A-Z]\""},  {"must_not_match", JSON_STRING, "\"Vorpal\""},
        {"message", JSON_STRING, "\"what to do\""},
    };
    if (!check_members(to->read, to->where, entry, members, COUNT(members)))
        return false;
    const char *database = string_at(entry, "database"), *key = string_at(entry, "key");
    const char *wanted = string_at(entry, "must_match"),
               *forbidden = string_at(entry, "must_not_match");
    if (!database || !key || !wanted == !forbidden)
        return complain("%s: %sgive `database`, `key`, and either `must_match` or `must_not_match`",
                        to->read->path, to->where);
    return add_rule(to, database,
                    (dcl_house_rule){.key = key,
                                     .pattern = wanted ? wanted : forbidden,
                                     .forbidden = !wanted,
                                     .message = string_at(entry, "message")});
}

bool config_apply(const config *read, const options *chosen, encoding *page, dcl_linter *linter)
{
    const dcl_rule *rule = NULL;
    for (size_t i = 0; (rule = dcl_rule_at(i)); i++) {
        dcl_severity severity = config_severity(read, chosen, rule);
        if (severity != rule->severity)
            dcl_linter_set_severity(linter, rule->id, severity);
    }

    application to = {read, page, linter, NULL};
    bool are_valid = true;
    const char *database = NULL;
    json_t *value = NULL;
    json_object_foreach (json_object_get(read->root, "naming"), database, value) {
        to.where = format("in `naming`, for `%s`, ", database);
        are_valid =
            are_valid &&
            (json_is_string(value)
                 ? add_rule(&to, database, (dcl_house_rule){.pattern = json_string_value(value)})
                 : complain("%s: %swrite a pattern in quotes", read->path, to.where));
        free(to.where);
    }
    size_t index = 0;
    json_array_foreach (json_object_get(read->root, "house_rules"), index, value) {
        to.where = format("in entry %zu of `house_rules`, ", index + 1);
        are_valid = are_valid && add_house_rule(&to, value);
        free(to.where);
    }
    return are_valid;
}
