/* Takes a question, finds what it is about, and sends the reply. */
#include "bridge.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    page_question *ask;
} questions[] = {
    {"about", ask_about},
    {"accept", ask_accept},
    {"add", ask_add},
    {"baseclass", ask_baseclass},
    {"cells", ask_cells},
    {"check", ask_check},
    {"compare", ask_compare},
    {"complete", ask_complete},
    {"copy", ask_copy},
    {"encoding", ask_encoding},
    {"export", ask_export},
    {"exported", ask_exported},
    {"fix", ask_fix},
    {"fixAll", ask_fix_all},
    {"highlight", ask_highlight},
    {"history", ask_history},
    {"hover", ask_hover},
    {"join", ask_join},
    {"kindFromHeader", ask_kind_from_header},
    {"level", ask_level},
    {"mention", ask_mention},
    {"names", ask_names},
    {"open", ask_open},
    {"pairing", ask_pairing},
    {"record", ask_record},
    {"rename", ask_rename},
    {"roster", ask_roster},
    {"setFile", ask_set_file},
    {"sheet", ask_sheet},
    {"silence", ask_silence},
    {"silencers", ask_silencers},
    {"swap", ask_swap},
    {"undo", ask_undo},
    {"uses", ask_uses},
    {"wanted", ask_wanted},
};

/* A worker has one of each. */
static listing listings[2];
static page the_page = {.folder = &listings[0], .other_folder = &listings[1]};
static page_open_code_page *browser_open;
static page_convert *browser_convert;
static char *reply_text;

static void *open_code_page(void *context, const char *name)
{
    (void)context;
    return browser_open(name);
}

static void close_code_page(void *code_page)
{
    (void)code_page;
}

static size_t convert_text(void *code_page, bool from_utf8, dcl_text text, char *out,
                           bool *is_whole)
{
    return browser_convert(code_page, from_utf8, text.bytes, text.length, out, is_whole);
}

void page_start(page_open_code_page *open, page_convert *convert)
{
    browser_open = open;
    browser_convert = convert;
    the_page.codec = (dcl_codec){.size = sizeof(dcl_codec),
                                 .open = open_code_page,
                                 .close = close_code_page,
                                 .convert = convert_text};
    /* Otherwise Jansson looks for /dev/urandom. */
    json_object_seed(1);
}

json_int_t asked_number(const page *self, const char *name)
{
    return json_integer_value(json_object_get(self->question, name));
}

const char *asked_string(const page *self, const char *name)
{
    const char *string = json_string_value(json_object_get(self->question, name));
    return string ? string : "";
}

dcl_kind asked_kind(const page *self)
{
    return dcl_kind_named(asked_string(self, "kind"));
}

json_t *refuse(page *self, const char *reason)
{
    if (!self->refusal)
        self->refusal = pack("s", reason);
    return NULL;
}

bool workspace_did(page *self, dcl_status status)
{
    if (status != DCL_OK)
        refuse(self, dcl_workspace_error(self->workspace));
    return status == DCL_OK;
}

bool linter_did(page *self, dcl_status status)
{
    if (status != DCL_OK && !self->refusal) {
        dcl_linter *linter = self->export_linter ? self->export_linter : self->outcome->linter;
        self->refusal = words_json(self, dcl_text_of(dcl_linter_error(linter)->message));
    }
    return status == DCL_OK;
}

bool asked_design(page *self)
{
    self->project = dcl_workspace_project(self->workspace, (size_t)asked_number(self, "design"));
    if (!self->project)
        refuse(self, "that design is gone");
    return self->project && workspace_did(self, dcl_project_load(self->project, &self->outcome));
}

const dcl_document *asked_document(page *self)
{
    for (size_t i = 0; (self->project = dcl_workspace_project(self->workspace, i)); i++) {
        if (!workspace_did(self, dcl_project_load(self->project, &self->outcome)))
            return NULL;
        const dcl_file *file = dcl_project_file(self->project, asked_string(self, "path"));
        const dcl_document *document =
            file ? dcl_linter_find_document(self->outcome->linter, file->path) : NULL;
        if (document)
            return document;
    }
    refuse(self, "that file could not be read as a database");
    return NULL;
}

const dcl_finding *asked_finding(page *self)
{
    size_t index = (size_t)asked_number(self, "index");
    for (size_t i = 0; (self->project = dcl_workspace_project(self->workspace, i)); i++) {
        if (!workspace_did(self, dcl_project_check(self->project, &self->outcome)))
            return NULL;
        if (index < self->outcome->finding_count)
            return self->outcome->findings[index];
        index -= self->outcome->finding_count;
    }
    refuse(self, "that finding is gone");
    return NULL;
}

/* A change is only ever shown. The page makes it by sending the files back. */
static void forget_last_question(page *self)
{
    free(reply_text);
    dcl_result_free(self->result);
    self->result = NULL;
    dcl_linter_free(self->export_linter);
    self->export_linter = NULL;
    self->refusal = NULL;
    dcl_project *project = NULL;
    for (size_t i = 0; self->workspace && (project = dcl_workspace_project(self->workspace, i));
         i++)
        dcl_project_revert(project);
}

static json_t *answer(page *self)
{
    for (size_t i = 0; i < sizeof questions / sizeof *questions; i++)
        if (strcmp(questions[i].name, asked_string(self, "name")) == 0)
            return questions[i].ask(self);
    /* Jansson reads no question that holds a NUL. */
    return refuse(self, "that has a character in it which no name can hold");
}

const char *page_ask(const char *question, const char *bytes, size_t length)
{
    page *self = &the_page;
    forget_last_question(self);
    json_t *parsed = json_loads(question, 0, NULL);
    self->question = parsed;
    self->payload = (dcl_text){bytes, length};
    json_t *reply = pack("{so*}", "answer", answer(self));
    if (self->refusal)
        put(reply, "refusal", self->refusal);
    reply_text = json_dumps(reply, JSON_COMPACT);
    if (!reply_text)
        abort();
    json_decref(reply);
    json_decref(parsed);
    return reply_text;
}
