#include "commands/mentions.h"

void mentions_note(const dcl_result *result, const char *old_name, string_list *notes)
{
    enum { MOST_LISTED = 20 };
    size_t count = 0;
    uint32_t last_line = 0;
    const dcl_document *last_document = NULL;
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(result, i)); i++) {
        const dcl_document *document = mention->location.document;
        uint32_t line = line_of(mention->location);
        if (mention->type != DCL_MENTION_SCRIPT || (line == last_line && document == last_document))
            continue;
        if (count++ < MOST_LISTED)
            APPEND(*notes, format("%s:%u: a script, a special ability's value or a faulty line "
                                  "mentions `%s`; change it yourself if it means this name",
                                  dcl_document_source(document)->name, (unsigned)line, old_name));
        last_line = line;
        last_document = document;
    }
    if (count > MOST_LISTED)
        APPEND(*notes, format("`%s` is mentioned on %zu more line%s", old_name, count - MOST_LISTED,
                              plural(count - MOST_LISTED)));
}

static void note_name_at(project *opened, dcl_location place, string_list *notes)
{
    dcl_result *inspected = NULL, *found = NULL;
    const dcl_mention *name = NULL;
    if (dcl_linter_inspect(opened->linter, place.document, place.span.start, &inspected) ==
            DCL_OK &&
        (name = dcl_result_cursor(inspected)->mention) &&
        dcl_linter_find(opened->linter, name->kind, name->name, &found) == DCL_OK) {
        char *old_name = encoding_decode(&opened->page, name->name, NULL);
        mentions_note(found, old_name, notes);
        free(old_name);
    }
    dcl_result_free(found);
    dcl_result_free(inspected);
}

void mentions_note_for_fixes(project *opened, string_list *notes)
{
    /* Each name costs a search of the whole design. */
    enum { MOST_NAMES = 100 };
    dcl_result *result = NULL;
    if (dcl_linter_check(opened->linter, &result) != DCL_OK)
        return;
    size_t names = 0;
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++)
        if (finding->fix && strcmp(finding->rule->id, "colour-code") == 0 && names++ < MOST_NAMES)
            note_name_at(opened, finding->location, notes);
    if (names > MOST_NAMES)
        APPEND(*notes, format("scripts were searched for only the first %d names that changed",
                              MOST_NAMES));
    dcl_result_free(result);
}
