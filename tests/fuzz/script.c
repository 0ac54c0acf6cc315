/*
 * Scripts. The input is one script, which is written into a special ability and into a spell. Each
 * is parsed by itself, and then checked and fixed as a user would have it.
 */
#include "fuzz.h"
#include "script/parser.h"

typedef struct {
    dcl_kind kind;
    dcl_script_role role;
    const char *opening, *line_break;
} home;

static const home homes[] = {
    {DCL_KIND_SPECIAL_ABILITY, DCL_SCRIPT_HOOK,
     "// Special Abilities database file\n//\n\\(BEGIN)\nname = Grit\n[ComputeDamage] = ", "\n-"},
    {DCL_KIND_SPELL, DCL_SCRIPT_BEGIN,
     "// Spell database file\n//\n\\(BEGIN)\nname = Spark\nbegin script = ", " "}};

static dcl_linter *load(dcl_arena *arena, const home *place, dcl_text script, dcl_span *span)
{
    dcl_buffer file = {0};
    dcl_buffer_add(arena, &file, dcl_text_of(place->opening));
    span->start = file.count;
    for (size_t i = 0; i < script.length; i++) {
        if (script.bytes[i] == '\n')
            dcl_buffer_add(arena, &file, dcl_text_of(place->line_break));
        else if (!dcl_text_has((dcl_text){"\r\x1A", 3}, script.bytes[i]))
            DCL_PUSH(arena, file, script.bytes[i]);
    }
    span->end = file.count;
    dcl_buffer_add(arena, &file, DCL_TEXT("\n\\(END)\n"));
    dcl_linter *linter = dcl_linter_new(NULL);
    dcl_source source = {
        .size = sizeof source, .name = "a", .content = dcl_buffer_text(&file), .kind = place->kind};
    PROMISE(dcl_linter_set_document(linter, &source) == DCL_OK);
    return linter;
}

static void check_tokens(const dcl_script *script)
{
    uint32_t end = 0, written_end = script->source.written.span.start;
    for (uint32_t i = 0; i < script->own_tokens; i++) {
        dcl_span span = script->tokens.items[i].span, written = dcl_script_place(script, i, i).span;
        PROMISE(end <= span.start && span.start < span.end);
        PROMISE(written_end <= written.start && written.start < written.end);
        PROMISE(dcl_mapped_offset(&script->mapped, written.start) == span.start);
        end = span.end;
        written_end = written.end;
    }
    PROMISE(written_end <= script->source.written.span.end);
    PROMISE(script->tokens.items[script->tokens.count - 1].type == DCL_LEX_END);
}

static void check_nodes(const dcl_script *script, const dcl_parse *parse)
{
    PROMISE(parse->stop.token < script->tokens.count);
    for (uint32_t i = 0; i < parse->nodes.count; i++) {
        dcl_node node = parse->nodes.items[i];
        PROMISE(node.first <= i && node.token < script->tokens.count);
        if (node.type == DCL_NODE_BINARY)
            PROMISE(parse->nodes.items[dcl_node_left(parse, i)].first == node.first);
    }
}

typedef struct {
    unsigned all, failures;
} tally;

static tally check_findings(dcl_linter *linter)
{
    tally found = {0};
    dcl_result *result = NULL;
    PROMISE(dcl_linter_check(linter, &result) == DCL_OK);
    size_t length = dcl_document_source(dcl_linter_document(linter, 0))->content.length;
    for (const dcl_finding *finding; (finding = dcl_result_finding(result, found.all));
         found.all++) {
        bool is_failure = strcmp(finding->rule->id, "script-syntax") == 0 ||
                          strcmp(finding->rule->id, "script-limit") == 0;
        found.failures += is_failure;
        PROMISE(!is_failure || !finding->fix || !finding->fix->safe);
        PROMISE(finding->location.span.start <= finding->location.span.end);
        PROMISE(finding->location.span.end <= length);
        PROMISE(finding->problem_length > 0 && finding->advice[0] != '\0');
        for (const char *at = finding->message; *at; at++)
            PROMISE(!dcl_is_control(*at));
    }
    dcl_result_free(result);
    return found;
}

static size_t count_records(dcl_linter *linter)
{
    dcl_result *result = NULL;
    size_t count = 0;
    PROMISE(dcl_linter_read(linter, dcl_linter_document(linter, 0), &result) == DCL_OK);
    while (dcl_result_record(result, count))
        count++;
    dcl_result_free(result);
    return count;
}

static void check_in(dcl_arena *arena, const dcl_lexicon *lexicon, const home *place, dcl_text text)
{
    dcl_script_source source = {.role = place->role};
    dcl_linter *linter = load(arena, place, text, &source.written.span);
    source.written.document = dcl_linter_document(linter, 0);
    dcl_script script = dcl_script_read(arena, lexicon, source);
    const dcl_parse *parse = dcl_script_parse(arena, &script);
    check_tokens(&script);
    check_nodes(&script, parse);

    tally found = check_findings(linter);
    PROMISE(found.failures <= 1);
    /* A spell's value loses its quotes and blanks first, and a comment may silence a finding. */
    if (place->role == DCL_SCRIPT_HOOK && dcl_text_search(text, DCL_TEXT("ignore")) == text.length)
        PROMISE(parse->stop.reason == DCL_STOP_NONE ? found.failures == 0 : found.all > 0);

    size_t fixed = 0;
    PROMISE(dcl_linter_fix(linter, true, &fixed) == DCL_OK);
    if (fixed > 0) {
        PROMISE(count_records(linter) == 1);
        unsigned failures = check_findings(linter).failures;
        if (place->role == DCL_SCRIPT_HOOK && parse->stop.reason == DCL_STOP_NONE)
            PROMISE(failures == 0);
    }
    dcl_linter_free(linter);
}

static dcl_status check(dcl_heap *heap, dcl_text text)
{
    DCL_ENTER(heap);
    dcl_arena *arena = dcl_arena_new(heap);
    const dcl_lexicon *lexicon = dcl_lexicon_new(arena);
    for (size_t i = 0; i < DCL_COUNT(homes); i++)
        check_in(arena, lexicon, &homes[i], text);
    return dcl_heap_leave(heap);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    dcl_heap heap = {.allocator = dcl_allocator_or_default(NULL)};
    PROMISE(check(&heap, (dcl_text){(const char *)bytes, length}) == DCL_OK);
    return 0;
}
