#include "rules/directives.h"

#include "syntax/entry.h"
#include "syntax/line.h"

/* No command names SCOPE_ENTRY: it is what `ignore` covers from above a special ability's entry. */
typedef enum { SCOPE_LINE, SCOPE_RECORD, SCOPE_FILE, SCOPE_ENTRY, SCOPE_COUNT } scope;

/* What a comment covers: the first line of its line or record, or the number of its file, and one
 * rule. */
typedef struct {
    uint32_t scope, line, rule;
} target;

static bool is_continuation(const dcl_database *database, uint32_t line)
{
    return database->kind == DCL_KIND_SPECIAL_ABILITY && line < database->line_count &&
           dcl_text_at(dcl_location_text(dcl_database_line(database, line)), 0) == '-';
}

static uint32_t first_line_of(const dcl_database *database, scope extent, uint32_t line,
                              bool looks_ahead)
{
    if (extent == SCOPE_LINE)
        return line;
    if (extent == SCOPE_ENTRY) {
        const dcl_field *field =
            is_continuation(database, line) ? dcl_database_field_before(database, line) : NULL;
        return field ? field->line : line;
    }
    if (extent == SCOPE_FILE)
        return dcl_location_piece(dcl_database_line(database, line));
    const dcl_file_record *record = looks_ahead ? dcl_database_record_from(database, line)
                                                : dcl_database_record_at(database, line);
    return record ? record->first_line : DCL_NONE;
}

static uint32_t content_below(dcl_directives *found, uint32_t line)
{
    const dcl_database *database = found->database;
    if (found->next_content > line)
        return found->next_content;
    for (line++; line < database->line_count; line++) {
        dcl_text text = dcl_location_text(dcl_database_line(database, line));
        if (is_continuation(database, line))
            text = dcl_text_trim(dcl_text_from(text, 1));
        dcl_line_type type = dcl_line_classify(text);
        bool is_entry_comment =
            database->kind == DCL_KIND_SPECIAL_ABILITY && dcl_text_starts(text, DCL_ENTRY_COMMENT);
        if (type != DCL_LINE_COMMENT && type != DCL_LINE_BLANK && !is_entry_comment)
            break;
    }
    return found->next_content = line;
}

/* On a line of a script, the comment may follow a dash, a key or some code. */
static dcl_text comment_on(dcl_text line)
{
    dcl_text text = dcl_text_without_mark(line);
    return dcl_text_starts(text, DCL_ENTRY_COMMENT) ? text : dcl_entry_script_comment(text);
}

/* What stands before a comment on its line, without the dash or key of a script. */
static dcl_text code_before(dcl_text line, dcl_text comment)
{
    dcl_text code = dcl_text_without_mark(dcl_text_slice(line, 0, dcl_text_offset(line, comment)));
    dcl_text_take(&code, dcl_text_at(code, 0) == '-' ? '-' : '=');
    return dcl_text_trim(code);
}

/* What `ignore` covers: the code on its own line, or else what comes next. */
static target next_target(dcl_directives *found, uint32_t line, bool follows_code)
{
    const dcl_database *database = found->database;
    if (follows_code)
        return (target){SCOPE_LINE, line, 0};
    uint32_t next = content_below(found, line);
    uint32_t entry = first_line_of(database, SCOPE_ENTRY, next, false);
    return entry > line ? (target){SCOPE_ENTRY, entry, 0} : (target){SCOPE_LINE, next, 0};
}

static dcl_text take_word(dcl_text *rest)
{
    size_t start = 0;
    while (start < rest->length && (dcl_is_blank(rest->bytes[start]) || rest->bytes[start] == ','))
        start++;
    size_t end = start;
    while (end < rest->length && !dcl_is_blank(rest->bytes[end]) && rest->bytes[end] != ',')
        end++;
    dcl_text word = dcl_text_slice(*rest, start, end);
    *rest = dcl_text_from(*rest, end);
    return word;
}

static void add_suppression(dcl_directives *found, target covered, dcl_location place,
                            dcl_location removal)
{
    dcl_arena *arena = found->arena;
    dcl_text key = dcl_arena_copy(arena, (dcl_text){(const char *)&covered, sizeof covered});
    uint32_t alike = dcl_table_add(arena, &found->by_target, key, found->all.count);
    DCL_PUSH(arena, found->all,
             (dcl_suppression){.place = place,
                               .rule = (dcl_rule_id)covered.rule,
                               .first_alike = alike == DCL_NONE ? found->all.count : alike,
                               .removal = removal});
}

static void add_mistake(dcl_directives *found, dcl_directive_fault fault, dcl_location place)
{
    DCL_PUSH(found->arena, found->mistakes, (dcl_directive_mistake){fault, place});
}

static void read_comment(dcl_directives *found, uint32_t line)
{
    static const char *const commands[] = {"ignore", "ignore-record", "ignore-file"};
    dcl_location whole = dcl_database_line(found->database, line);
    dcl_text text = dcl_location_text(whole);
    dcl_location comment = dcl_document_place(whole.document, comment_on(text));
    bool follows_code = code_before(text, dcl_location_text(comment)).length > 0;
    bool fills_line = !follows_code && text.bytes[0] != '[' && !dcl_is_blank(text.bytes[0]);
    dcl_location removal = fills_line ? dcl_location_whole_line(comment) : comment;
    dcl_text rest = dcl_comment_directive(dcl_location_text(comment));
    dcl_text command = take_word(&rest);
    scope extent = SCOPE_LINE;
    while (extent < SCOPE_ENTRY && !dcl_text_equal_any_case(command, dcl_text_of(commands[extent])))
        extent++;
    if (extent == SCOPE_ENTRY || rest.length == 0) {
        add_mistake(found, extent == SCOPE_ENTRY ? DCL_DIRECTIVE_UNKNOWN : DCL_DIRECTIVE_NO_RULE,
                    comment);
        return;
    }

    target covered = extent == SCOPE_LINE
                         ? next_target(found, line, follows_code)
                         : (target){extent, first_line_of(found->database, extent, line, true), 0};
    /* The rules end at the first word with no comma before it that is no rule: it starts a reason.
     */
    for (bool is_first = true; rest.length > 0; is_first = false) {
        bool is_listed = is_first || dcl_text_at(dcl_text_trim_start(rest), 0) == ',';
        dcl_text word = take_word(&rest);
        dcl_rule_id rule = dcl_rule_named(word);
        dcl_location place = dcl_document_place(comment.document, word);
        if (rule != DCL_RULE_COUNT) {
            covered.rule = rule;
            add_suppression(found, covered, place,
                            is_first && rest.length == 0 ? removal : (dcl_location){0});
            continue;
        }
        if (!is_listed || word.length == 0)
            break;
        add_mistake(found, DCL_DIRECTIVE_UNKNOWN_RULE, place);
    }
}

dcl_directives *dcl_directives_of(dcl_check *check, const dcl_database *database)
{
    dcl_directives *found = check->directives;
    while (found && found->database != database)
        found = found->earlier;
    if (found)
        return found;
    found = DCL_NEW(check->work, dcl_directives, 1);
    *found = (dcl_directives){check->work, database, .earlier = check->directives};
    check->directives = found;
    for (uint32_t i = 0; i < database->directives.count; i++)
        read_comment(found, database->directives.items[i]);
    return found;
}

bool dcl_directives_silence(dcl_directives *found, dcl_rule_id rule, uint32_t line)
{
    bool is_covered = false;
    for (scope extent = SCOPE_LINE; extent < SCOPE_COUNT && found->all.count > 0; extent++) {
        target wanted = {extent, first_line_of(found->database, extent, line, false), rule};
        uint32_t index =
            dcl_table_get(&found->by_target, (dcl_text){(const char *)&wanted, sizeof wanted});
        if (index != DCL_NONE && wanted.line != DCL_NONE)
            is_covered = found->all.items[index].is_used = true;
    }
    return is_covered;
}
