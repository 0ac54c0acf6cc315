#include "games.h"

#include <inttypes.h>

#include "file.h"
#include "path.h"

const game_kind *game_kind_of_path(const options *chosen, const char *path)
{
    bool is_input = strcmp(path, "-") == 0;
    const char *name = is_input ? chosen->stdin_filename : path;
    const game_kind *kind = chosen->game;
    if (!kind && !chosen->kind && name)
        kind = game_kind_of_file(path_name(name));
    return kind && (is_input || file_type(path) != DCL_ENTRY_FOLDER) ? kind : NULL;
}

typedef struct {
    const game_kind *kind;
    const char *path;
    file_content content;
    dcl_project *settings;
    const dcl_outcome *loaded;
    encoding code_page;
    game_outcome outcome; /* once it has been read */
} game_file;

/* It must be closed either way. */
static bool game_file_open(game_file *opened, dcl_workspace *workspace, const options *chosen,
                           const char *path)
{
    *opened =
        (game_file){.kind = game_kind_of_path(chosen, path), .path = host_name_of(chosen, path)};
    bool is_input = strcmp(path, "-") == 0;
    const char *failure =
        is_input ? file_read_stream(stdin, &opened->content) : file_read(path, &opened->content);
    if (failure)
        return complain("cannot read %s: %s", opened->path, failure);
    if (!host_add(workspace, chosen, path, DCL_SCOPE_SETTINGS, &opened->settings) ||
        !host_succeeds(workspace, dcl_project_load(opened->settings, &opened->loaded)))
        return false;
    const char *fixed_page = opened->kind->code_page;
    opened->code_page.name = fixed_page ? fixed_page : opened->loaded->encoding;
    return outcome_lacks(opened->loaded, DCL_NOTICE_SETTINGS);
}

static bool game_file_read(game_file *opened, game_listener listener)
{
    game_outcome outcome =
        game_read(opened->kind, opened->path, content_text(opened->content), &listener);
    if (outcome.status == DCL_NO_MEMORY)
        out_of_memory();
    opened->outcome = outcome;
    return outcome.status == DCL_OK ||
           complain("cannot read %s: %s", opened->path, outcome.failure);
}

static void game_file_close(game_file *opened)
{
    free(opened->content.bytes);
    dcl_code_page_close(&opened->code_page);
}

typedef struct {
    game_file file;
    dcl_workspace *workspace;
    report *findings;
    bool has_findings;
} checking;

static void add_finding(void *context, const game_finding *found)
{
    checking *check = context;
    game_finding finding = *found;
    check->has_findings = true;
    bool is_accepted = false;
    host_succeeds(check->workspace,
                  dcl_project_judge(check->file.settings, &finding.common, &is_accepted));
    check->findings->accepted += is_accepted;
    if (finding.common.severity != DCL_SEVERITY_OFF && !is_accepted)
        report_add_game_finding(check->findings, &finding, check->file.path,
                                &check->file.code_page);
}

bool game_file_check(dcl_workspace *workspace, const char *path, report *findings)
{
    checking check = {.workspace = workspace, .findings = findings};
    bool is_read =
        game_file_open(&check.file, workspace, findings->chosen, path) &&
        outcome_lacks(check.file.loaded, DCL_NOTICE_BASELINE) &&
        game_file_read(&check.file, (game_listener){.on_finding = add_finding, .context = &check});
    if (is_read && check.file.outcome.notice[0])
        report_add_notice(findings, "%s: %s", check.file.path, check.file.outcome.notice);
    else if (is_read && check.file.outcome.record_count == 0 && !check.has_findings)
        report_add_notice(findings, "found no records in %s", check.file.path);
    findings->files_checked += is_read;
    game_file_close(&check.file);
    return is_read;
}

typedef struct {
    game_file file;
    const char *wanted;
    size_t printed;
} printing;

static json_t *value_json(encoding *code_page, const game_value *value)
{
    if (value->type == GAME_TEXT)
        return text_json(code_page, value->text);
    if (value->type == GAME_NUMBER)
        return json_integer(value->number);
    if (value->type == GAME_BOOLEAN)
        return json_boolean(value->number);
    json_t *parts = value->type == GAME_LIST ? json_array() : json_object();
    for (size_t i = 0; i < value->part_count; i++) {
        json_t *part = value_json(code_page, &value->parts[i]);
        if (value->type == GAME_LIST)
            json_array_append_new(parts, part);
        else
            json_object_set_new(parts, value->parts[i].name, part);
    }
    return parts;
}

static void dump_record(void *context, const game_record *record)
{
    printing *out = context;
    json_t *object = json_pack("{so}", "name", text_json(&out->file.code_page, record->name));
    for (size_t i = 0; i < record->field_count; i++)
        json_object_set_new(object, record->fields[i].name,
                            value_json(&out->file.code_page, &record->fields[i]));
    print_json_element(object, out->printed++);
}

bool game_file_dump(const options *chosen, const char *path)
{
    printing out = {0};
    dcl_workspace *workspace = host_open(chosen);
    /* A first, silent reading keeps a file that is over a limit from leaving half a dump. */
    bool is_read = game_file_open(&out.file, workspace, chosen, path) &&
                   game_file_read(&out.file, (game_listener){0});
    if (is_read) {
        printf("{\"kind\": \"%s\", \"records\": [", out.file.kind->id);
        is_read =
            game_file_read(&out.file, (game_listener){.on_record = dump_record, .context = &out});
        puts("\n]}");
    }
    game_file_close(&out.file);
    dcl_workspace_free(workspace);
    return is_read;
}

enum { LABEL_WIDTH = 23 };

static void show_value(encoding *code_page, const game_value *value)
{
    if (value->type == GAME_TEXT) {
        encoding_print(code_page, value->text);
    } else if (value->type == GAME_NUMBER) {
        printf("%" PRId64, value->number);
    } else if (value->type == GAME_BOOLEAN) {
        fputs(value->number ? "yes" : "no", stdout);
    }
    if (value->meaning)
        printf(" (%s)", value->meaning);
    for (size_t i = 0; i < value->part_count; i++) {
        if (value->type == GAME_GROUP)
            printf("%s%s ", i ? ", " : "", value->parts[i].name);
        else if (i > 0)
            printf("\n  %*s", LABEL_WIDTH, "");
        show_value(code_page, &value->parts[i]);
    }
}

static void show_record(void *context, const game_record *record)
{
    printing *out = context;
    size_t length = 0;
    char *name = encoding_decode(&out->file.code_page, record->name, &length);
    if (!out->wanted || dcl_text_equal_any_case(dcl_text_of(out->wanted), dcl_text_of(name))) {
        out->printed++;
        print_safely(stdout, name, length);
        for (size_t i = 0; i < record->field_count; i++) {
            printf("\n  %-*s", LABEL_WIDTH, record->fields[i].name);
            show_value(&out->file.code_page, &record->fields[i]);
        }
        puts("\n");
    }
    free(name);
}

bool game_file_show(const options *chosen, const char *path, const char *wanted)
{
    printing out = {.wanted = wanted};
    dcl_workspace *workspace = host_open(chosen);
    bool is_shown =
        game_file_open(&out.file, workspace, chosen, path) &&
        game_file_read(&out.file, (game_listener){.on_record = show_record, .context = &out});
    if (is_shown && out.printed == 0 && wanted)
        is_shown = complain("%s has no record named `%s`; leave the name out to see them all",
                            out.file.path, wanted);
    else if (is_shown && out.printed == 0)
        puts("There are no records in this file.");
    game_file_close(&out.file);
    dcl_workspace_free(workspace);
    return is_shown;
}
