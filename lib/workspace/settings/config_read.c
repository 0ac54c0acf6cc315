/* Reading dclint.json. Each step gives NULL, or a line on the first fault that it finds. */
#include "workspace/settings/config.h"
#include "workspace/settings/json.h"

enum { CONFIG_VERSION = 1, LONGEST_EXCLUSION = 1024 };

typedef struct {
    dcl_workspace *workspace;
    dcl_config *config;
    const char *where;  /* the part being read, as the start of a message */
    dcl_linter *linter; /* to try the patterns on */
} reader;

static const char *fault(const reader *r, const char *format, ...) DCL_PRINTF(2, 3);

static const char *fault(const reader *r, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *words = dcl_arena_vformat(r->workspace->scratch, format, arguments);
    va_end(arguments);
    return dcl_call_format(r->workspace, "%s: %s%s", r->config->path, r->where, words);
}

static const char *string_at(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}

typedef struct {
    const char *name;
    json_type type;
    const char *example;
} member;

static const char *check_members(const reader *r, json_t *object, const member *members,
                                 size_t count)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (object, name, value) {
        const member *known = members;
        while (known < members + count && strcmp(known->name, name) != 0)
            known++;
        if (known == members + count) {
            const char *choices = members[0].name;
            for (size_t i = 1; i < count; i++)
                choices = dcl_call_format(r->workspace, "%s, %s", choices, members[i].name);
            return fault(r, "there is no setting `%s`; use %s", name, choices);
        }
        if (json_typeof(value) != known->type)
            return fault(r, "`%s` must look like %s", name, known->example);
    }
    return NULL;
}

static const char *read_severity(const reader *r, const char *id, const json_t *value)
{
    static const char *const names[] = {"off", "note", "warning", "error"};
    const dcl_workspace_options *host = &r->workspace->options;
    const dcl_rule *rule = dcl_rule_find(id);
    if (!rule && host->find_rule)
        rule = host->find_rule(id);
    if (!rule) {
        const dcl_rule *near = dcl_rule_suggest(id);
        if (!near && host->suggest_rule)
            near = host->suggest_rule(id);
        return near ? fault(r, "there is no rule named `%s`; did you mean `%s`?", id, near->id)
                    : fault(r, "there is no rule named `%s`; `dclint explain` lists them", id);
    }
    for (uint32_t severity = 0; severity < DCL_COUNT(names); severity++) {
        if (dcl_string_equal(json_string_value(value), names[severity])) {
            dcl_table_add(r->config->arena, &r->config->values.severities, dcl_text_of(rule->id),
                          severity);
            return NULL;
        }
    }
    return fault(r, "`%s` must be \"error\", \"warning\", \"note\" or \"off\"", id);
}

static const char *read_severities(reader *r, json_t *root)
{
    r->where = "in `rules`, ";
    const char *id = NULL, *failure = NULL;
    json_t *value = NULL;
    json_object_foreach (json_object_get(root, "rules"), id, value)
        if ((failure = read_severity(r, id, value)))
            break;
    return failure;
}

static const char *read_names(reader *r, json_t *root)
{
    dcl_workspace *workspace = r->workspace;
    dcl_config *config = r->config;
    r->where = "in `encoding`, ";
    const char *code_page = string_at(root, "encoding"), *baseline = string_at(root, "baseline");
    if (code_page && !dcl_codec_supports(&workspace->codec, code_page))
        return fault(r, "`%s` is not one that a design can have; write one like windows-1252",
                     code_page);
    config->values.encoding = dcl_string_copy(config->arena, code_page);
    if (baseline)
        config->values.baseline = dcl_string_copy(
            config->arena, dcl_path_join(workspace, dcl_path_folder(workspace, config->path),
                                         dcl_path_with_slashes(workspace, baseline)));
    return NULL;
}

/*
 * The pattern for "/PATH/". An entry covers a folder's contents too, and one without a `/` applies
 * at any depth. Each `*` takes the first match of what follows it, so that nothing is tried twice.
 */
static const char *pattern_to_exclude(dcl_workspace *workspace, const char *written)
{
    dcl_text rest = dcl_text_of(dcl_path_with_slashes(workspace, written));
    rest.length -= dcl_text_at(rest, rest.length - 1) == '/';
    bool starts_anywhere = dcl_text_starts(rest, DCL_TEXT("**/"));
    bool is_anywhere = starts_anywhere || !dcl_text_has(rest, '/');
    if (starts_anywhere || dcl_text_starts(rest, DCL_TEXT("./")) || dcl_text_at(rest, 0) == '/')
        dcl_text_take(&rest, '/');

    dcl_arena *arena = workspace->scratch;
    dcl_buffer pattern = {0};
    dcl_buffer_add(arena, &pattern, dcl_text_of(is_anywhere ? "(?is)^(?>.*?/" : "(?is)^(?>/"));
    for (size_t i = 0; i < rest.length; i++) {
        char c = rest.bytes[i];
        if (c == '*' || c == '?') {
            dcl_buffer_add(arena, &pattern, dcl_text_of(c == '*' ? ")(?>.*?" : "."));
            continue;
        }
        if (dcl_is_ascii(c) && !dcl_is_letter(c) && !dcl_is_digit(c))
            DCL_PUSH(arena, pattern, '\\');
        DCL_PUSH(arena, pattern, c);
    }
    dcl_buffer_add(arena, &pattern, DCL_TEXT("/)\0"));
    return pattern.items;
}

static const char *read_exclusions(reader *r, json_t *root)
{
    dcl_config *config = r->config;
    r->where = "";
    size_t index = 0;
    const json_t *entry = NULL;
    json_array_foreach (json_object_get(root, "exclude"), index, entry) {
        if (!json_is_string(entry) || json_string_length(entry) > LONGEST_EXCLUSION)
            return fault(r, "entry %zu of `exclude` must be a path in quotes, of at most %d bytes",
                         index + 1, LONGEST_EXCLUSION);
        DCL_RESERVE(config->arena, config->excluded, 1);
        dcl_pattern *pattern = dcl_pattern_new(
            config->arena, pattern_to_exclude(r->workspace, json_string_value(entry)), true);
        DCL_PUSH(config->arena, config->excluded, pattern);
    }
    return NULL;
}

/* The message stays UTF-8, which may say more than the code page can. The linter only copies it. */
static const char *add_rule(reader *r, const char *database, dcl_house_rule rule)
{
    dcl_workspace *workspace = r->workspace;
    dcl_arena *arena = r->config->arena;
    dcl_code_page *code_page = dcl_config_code_page(workspace, r->config);
    const char *written = rule.pattern;
    rule.size = sizeof rule;
    rule.key = dcl_string_copy(arena, rule.key);
    rule.message = dcl_string_copy(arena, rule.message);
    if (!(rule.kind = dcl_kind_named(database)))
        return fault(r,
                     "`%s` is no database; use class, baseclass, race, ability, item, spell, "
                     "monster or special-ability",
                     database);
    if (!(rule.pattern = dcl_code_page_encode(workspace, code_page, arena, written)))
        return fault(r, "the pattern `%s` has a character that %s lacks", written, code_page->name);

    if (!r->linter)
        r->linter = dcl_call_linter(workspace, dcl_code_page_is_utf8(code_page));
    dcl_status status = dcl_linter_add_house_rule(r->linter, &rule);
    if (dcl_call_succeeded(workspace, status)) {
        DCL_PUSH(arena, r->config->values.house_rules, rule);
        return NULL;
    }
    const dcl_error *error = dcl_linter_error(r->linter);
    if (status != DCL_BAD_PATTERN)
        return fault(r, "%s", error->message);
    dcl_text start = {rule.pattern, error->location.span.start};
    return fault(
        r, "the pattern `%s` is wrong at character %zu: %s", written,
        dcl_utf8_count(dcl_code_page_decode(workspace, code_page, workspace->scratch, start)),
        error->message);
}

static const char *read_naming(reader *r, json_t *root)
{
    const char *database = NULL, *failure = NULL;
    json_t *value = NULL;
    json_object_foreach (json_object_get(root, "naming"), database, value) {
        r->where = dcl_call_format(r->workspace, "in `naming`, for `%s`, ", database);
        if (!json_is_string(value))
            return fault(r, "write a pattern in quotes");
        if ((failure =
                 add_rule(r, database, (dcl_house_rule){.pattern = json_string_value(value)})))
            break;
    }
    return failure;
}

static const char *read_house_rule(reader *r, json_t *entry)
{
    static const member members[] = {
        {"database", JSON_STRING, "\"class\""},     {"key", JSON_STRING, "\"Starting Equipment\""},
        {"must_match", JSON_STRING, "\"^[A-Z]\""},  {"must_not_match", JSON_STRING, "\"Vorpal\""},
        {"message", JSON_STRING, "\"what to do\""},
    };
    const char *failure = check_members(r, entry, members, DCL_COUNT(members));
    if (failure)
        return failure;
    const char *database = string_at(entry, "database"), *key = string_at(entry, "key");
    const char *wanted = string_at(entry, "must_match");
    const char *forbidden = string_at(entry, "must_not_match");
    if (!database || !key || !wanted == !forbidden)
        return fault(r, "give `database`, `key`, and either `must_match` or `must_not_match`");
    return add_rule(r, database,
                    (dcl_house_rule){.key = key,
                                     .pattern = wanted ? wanted : forbidden,
                                     .forbidden = !wanted,
                                     .message = string_at(entry, "message")});
}

static const char *read_house_rules(reader *r, json_t *root)
{
    const char *failure = NULL;
    size_t index = 0;
    json_t *entry = NULL;
    json_array_foreach (json_object_get(root, "house_rules"), index, entry) {
        r->where = dcl_call_format(r->workspace, "in entry %zu of `house_rules`, ", index + 1);
        if ((failure = read_house_rule(r, entry)))
            break;
    }
    return failure;
}

static const char *read_parameter(const reader *r, const char *ability, const char *named)
{
    dcl_kind kind = named ? dcl_kind_named(named) : DCL_KIND_NONE;
    if (kind ? kind == DCL_KIND_ABILITY || kind == DCL_KIND_SPECIAL_ABILITY
             : !dcl_string_equal(named, "none"))
        return fault(r,
                     "`%s` must be \"class\", \"baseclass\", \"race\", \"item\", \"spell\", "
                     "\"monster\" or \"none\"",
                     ability);
    dcl_code_page *code_page = dcl_config_code_page(r->workspace, r->config);
    const char *encoded = dcl_code_page_encode(r->workspace, code_page, r->config->arena, ability);
    if (!encoded)
        return fault(r, "`%s` has a character that %s lacks", ability, code_page->name);
    DCL_PUSH(r->config->arena, r->config->values.parameters,
             (dcl_parameter_setting){encoded, kind});
    return NULL;
}

static const char *read_parameters(reader *r, json_t *root)
{
    r->where = "in `parameters`, ";
    const char *ability = NULL, *failure = NULL;
    json_t *value = NULL;
    json_object_foreach (json_object_get(root, "parameters"), ability, value)
        if ((failure = read_parameter(r, ability, json_string_value(value))))
            break;
    return failure;
}

const char *dcl_config_read(dcl_workspace *workspace, dcl_folder_entry *file, dcl_config *config)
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
        {"parameters", JSON_OBJECT, "{\"scribeSpell\": \"spell\"}"},
        {"$schema", JSON_STRING, "\"dclint.schema.json\""},
    };
    static const char *(*const steps[])(reader *, json_t *) = {read_severities,  read_names,
                                                               read_exclusions,  read_naming,
                                                               read_house_rules, read_parameters};
    reader r = {.workspace = workspace, .config = config, .where = ""};
    const char *failure = dcl_json_read(workspace, file, config->path);
    if (!failure)
        failure = dcl_json_check_version(workspace, config->path, CONFIG_VERSION);
    if (!failure)
        failure = check_members(&r, workspace->json, members, DCL_COUNT(members));
    for (size_t i = 0; i < DCL_COUNT(steps) && !failure; i++)
        failure = steps[i](&r, workspace->json);
    return failure;
}
