/* A file's records, for the outline and for folding. */
#include "lsp/request.h"

/* The protocol's SymbolKind. Every client knows a class. */
enum { SYMBOL_CLASS = 5, SYMBOL_STRUCT = 23 };

typedef json_t *record_writer(const request *asked, const dcl_record *record);

static int record_order(const void *left, const void *right)
{
    uint32_t a = dcl_record_location(*(const dcl_record *const *)left).span.start;
    uint32_t b = dcl_record_location(*(const dcl_record *const *)right).span.start;
    return (a > b) - (a < b);
}

/* In file order, leaving out those for which `write` gives NULL. */
static json_t *list_records(request *asked, record_writer *write)
{
    dcl_result *read = NULL;
    if (!request_survives(asked, dcl_linter_read(asked->linter, asked->document, &read)))
        return NULL;
    LIST(const dcl_record *) records = {0};
    while (dcl_result_record(read, records.count))
        APPEND(records, dcl_result_record(read, records.count));
    if (records.count > 1)
        qsort(records.items, records.count, sizeof(dcl_record *), record_order);
    json_t *list = json_array();
    for (size_t i = 0; i < records.count; i++)
        json_array_append_new(list, write(asked, records.items[i]));
    free(records.items);
    dcl_result_free(read);
    return list;
}

/* VS Code throws the whole outline away over one blank name. */
static json_t *title_of(const request *asked, const dcl_record *record)
{
    json_t *name = design_string(asked->home, dcl_record_name(record));
    if (strspn(json_string_value(name), " \t\r\n\v\f") == json_string_length(name))
        json_string_set(name, "(no name)");
    return name;
}

static int kind_of_record(const request *asked)
{
    const json_t *known =
        json_at(asked->editor->capabilities, "textDocument.documentSymbol.symbolKind.valueSet");
    return json_holds_integer(known, SYMBOL_STRUCT) ? SYMBOL_STRUCT : SYMBOL_CLASS;
}

static json_t *symbol_information(const request *asked, const dcl_record *record)
{
    return json_pack("{sosiso}", "name", title_of(asked, record), "kind", kind_of_record(asked),
                     "location", design_location(asked->home, dcl_record_location(record)));
}

static json_t *document_symbol(const request *asked, const dcl_record *record)
{
    dcl_span whole = dcl_record_location(record).span;
    dcl_location name = dcl_record_name_location(record);
    /* A record may run on into the next fragment, and have its name there. */
    if (name.document != asked->document || name.span.end > whole.end)
        name.span = (dcl_span){whole.start, whole.start};
    return json_pack("{sosisoso}", "name", title_of(asked, record), "kind", kind_of_record(asked),
                     "range", text_map_range(asked->map, whole), "selectionRange",
                     text_map_range(asked->map, name.span));
}

json_t *answer_document_symbol(request *asked)
{
    bool is_modern =
        client_can(asked->editor, "textDocument.documentSymbol.hierarchicalDocumentSymbolSupport");
    return list_records(asked, is_modern ? document_symbol : symbol_information);
}

static json_t *folding_range(const request *asked, const dcl_record *record)
{
    dcl_span whole = dcl_record_location(record).span;
    size_t first = text_map_position(asked->map, whole.start).line;
    size_t last = text_map_position(asked->map, whole.end).line;
    if (first == last)
        return NULL;
    json_t *fold = json_pack("{sIsI}", "startLine", (json_int_t)first, "endLine", (json_int_t)last);
    if (client_can(asked->editor, "textDocument.foldingRange.foldingRange.collapsedText"))
        json_object_set_new(fold, "collapsedText", title_of(asked, record));
    return fold;
}

json_t *answer_folding_range(request *asked)
{
    return list_records(asked, folding_range);
}
