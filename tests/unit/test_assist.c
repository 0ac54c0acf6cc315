/* The promises of editing.h. tests/lsp has the wording, and what is offered where. */
#include <dclint/editing.h>
#include <stdio.h>

#include "unit.h"

enum { ROOM = 2048 };

/* A database of one record. The `@` among its lines is taken out, and `offset` gets its place. */
static const dcl_document *add_marked(dcl_linter *linter, dcl_kind kind, const char *lines,
                                      uint32_t *offset)
{
    char content[ROOM];
    snprintf(content, sizeof content, "%s\n//\n" RECORD("name = new\n%s"),
             dcl_kind_describe(kind)->header, lines);
    char *mark = strchr(content, '@');
    memmove(mark, mark + 1, strlen(mark));
    *offset = (uint32_t)(mark - content);
    return add(linter, kind, content);
}

/* ---- Completion ---- */

typedef struct {
    dcl_kind kind, wanted;
    const char *line;
    bool takes_comma;
} place;

/* Takes the completion with this label, if there is one, and reads the name back. */
static bool is_offered(const place *at, const char *name)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    assert_ok(dcl_linter_set_names(linter, at->wanted, &name, 1));
    uint32_t offset = 0;
    const dcl_document *document = add_marked(linter, at->kind, at->line, &offset);
    dcl_result *offers = NULL, *inspected = NULL;
    assert_ok(dcl_linter_complete(linter, document, offset, &offers));
    const dcl_completion *item = NULL;
    for (size_t i = 0; (item = dcl_result_completion(offers, i)); i++)
        if (item->type == DCL_COMPLETION_NAME)
            break;

    if (item) {
        assert_text(item->label, name);
        dcl_edit edit = {{document, item->span}, item->text};
        uint32_t last = item->span.start + (uint32_t)item->text.length - 1;
        assert_ok(dcl_linter_apply(linter, &(dcl_fix){"complete", true, 1, &edit}));
        document = dcl_linter_find_document(linter, dcl_kind_describe(at->kind)->stem);
        assert_ok(dcl_linter_inspect(linter, document, last, &inspected));
        const dcl_mention *mention = dcl_result_cursor(inspected)->mention;
        if (!mention)
            fail_msg("`%s` is not read back in `%s`", name, at->line);
        else
            assert_text(mention->name, name);
    }
    dcl_result_free(offers);
    dcl_result_free(inspected);
    dcl_linter_free(linter);
    return item != NULL;
}

TEST(a_name_that_is_offered_is_read_back_as_itself)
{
    static const place places[] = {
        {DCL_KIND_CLASS, DCL_KIND_ITEM, "Starting Equipment = @", false},
        {DCL_KIND_CLASS, DCL_KIND_ITEM, "Starting Equipment = Pi@ke,2", false},
        {DCL_KIND_CLASS, DCL_KIND_BASECLASS, "Baseclass = @", true},
        {DCL_KIND_MONSTER, DCL_KIND_ITEM, "item=@", false},
        {DCL_KIND_RACE, DCL_KIND_CLASS, "AllowedMultiClass = Wa@", true},
        {DCL_KIND_ABILITY, DCL_KIND_RACE, "Roll = 3d6+Race_@", true},
        {DCL_KIND_SPECIAL_ABILITY, DCL_KIND_ITEM, "[a] = $GIVE_CHAR_ITEM($Myself(), @);", true},
        {DCL_KIND_SPECIAL_ABILITY, DCL_KIND_ITEM, "[a] =\n-$GIVE_CHAR_ITEM($Myself(), \"@\");",
         true},
    };
    static const char *const plain[] = {"Pike", "Half-Elf", "N\xE4kki", "Axe|2"};
    static const char *const odd[] = {"a\\b", "a\\n", "\"a\"", "a\"b", "it's",
                                      "a=b",  "a//b", "+1",    "a b"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        for (size_t j = 0; j < sizeof plain / sizeof *plain; j++)
            if (!is_offered(&places[i], plain[j]))
                fail_msg("`%s` is not offered in `%s`", plain[j], places[i].line);
        for (size_t j = 0; j < sizeof odd / sizeof *odd; j++)
            is_offered(&places[i], odd[j]);
        assert_int_equal(is_offered(&places[i], "Sword,long"), places[i].takes_comma);
    }
}

/* ---- Every offset ---- */

static void check_completions(dcl_linter *linter, const dcl_document *document, uint32_t offset)
{
    dcl_result *result = NULL;
    assert_ok(dcl_linter_complete(linter, document, offset, &result));
    const dcl_completion *item = NULL;
    for (size_t i = 0; (item = dcl_result_completion(result, i)); i++) {
        assert_in_range(offset, item->span.start, item->span.end);
        dcl_text replaced = text_at(document, item->span);
        assert_null(memchr(replaced.bytes, '\n', replaced.length));
        assert_true(item->label.length > 0 && item->text.length > 0 && item->filter.length > 0);
    }
    dcl_result_free(result);
}

static bool has_sound_hover(dcl_linter *linter, const dcl_document *document, uint32_t offset)
{
    dcl_result *result = NULL;
    assert_ok(dcl_linter_hover(linter, document, offset, &result));
    size_t count = 0, columns = 0;
    for (const dcl_hover_line *line = NULL; (line = dcl_result_hover_line(result, count));
         count++) {
        assert_in_range(offset, dcl_result_hover_span(result).start,
                        dcl_result_hover_span(result).end);
        assert_true(line->piece_count > 0);
        if (line->type == DCL_HOVER_TABLE_ROW)
            assert_int_equal(line->piece_count, columns);
        columns = line->type == DCL_HOVER_PARAGRAPH ? 0 : line->piece_count;
    }
    dcl_result_free(result);
    return count > 0;
}

TEST(help_is_about_the_place_that_was_asked)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    assert_ok(load_demo(linter));
    const dcl_document *document = NULL;
    for (size_t i = 0; (document = dcl_linter_document(linter, i)); i++) {
        const dcl_source *source = dcl_document_source(document);
        size_t explained = 0;
        for (uint32_t at = 0; source->role != DCL_ROLE_SAVED && at <= source->content.length;
             at++) {
            check_completions(linter, document, at);
            explained += has_sound_hover(linter, document, at);
        }
        assert_true(explained > 0 || source->role == DCL_ROLE_SAVED);
    }
    dcl_linter_free(linter);
}

TEST(a_saved_file_or_a_place_past_the_end_is_refused)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    assert_ok(load_demo(linter));
    const dcl_document *saved =
        dcl_linter_find_document(linter, "conformance/saved-design/items.dat");
    const dcl_document *items = dcl_linter_find_document(linter, "demo/items.txt");
    uint32_t past = (uint32_t)dcl_document_source(items)->content.length + 1;
    dcl_result *result = NULL;
    assert_int_equal(dcl_linter_complete(linter, saved, 0, &result), DCL_BAD_ARGUMENT);
    assert_int_equal(dcl_linter_hover(linter, saved, 0, &result), DCL_BAD_ARGUMENT);
    assert_int_equal(dcl_linter_highlight(linter, saved, &result), DCL_BAD_ARGUMENT);
    assert_int_equal(dcl_linter_complete(linter, items, past, &result), DCL_BAD_ARGUMENT);
    assert_int_equal(dcl_linter_hover(linter, items, past, &result), DCL_BAD_ARGUMENT);
    assert_null(result);

    assert_ok(dcl_linter_check(linter, &result));
    assert_null(dcl_result_completion(result, 0));
    assert_null(dcl_result_hover_line(result, 0));
    assert_null(dcl_result_suppression(result, 0));
    dcl_result_free(result);
    dcl_linter_free(linter);
}

/* ---- Silencing ---- */

static size_t count_findings(const dcl_result *checked, const dcl_rule *rule)
{
    size_t count = 0;
    for (size_t i = 0; dcl_result_finding(checked, i); i++)
        count += dcl_result_finding(checked, i)->rule == rule;
    return count;
}

/* False if the finding has no comment of that number. */
static bool try_comment(dcl_kind kind, const char *content, size_t finding_index, size_t index)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    add(linter, kind, content);
    dcl_result *before = NULL, *comments = NULL, *after = NULL;
    assert_ok(dcl_linter_check(linter, &before));
    const dcl_finding *finding = dcl_result_finding(before, finding_index);
    if (finding)
        assert_ok(dcl_linter_suppress(linter, finding, &comments));
    const dcl_fix *comment = finding ? dcl_result_suppression(comments, index) : NULL;
    if (comment) {
        const dcl_rule *silenced = finding->rule, *rule = NULL;
        assert_ok(dcl_linter_apply(linter, comment));
        assert_ok(dcl_linter_check(linter, &after));
        for (size_t i = 0; (rule = dcl_rule_at(i)); i++)
            if (count_findings(after, rule) + (rule == silenced) > count_findings(before, rule))
                fail_msg("`%s` leaves or causes %s", comment->title, rule->id);
    }
    dcl_result_free(before);
    dcl_result_free(comments);
    dcl_result_free(after);
    dcl_linter_free(linter);
    return comment != NULL;
}

TEST(each_comment_silences_its_finding_and_causes_no_other)
{
    static const struct {
        dcl_kind kind;
        const char *content;
        size_t fewest_findings;
    } faulty[] = {
        {DCL_KIND_CLASS,
         CLASSES RECORD("name = A/R" SOUND "\nBaseclas = b\nStrengthBonus = 1d") "stray\n" RECORD(
             "name = A/R\nHitDiceBonus = Wisdom,+1"),
         5},
        {DCL_KIND_ITEM, ITEMS "\\(BEGIN)\r\nname = Net\r\ncost = much\r\ncursed = maybe", 2},
        {DCL_KIND_SPECIAL_ABILITY,
         "// Special Abilities database file\n//\n" RECORD(
             "name = a\n[b] = $VAR x;\n-x = 1\n-$RETURN x;\n[c] = $RETRUN 1;\n[d] =\n-$VAR "
             "y;\n\n-y = ;"),
         3},
    };
    for (size_t i = 0; i < sizeof faulty / sizeof *faulty; i++) {
        size_t finding = 0;
        for (; try_comment(faulty[i].kind, faulty[i].content, finding, 0); finding++)
            for (size_t next = 1; try_comment(faulty[i].kind, faulty[i].content, finding, next);)
                next++;
        assert_in_range(finding, faulty[i].fewest_findings, SIZE_MAX);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_that_is_offered_is_read_back_as_itself),
        cmocka_unit_test(help_is_about_the_place_that_was_asked),
        cmocka_unit_test(a_saved_file_or_a_place_past_the_end_is_refused),
        cmocka_unit_test(each_comment_silences_its_finding_and_causes_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
