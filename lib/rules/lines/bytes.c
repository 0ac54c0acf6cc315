/* Line endings, NULs and encodings: what a text editor does not show. */
#include "rules/lines/lines.h"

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

/* They all come from one way of saving, so they are one finding. */
static void check_lone_crs(dcl_check *check, const dcl_part *part)
{
    const dcl_database *database = check->database;
    const dcl_document *document = part->document;
    bool is_refused = database->header == DCL_HEADER_DAMAGED, is_harmless = true;
    dcl_edit_list edits = {0};
    dcl_text newline = dcl_text_of(dcl_document_newline(document));
    for (uint32_t line = 0; line < document->line_count; line++) {
        dcl_location ending = {
            document, {dcl_document_line(document, line + 1).end, document->line_starts[line + 1]}};
        dcl_text text = dcl_location_text(ending);
        if (dcl_text_at(text, 0) != '\r' || dcl_text_at(text, 1) == '\n')
            continue;
        DCL_PUSH(check->scratch, edits, (dcl_edit){ending, newline});
        uint32_t garbled = part->first_line + line;
        is_refused |= garbled == 0 && database->header == DCL_HEADER_EXACT;
        is_harmless = is_harmless && dcl_safety_of_restoring(database, garbled) == DCL_SAFE &&
                      dcl_safety_of_restoring(database, garbled + 1) == DCL_SAFE;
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

static void check_utf8(dcl_check *check, const dcl_part *part)
{
    const dcl_database *database = check->database;
    dcl_text first = {0};
    uint32_t count = 0;
    for (uint32_t line = 0; line < part->document->line_count; line++) {
        dcl_text text = dcl_text_without_mark(dcl_document_line_text(part->document, line));
        text.length = dcl_line_find_remark(text);
        dcl_text found = dcl_text_find_utf8(text);
        if (!found.bytes || dcl_text_starts(text, DCL_ENTRY_COMMENT) ||
            !dcl_database_record_at(database, part->first_line + line))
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
        dcl_report(check, DCL_RULE_UTF8_TEXT, dcl_document_place(part->document, first),
                   "the text is saved as UTF-8%s, so the game shows this %s as `%s`\n%ssave "
                   "the file with the encoding ANSI (in Notepad: File > Save As > Encoding)",
                   and_more(check, count), noun, dcl_show(check, first),
                   is_quote ? "type plain quotes, not a word processor's, and " : "");
    dcl_stand_for(finding, count);
}

static bool is_read(dcl_location line)
{
    dcl_line_type type = dcl_line_classify(dcl_location_text(line));
    return type == DCL_LINE_CONTENT || type == DCL_LINE_BEGIN;
}

bool dcl_is_lost_last_line(const dcl_database *database, uint32_t line)
{
    enum { READ_SIZE = 128 };
    dcl_location last = dcl_database_line(database, line);
    return line + 1 == database->line_count &&
           last.span.end == last.document->source.content.length &&
           dcl_location_text(last).length % READ_SIZE == 0 && is_read(last) &&
           dcl_database_record_at(database, line);
}

static void check_last_line(dcl_check *check, const dcl_part *part)
{
    const dcl_database *database = check->database;
    uint32_t next = part->first_line + part->document->line_count;
    if (next == part->first_line)
        return;
    dcl_location last = dcl_database_line(database, next - 1);
    dcl_text text = dcl_location_text(last);
    /* `copy` leaves out a Ctrl-Z at the end of a fragment. */
    if (last.span.end < part->document->source.content.length ||
        dcl_text_equal(text, DCL_TEXT("\x1A")))
        return;

    dcl_location following = dcl_database_line(database, next);
    dcl_finding *finding = NULL;
    dcl_safety safety = DCL_SAFE;
    if (next == database->line_count) {
        safety = dcl_safety_of_restoring(database, next - 1);
        if (dcl_is_lost_last_line(database, next - 1))
            finding = dcl_report(check, DCL_RULE_LINE_ENDING, last,
                                 "the last line has no line ending and is exactly %u characters "
                                 "long, so the editor loses it\npress Enter at its end",
                                 (unsigned)text.length);
    } else if (dcl_line_classify(dcl_location_text(following)) == DCL_LINE_BEGIN) {
        finding = dcl_report(check, DCL_RULE_LOST_RECORD, dcl_location_end(last),
                             "this fragment's last line has no line ending, so in the joined file "
                             "it swallows the next fragment's `\\(BEGIN)`, and that record is "
                             "lost\npress Enter at its end");
        dcl_relate(finding, following, "the record that is lost");
        safety = DCL_UNSAFE;
    } else if (following.span.end > 0 && (is_read(last) || is_read(following) || next == 1)) {
        finding = dcl_report(check, DCL_RULE_LINE_ENDING, dcl_location_end(last),
                             "this fragment's last line has no line ending, so in the joined file "
                             "it runs into the next fragment's first\npress Enter at its end");
    }
    dcl_offer(check, finding, safety, "end the line", dcl_location_end(last),
              dcl_text_of(dcl_document_newline(part->document)));
}

void dcl_check_bytes(dcl_check *check)
{
    for (uint32_t i = 0; i < check->database->parts.count; i++) {
        const dcl_part *part = &check->database->parts.items[i];
        const dcl_document *document = part->document;
        if (document->has_lone_cr)
            check_lone_crs(check, part);
        if (document->has_nul)
            check_nuls(check, document);
        if (document->has_unusual_bytes && !document->utf8)
            check_utf8(check, part);
        check_last_line(check, part);
    }
}
