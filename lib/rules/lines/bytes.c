/* Line endings, NULs and encodings: what a text editor does not show. */
#include "rules/lines/lines.h"

#include "design/encoding.h"
#include "syntax/entry.h"
#include "syntax/line.h"
#include "syntax/quotes.h"

static const char *and_more(dcl_check *check, uint32_t count)
{
    if (count < 2)
        return "";
    return dcl_phrase(check, " (here and on %u more line%s)", (unsigned)count - 1,
                      count > 2 ? "s" : "");
}

static bool starts_in(dcl_piece piece, dcl_location place)
{
    return place.document && place.span.start >= piece.span.start &&
           place.span.start < piece.span.end;
}

static dcl_location find_lone_cr(const dcl_document *document, uint32_t line)
{
    dcl_location ending = {
        document, {dcl_document_line(document, line + 1).end, document->line_starts[line + 1]}};
    dcl_text text = dcl_location_text(ending);
    return dcl_text_at(text, 0) == '\r' && dcl_text_at(text, 1) != '\n' ? ending
                                                                        : (dcl_location){0};
}

static void check_lone_crs(dcl_check *check, dcl_piece piece, dcl_span lines)
{
    const dcl_database *database = check->database;
    bool is_refused = database->header == DCL_HEADER_DAMAGED, is_harmless = true;
    dcl_edit_list edits = {0};
    dcl_text newline = dcl_text_of(dcl_document_newline(database->document));
    for (uint32_t line = lines.start; line < lines.end; line++) {
        dcl_location ending = find_lone_cr(database->document, line);
        if (!starts_in(piece, ending))
            continue;
        DCL_PUSH(check->scratch, edits, (dcl_edit){ending, newline});
        is_refused |= line == 0 && database->header == DCL_HEADER_EXACT;
        is_harmless = is_harmless && dcl_safety_of_restoring(database, line) == DCL_SAFE &&
                      dcl_safety_of_restoring(database, line + 1) == DCL_SAFE;
    }
    if (edits.count == 0)
        return;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_LINE_ENDING, dcl_location_start(edits.items[0].location),
        "the line ends in a lone carriage return (CR)%s, which makes the editor garble it and the "
        "next line\nsave the file with Windows (CR LF) line endings",
        and_more(check, edits.count));
    dcl_offer_edits(check, finding, is_refused || is_harmless ? DCL_SAFE : DCL_UNSAFE,
                    "use proper line endings", edits.items, edits.count);
}

static void check_nuls(dcl_check *check, const dcl_document *document)
{
    for (uint32_t line = 0; line < document->line_count; line++) {
        dcl_text text = dcl_document_line_text(document, line);
        size_t start = dcl_text_find(text, '\0'), end = start;
        while (end < text.length && text.bytes[end] == '\0')
            end++;
        if (start == end)
            continue;
        dcl_location nuls = dcl_document_place(document, dcl_text_slice(text, start, end));
        dcl_finding *finding =
            dcl_report(check, DCL_RULE_NUL_BYTE, nuls,
                       "there is an invisible NUL character here, and the editor cuts the line off "
                       "at it\ndelete it, or type the line again");
        dcl_offer(check, finding, DCL_UNSAFE, "delete the NUL", nuls, DCL_TEXT(""));
        dcl_arena_reset(check->scratch);
    }
}

/* Comments too, or the file would be in two encodings. */
static void offer_code_page(dcl_check *check, dcl_finding *finding, const dcl_document *file)
{
    dcl_edit_list edits = {0};
    for (uint32_t line = 0; finding && line < file->line_count; line++) {
        dcl_text text = dcl_document_line_text(file, line);
        if (!dcl_is_garbled(check->design, text))
            continue;
        dcl_text encoded =
            dcl_design_encode(check->design, check->scratch, dcl_text_without_mark(text));
        if (!encoded.bytes)
            return;
        DCL_PUSH(check->scratch, edits, (dcl_edit){dcl_document_place(file, text), encoded});
    }
    if (edits.count > 0)
        dcl_offer_edits(check, finding, DCL_UNSAFE, "save the file in the design's code page",
                        edits.items, edits.count);
}

static void check_utf8(dcl_check *check, dcl_piece piece, dcl_span lines)
{
    const dcl_database *database = check->database;
    dcl_text first = {0};
    uint32_t count = 0;
    for (uint32_t line = lines.start; line < lines.end; line++) {
        dcl_text text = dcl_text_without_mark(dcl_document_line_text(database->document, line));
        text.length = dcl_line_find_remark(text);
        dcl_text found = dcl_text_find_utf8(text);
        if (!found.bytes || dcl_text_starts(text, DCL_ENTRY_COMMENT) ||
            !dcl_database_record_at(database, line) ||
            !starts_in(piece, dcl_document_place(database->document, found)))
            continue;
        if (count++ == 0)
            first = found;
    }
    if (count == 0)
        return;
    bool is_quote = dcl_curly_quote_length(first, true) > 0;
    const char *noun = is_quote                                         ? "curly quote"
                       : dcl_text_equal(first, DCL_UTF8_NO_BREAK_SPACE) ? "no-break space"
                                                                        : "one letter";
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_UTF8_TEXT, dcl_document_place(database->document, first),
                   "the text is saved as UTF-8%s, so the game shows this %s as `%s`\n%ssave "
                   "the file with the encoding ANSI (in Notepad: File > Save As > Encoding)",
                   and_more(check, count), noun, dcl_show(check, first),
                   is_quote ? "type plain quotes, not a word processor's, and " : "");
    dcl_stand_for(finding, count);
    offer_code_page(check, finding, piece.file);
}

bool dcl_line_is_read(dcl_text line)
{
    dcl_line_type type = dcl_line_classify(line);
    return type == DCL_LINE_CONTENT || type == DCL_LINE_BEGIN;
}

bool dcl_is_lost_last_line(const dcl_database *database, uint32_t line)
{
    enum { READ_SIZE = 128 };
    dcl_location last = dcl_database_line(database, line);
    return line + 1 == database->line_count &&
           last.span.end == last.document->source.content.length &&
           dcl_location_text(last).length % READ_SIZE == 0 &&
           dcl_line_is_read(dcl_location_text(last)) && dcl_database_record_at(database, line);
}

static void check_last_line(dcl_check *check)
{
    const dcl_database *database = check->database;
    uint32_t line = database->line_count - 1;
    if (database->line_count == 0 || !dcl_is_lost_last_line(database, line))
        return;
    dcl_location last = dcl_database_line(database, line);
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_LINE_ENDING, last,
                   "the last line has no line ending and is exactly %u characters "
                   "long, so the editor loses it\npress Enter at its end",
                   (unsigned)dcl_location_text(last).length);
    dcl_offer(check, finding, dcl_safety_of_restoring(database, line), "end the line",
              dcl_location_end(last), dcl_text_of(dcl_document_newline(last.document)));
}

/* These come from how a file was saved, so each file has one finding for all of them. */
static void check_file(dcl_check *check, dcl_piece piece)
{
    const dcl_document *document = check->database->document;
    bool may_be_utf8 = piece.file->has_unusual_bytes && !document->utf8;
    if (piece.span.start == piece.span.end || (!piece.file->has_lone_cr && !may_be_utf8))
        return;
    dcl_span lines = {dcl_document_line_at(document, piece.span.start),
                      dcl_document_line_at(document, piece.span.end - 1) + 1};
    if (piece.file->has_lone_cr)
        check_lone_crs(check, piece, lines);
    if (may_be_utf8)
        check_utf8(check, piece, lines);
    dcl_arena_reset(check->scratch);
}

void dcl_check_bytes(dcl_check *check)
{
    const dcl_document *document = check->database->document;
    for (uint32_t i = 0; i < dcl_document_piece_count(document); i++)
        check_file(check, dcl_document_piece(document, i));
    if (document->has_nul)
        check_nuls(check, document);
    check_last_line(check);
    dcl_check_seams(check);
}
