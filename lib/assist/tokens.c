#include "assist/tokens.h"

#include "model/seam.h"
#include "syntax/entry.h"
#include "syntax/line.h"

typedef struct {
    const dcl_database *database;
    dcl_piece piece; /* the file to give tokens for */
    dcl_arena *arena;
    const dcl_lexicon *lexicon; /* NULL where a script stays one token */
    dcl_arena *scratch;
    dcl_token_list tokens;
    uint32_t at; /* where the last token ended */
} tokenizer;

static void reach(tokenizer *t, uint32_t end, dcl_token_type type)
{
    if (end <= t->at)
        return;
    dcl_span span = dcl_piece_clip(t->piece, (dcl_span){t->at, end});
    if (span.start < span.end)
        DCL_PUSH(t->arena, t->tokens, (dcl_token){type, span});
    t->at = end;
}

static void add(tokenizer *t, dcl_token_type gap, dcl_span span, dcl_token_type type)
{
    reach(t, span.start, gap);
    reach(t, span.end, type);
}

static dcl_token_type type_of_value(const dcl_key *key, dcl_text value)
{
    if (key->use == DCL_USE_NAME)
        return DCL_TOKEN_NAME;
    if (dcl_text_among(value, key->info.words, true))
        return DCL_TOKEN_WORD;
    switch (key->type) {
    case DCL_VALUE_SCRIPT:
        return DCL_TOKEN_SCRIPT;
    case DCL_VALUE_FLAGS:
        return DCL_TOKEN_WORD;
    case DCL_VALUE_INTEGER:
    case DCL_VALUE_DECIMAL:
    case DCL_VALUE_DAMAGE:
    case DCL_VALUE_DICE:
    case DCL_VALUE_REQUIREMENT:
    case DCL_VALUE_EQUIPMENT:
        return DCL_TOKEN_NUMBER;
    default:
        return key->slots ? DCL_TOKEN_NUMBER : DCL_TOKEN_TEXT;
    }
}

static void add_scripts(tokenizer *t, const dcl_field *field, dcl_token_type gap)
{
    dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
    size_t count = t->lexicon ? dcl_field_scripts(t->database, field, sources) : 0;
    for (size_t i = 0; i < count; i++) {
        dcl_script script = dcl_script_read(t->scratch, t->lexicon, sources[i]);
        dcl_token_list words = dcl_script_tokens_of(t->scratch, &script);
        reach(t, sources[i].written.span.start, gap);
        for (uint32_t j = 0; j < words.count; j++)
            add(t, DCL_TOKEN_SCRIPT, words.items[j].span, words.items[j].type);
        reach(t, sources[i].written.span.end, DCL_TOKEN_SCRIPT);
        dcl_arena_reset(t->scratch);
    }
}

static void add_field(tokenizer *t, const dcl_field *field)
{
    const dcl_database *database = t->database;
    dcl_span value = dcl_field_location(database, field).span;
    if (dcl_field_is_inert(field)) {
        add(t, DCL_TOKEN_SPACE, value, DCL_TOKEN_INVALID);
        return;
    }
    dcl_span key = dcl_field_key_location(database, field).span;
    add(t, DCL_TOKEN_SPACE, key, DCL_TOKEN_KEY);
    uint32_t equals =
        key.end +
        (uint32_t)dcl_text_find(dcl_text_from(database->document->source.content, key.end), '=');
    add(t, DCL_TOKEN_SPACE, (dcl_span){equals, equals + 1}, DCL_TOKEN_EQUALS);
    reach(t, value.start, DCL_TOKEN_SPACE);

    dcl_token_type type = type_of_value(dcl_field_key(database, field), dcl_field_value(field));
    DCL_EACH_REFERENCE (reference, database, field)
        add(t, type, dcl_reference_location(database, reference).span, DCL_TOKEN_REFERENCE);
    add_scripts(t, field, type);
    reach(t, value.end, type);
}

static dcl_token_type type_of_other_line(const dcl_database *database, dcl_text text)
{
    if (database->kind == DCL_KIND_SPECIAL_ABILITY && dcl_text_starts(text, DCL_ENTRY_COMMENT))
        return DCL_TOKEN_COMMENT;
    switch (dcl_line_classify(text)) {
    case DCL_LINE_BLANK:
        return DCL_TOKEN_SPACE;
    case DCL_LINE_COMMENT:
        return DCL_TOKEN_COMMENT;
    case DCL_LINE_CONTENT:
        return DCL_TOKEN_IGNORED;
    default:
        return DCL_TOKEN_DELIMITER;
    }
}

static void tokenize(tokenizer *t)
{
    const dcl_database *database = t->database;
    const dcl_document *whole = database->document;
    uint32_t first = dcl_document_line_at(whole, t->piece.span.start);
    /* A script may have begun in an earlier fragment. */
    const dcl_field *open = dcl_database_field_before(database, first);
    if (open && dcl_field_location(database, open).span.end > t->piece.span.start)
        first = open->line;
    for (uint32_t line = first;
         line < whole->line_count && whole->line_starts[line] < t->piece.span.end; line++) {
        const dcl_field *field = dcl_database_field_before(database, line);
        dcl_location place = dcl_database_line(database, line);
        if (field && field->line == line &&
            dcl_database_record_at(database, line)->fate != DCL_FATE_LOST)
            add_field(t, field);
        else if (place.span.start >= t->at)
            add(t, DCL_TOKEN_SPACE, place.span,
                type_of_other_line(database, dcl_location_text(place)));
    }
    reach(t, t->piece.span.end, DCL_TOKEN_SPACE);
    dcl_span left_out = dcl_piece_left_out(t->piece).span;
    if (left_out.start < left_out.end)
        DCL_PUSH(t->arena, t->tokens, (dcl_token){DCL_TOKEN_IGNORED, left_out});
}

dcl_token_list dcl_tokens_of(dcl_arena *arena, const dcl_database *database,
                             const dcl_document *document, bool splits_scripts)
{
    tokenizer t = {.database = database,
                   .piece = dcl_piece_of_file(database->document, document),
                   .arena = arena};
    if (splits_scripts && dcl_kind_has_scripts(database->kind)) {
        t.lexicon = dcl_lexicon_new(dcl_arena_new(dcl_arena_heap(arena)));
        t.scratch = dcl_arena_new(dcl_arena_heap(arena));
    }
    tokenize(&t);
    return t.tokens;
}
