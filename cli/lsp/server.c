/* `dclint lsp`: the protocol's life cycle, and which function takes which message. */
#include "lsp/server.h"

#include "commands/commands.h"
#include "lsp/request.h"
#include "lsp/warnings.h"

typedef enum { ABOUT_DOCUMENT, ABOUT_POSITION, ABOUT_RANGE } subject;

typedef struct {
    const char *method;
    subject about;
    json_t *(*answer)(request *asked);
} question;

static const question questions[] = {
    {"textDocument/codeAction", ABOUT_RANGE, answer_code_action},
    {"textDocument/completion", ABOUT_POSITION, answer_completion},
    {"textDocument/hover", ABOUT_POSITION, answer_hover},
    {"textDocument/definition", ABOUT_POSITION, answer_definition},
    {"textDocument/references", ABOUT_POSITION, answer_references},
    {"textDocument/prepareRename", ABOUT_POSITION, answer_prepare_rename},
    {"textDocument/rename", ABOUT_POSITION, answer_rename},
    {"textDocument/documentSymbol", ABOUT_DOCUMENT, answer_document_symbol},
    {"textDocument/foldingRange", ABOUT_DOCUMENT, answer_folding_range},
    {"textDocument/semanticTokens/full", ABOUT_DOCUMENT, answer_semantic_tokens},
};

static const struct {
    const char *method;
    void (*take)(session *all, const json_t *params);
} notifications[] = {
    {"textDocument/didOpen", session_did_open},
    {"textDocument/didChange", session_did_change},
    {"textDocument/didSave", session_did_save},
    {"textDocument/didClose", session_did_close},
    {"workspace/didChangeWatchedFiles", session_did_change_watched_files},
    {"workspace/didChangeWorkspaceFolders", session_did_change_folders},
};

static const char *const unit_names[] = {
    [DCL_UNIT_BYTE] = "utf-8", [DCL_UNIT_CHARACTER] = "utf-32", [DCL_UNIT_UTF16] = "utf-16"};

server *server_new(const options *chosen, FILE *output)
{
    server *serving = allocate(sizeof *serving);
    *serving = (server){.editor.output = output};
    serving->all = session_new(chosen, &serving->editor);
    return serving;
}

void server_free(server *serving)
{
    session_free(&serving->all);
    json_decref(serving->editor.capabilities);
    free(serving);
}

/* The client lists them in the order that it prefers. */
static dcl_unit choose_unit(const json_t *offered)
{
    for (size_t i = 0; i < json_array_size(offered); i++)
        for (size_t unit = 0; unit < COUNT(unit_names); unit++)
            if (json_equals_string(json_array_get(offered, i), unit_names[unit]))
                return (dcl_unit)unit;
    return DCL_UNIT_UTF16;
}

static json_t *capabilities_for(const client *editor)
{
    static const char for_all[] =
        "{\"textDocumentSync\": {\"openClose\": true, \"change\": 2, \"save\": true},"
        " \"completionProvider\": {\"triggerCharacters\": [\"=\", \",\", \"_\", \"$\", \"[\", "
        "\"\\\"\"]},"
        " \"codeActionProvider\": true, \"hoverProvider\": true, \"definitionProvider\": true,"
        " \"referencesProvider\": true, \"renameProvider\": true,"
        " \"documentSymbolProvider\": true, \"foldingRangeProvider\": true,"
        " \"workspace\": {\"workspaceFolders\": {\"supported\": true, \"changeNotifications\": "
        "true}}}";
    json_t *offered = json_loads(for_all, 0, NULL);
    json_object_set_new(offered, "positionEncoding", json_string(unit_names[editor->unit]));
    json_object_set_new(offered, "semanticTokensProvider",
                        json_pack("{sosb}", "legend", semantic_tokens_legend(), "full", true));
    if (client_can(editor, "textDocument.rename.prepareSupport"))
        json_object_set_new(offered, "renameProvider", json_pack("{sb}", "prepareProvider", true));
    if (client_takes_code_actions(editor))
        json_object_set_new(offered, "codeActionProvider",
                            json_pack("{s[ss]}", "codeActionKinds", "quickfix", "source.fixAll"));
    json_object_set_new(offered, "executeCommandProvider",
                        json_pack("{s[s]}", "commands", FINISH_COMMAND));
    return offered;
}

static json_t *initialize(server *serving, const json_t *params)
{
    client *editor = &serving->editor;
    serving->state = SERVER_RUNNING;
    editor->capabilities = json_incref(json_at(params, "capabilities"));
    editor->unit = choose_unit(json_at(editor->capabilities, "general.positionEncodings"));
    session_note_folders(&serving->all, params);
    return json_pack("{sos{ssss}}", "capabilities", capabilities_for(editor), "serverInfo", "name",
                     "dclint", "version", dcl_version());
}

static void ask_to_watch_files(client *editor)
{
    if (client_can(editor, "workspace.didChangeWatchedFiles.dynamicRegistration"))
        client_ask(editor, "client/registerCapability",
                   json_pack("{s[{sssss{s[{ss}]}}]}", "registrations", "id", "databases", "method",
                             "workspace/didChangeWatchedFiles", "registerOptions", "watchers",
                             "globPattern", "**/*.{txt,TXT,dat,DAT,lvl,LVL,json,JSON}"));
}

static void take_notification(server *serving, const json_t *method, const json_t *params)
{
    if (json_equals_string(method, "exit")) {
        server_catch_up(serving);
        serving->has_exited = true;
    }
    if (serving->state != SERVER_RUNNING)
        return;
    if (json_equals_string(method, "initialized")) {
        ask_to_watch_files(&serving->editor);
        session_look_at_disk(&serving->all, LOOK_NOW);
    }
    for (size_t i = 0; i < COUNT(notifications); i++)
        if (json_equals_string(method, notifications[i].method))
            notifications[i].take(&serving->all, params);
}

static bool read_subject(const json_t *params, subject about, position *start, position *end)
{
    bool is_range = about == ABOUT_RANGE;
    return json_is_string(json_at(params, "textDocument.uri")) &&
           (about == ABOUT_DOCUMENT ||
            (position_read(json_at(params, is_range ? "range.start" : "position"), start) &&
             position_read(json_at(params, is_range ? "range.end" : "position"), end)));
}

/* False if the request is not about an open database that the linter holds. */
static bool find_document(const session *all, request *asked)
{
    const buffer *open = session_buffer(all, json_at(asked->params, "textDocument.uri"));
    if (!open || !(asked->home = open->home) || !(asked->file = design_file_of(asked->home, open)))
        return false;
    asked->linter = asked->home->outcome->linter;
    asked->document =
        asked->linter ? dcl_linter_find_document(asked->linter, asked->file->path) : NULL;
    asked->map = design_map(asked->home, asked->file);
    return asked->document != NULL;
}

static json_t *answer_at_cursor(const question *kind, request *asked)
{
    dcl_result *inspected = NULL;
    if (!request_survives(asked, dcl_linter_inspect(asked->linter, asked->document,
                                                    asked->span.start, &inspected)))
        return NULL;
    asked->cursor = dcl_result_cursor(inspected);
    json_t *result = kind->answer(asked);
    dcl_result_free(inspected);
    return result;
}

static void take_question(server *serving, const question *kind, json_t *id, const json_t *params)
{
    FILE *output = serving->editor.output;
    request asked = {.params = params, .editor = &serving->editor};
    position start = {0}, end = {0};
    if (!read_subject(params, kind->about, &start, &end)) {
        message_refuse(output, id, RPC_INVALID_PARAMS,
                       "the request lacks its document, position or range");
        return;
    }
    json_t *result = NULL;
    if (find_document(&serving->all, &asked)) {
        asked.span = (dcl_span){text_map_offset(asked.map, start), text_map_offset(asked.map, end)};
        result =
            kind->about == ABOUT_POSITION ? answer_at_cursor(kind, &asked) : kind->answer(&asked);
    }
    if (asked.refusal) {
        message_refuse(output, id, RPC_REQUEST_FAILED, asked.refusal);
        json_decref(result);
        free(asked.refusal);
    } else {
        message_answer(output, id, result);
    }
}

static void execute_command(client *editor, json_t *id, const json_t *params)
{
    const json_t *rest = json_array_get(json_at(params, "arguments"), 0);
    if (!json_equals_string(json_at(params, "command"), FINISH_COMMAND) || !json_is_object(rest)) {
        message_refuse(editor->output, id, RPC_INVALID_PARAMS, "dclint does not know this command");
        return;
    }
    if (json_is_object(json_at(rest, "edit")))
        client_ask(editor, "workspace/applyEdit", json_pack("{sO}", "edit", json_at(rest, "edit")));
    warnings_show(editor->output, json_at(rest, "warnings"));
    message_answer(editor->output, id, NULL);
}

static const question *question_named(const json_t *method)
{
    for (size_t i = 0; i < COUNT(questions); i++)
        if (json_equals_string(method, questions[i].method))
            return &questions[i];
    return NULL;
}

static void take_request(server *serving, json_t *id, const json_t *method, const json_t *params)
{
    FILE *output = serving->editor.output;
    bool is_initialize = json_equals_string(method, "initialize");
    const question *kind = question_named(method);
    /* Not every editor reports changes on disk, so each question is a chance to look. */
    if (kind)
        session_look_at_disk(&serving->all,
                             kind->answer == answer_rename ? LOOK_NOW : LOOK_IF_CHEAP);
    server_catch_up(serving);
    if (serving->state == SERVER_NEW && is_initialize) {
        message_answer(output, id, initialize(serving, params));
    } else if (serving->state == SERVER_NEW) {
        message_refuse(output, id, RPC_NOT_INITIALIZED, "`initialize` must come first");
    } else if (serving->state == SERVER_SHUT_DOWN) {
        message_refuse(output, id, RPC_INVALID_REQUEST, "only `exit` may follow `shutdown`");
    } else if (is_initialize) {
        message_refuse(output, id, RPC_INVALID_REQUEST, "`initialize` may come only once");
    } else if (json_equals_string(method, "shutdown")) {
        serving->state = SERVER_SHUT_DOWN;
        message_answer(output, id, NULL);
    } else if (json_equals_string(method, "workspace/executeCommand")) {
        execute_command(&serving->editor, id, params);
    } else if (kind) {
        take_question(serving, kind, id, params);
    } else {
        message_refuse(output, id, RPC_METHOD_NOT_FOUND, "dclint does not know this method");
    }
}

void server_handle(server *serving, const json_t *message)
{
    json_t *id = json_at(message, "id");
    const json_t *method = json_at(message, "method"), *params = json_at(message, "params");
    bool has_sound_id = json_is_string(id) || json_is_number(id);
    bool is_response = !method && (json_at(message, "result") || json_at(message, "error"));
    if (json_is_string(method) && !id)
        take_notification(serving, method, params);
    else if (json_is_string(method) && has_sound_id)
        take_request(serving, id, method, params);
    else if (!is_response)
        message_refuse(serving->editor.output, has_sound_id ? id : NULL, RPC_INVALID_REQUEST,
                       "this is neither a request, a notification nor a response");
}

void server_catch_up(server *serving)
{
    if (serving->state == SERVER_RUNNING)
        session_catch_up(&serving->all);
}

static void run(server *serving, inbox *input)
{
    FILE *output = serving->editor.output;
    file_content body;
    while (!serving->has_exited && !ferror(output) && message_read(input, output, &body)) {
        json_t *message = message_parse(content_text(body), output);
        free(body.bytes);
        if (message)
            server_handle(serving, message);
        json_decref(message);
        /* A burst of edits or of opened files is checked once, at its end. */
        if (input->unread.length == 0)
            server_catch_up(serving);
    }
    server_catch_up(serving);
}

int command_lsp(const options *chosen, char **words, size_t count)
{
    (void)words;
    (void)count;
    if (system_is_terminal(stdin))
        complain("`dclint lsp` is for a text editor to start; to check a design, stop this with "
                 "Ctrl+C and run `dclint FOLDER`");
    server *serving = server_new(chosen, stdout);
    inbox input = {.descriptor = fileno(stdin)};
    run(serving, &input);
    /* The protocol fixes these two. */
    int status = serving->state == SERVER_SHUT_DOWN ? 0 : 1;
    server_free(serving);
    return status;
}
