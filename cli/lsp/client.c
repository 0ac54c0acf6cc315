#include "lsp/client.h"

bool client_can(const client *editor, const char *capability)
{
    return json_is_true(json_at(editor->capabilities, capability));
}

bool client_takes_code_actions(const client *editor)
{
    return json_is_object(
        json_at(editor->capabilities, "textDocument.codeAction.codeActionLiteralSupport"));
}

void client_ask(client *editor, const char *method, json_t *params)
{
    message_ask(editor->output, ++editor->questions, method, params);
}

void client_publish(const client *editor, const char *uri, const json_int_t *version,
                    json_t *diagnostics)
{
    json_t *params = json_pack("{ssso}", "uri", uri, "diagnostics", diagnostics);
    if (version && client_can(editor, "textDocument.publishDiagnostics.versionSupport"))
        json_object_set_new(params, "version", json_integer(*version));
    message_notify(editor->output, "textDocument/publishDiagnostics", params);
}
