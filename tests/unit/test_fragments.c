/* Help while editing a database that is cut in two, at each of its bytes in turn. */
#include <dclint/editing.h>
#include <dclint/fragments.h>

#include "unit.h"

enum { ROOM = 256 };

typedef struct {
    dcl_kind kind;
    const char *content;
} sample;

static const sample samples[] = {
    {DCL_KIND_RACE, "// Race database file\r\n//\r\n\\(BEGIN)\r\nname = Elf\r\nweight = 2d6+x\r\n"
                    "Skill = Swim,5\r\n\\(END)\r\n"},
    {DCL_KIND_SPECIAL_ABILITY, "// Special Abilities database file\n" RECORD(
                                   "name = Grit\n[GetHD] = $VAR n;\n-n = 1;\n-$RETURN m;")}};

static dcl_source fragment(const char *name, dcl_kind kind, dcl_text content)
{
    return (dcl_source){.size = sizeof(dcl_source),
                        .name = name,
                        .content = content,
                        .kind = kind,
                        .role = DCL_ROLE_FRAGMENT};
}

static dcl_linter *cut_at(const sample *whole, size_t cut)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    dcl_source first = fragment("a", whole->kind, (dcl_text){whole->content, cut});
    dcl_source second = fragment("b", whole->kind, text(whole->content + cut));
    assert_ok(dcl_linter_set_document(linter, &first));
    assert_ok(dcl_linter_set_document(linter, &second));
    return linter;
}

/* Gives each byte of the linter's documents the type of its token. */
static void paint(dcl_linter *linter, char *types)
{
    const dcl_document *document = NULL;
    for (size_t i = 0; (document = dcl_linter_document(linter, i)); i++) {
        dcl_result *result = NULL;
        assert_ok(dcl_linter_highlight(linter, document, &result));
        const dcl_token *token = NULL;
        uint32_t end = 0;
        for (size_t k = 0; (token = dcl_result_token(result, k)); k++) {
            assert_int_equal(token->span.start, end);
            for (; end < token->span.end; end++)
                *types++ = (char)('a' + token->type);
        }
        assert_int_equal(end, dcl_document_source(document)->content.length);
        dcl_result_free(result);
    }
    *types = '\0';
}

typedef struct {
    size_t hover_lines, completions;
    dcl_span hovered, replaced;
} help;

static help help_at(dcl_linter *linter, size_t index, uint32_t offset)
{
    const dcl_document *document = dcl_linter_document(linter, index);
    dcl_result *hover = NULL, *menu = NULL;
    assert_ok(dcl_linter_hover(linter, document, offset, &hover));
    assert_ok(dcl_linter_complete(linter, document, offset, &menu));
    help found = {.hovered = dcl_result_hover_span(hover)};
    while (dcl_result_hover_line(hover, found.hover_lines))
        found.hover_lines++;
    for (const dcl_completion *item; (item = dcl_result_completion(menu, found.completions));) {
        assert_in_range(item->span.end, offset, dcl_document_source(document)->content.length);
        if (found.completions == 0 || item->span.start < found.replaced.start)
            found.replaced.start = item->span.start;
        found.replaced.end =
            item->span.end > found.replaced.end ? item->span.end : found.replaced.end;
        found.completions++;
    }
    dcl_result_free(hover);
    dcl_result_free(menu);
    return found;
}

static void compare_help(dcl_linter *whole, dcl_linter *pieces, uint32_t cut, uint32_t offset)
{
    bool is_second = offset >= cut;
    uint32_t start = is_second ? cut : 0;
    help wanted = help_at(whole, 0, offset), found = help_at(pieces, is_second, offset - start);
    assert_int_equal(found.hover_lines, wanted.hover_lines);
    assert_int_equal(start + found.hovered.start,
                     wanted.hovered.start > start ? wanted.hovered.start : start);
    if (wanted.replaced.end < cut || wanted.replaced.start >= cut)
        assert_int_equal(found.completions, wanted.completions);
    else if (wanted.replaced.end > cut)
        assert_in_range(found.completions, 0, wanted.completions - 1);
}

TEST(colours_hover_and_completion_are_those_of_the_whole)
{
    for (size_t i = 0; i < sizeof samples / sizeof samples[0]; i++) {
        char wanted[ROOM], found[ROOM];
        uint32_t length = (uint32_t)strlen(samples[i].content);
        dcl_linter *whole = dcl_linter_new(NULL);
        add(whole, samples[i].kind, samples[i].content);
        paint(whole, wanted);
        for (uint32_t cut = 0; cut <= length; cut++) {
            dcl_linter *pieces = cut_at(&samples[i], cut);
            paint(pieces, found);
            assert_string_equal(found, wanted);
            for (uint32_t offset = cut % 5; offset < length; offset += 5)
                compare_help(whole, pieces, cut, offset);
            dcl_linter_free(pieces);
        }
        dcl_linter_free(whole);
    }
}

static size_t count_findings(dcl_linter *linter, const char *rule)
{
    dcl_result *result = NULL;
    assert_ok(dcl_linter_check(linter, &result));
    size_t count = 0;
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++)
        count +=
            finding->severity > DCL_SEVERITY_NOTE && (!rule || !strcmp(finding->rule->id, rule));
    dcl_result_free(result);
    return count;
}

/* Applies one of the comments for the `bad-value`. False past the last. */
static bool silence(dcl_linter *linter, size_t choice)
{
    dcl_result *findings = NULL, *comments = NULL;
    assert_ok(dcl_linter_check(linter, &findings));
    size_t index = 0;
    while (strcmp(dcl_result_finding(findings, index)->rule->id, "bad-value") != 0)
        index++;
    assert_ok(dcl_linter_suppress(linter, dcl_result_finding(findings, index), &comments));
    const dcl_fix *fix = dcl_result_suppression(comments, choice);
    if (fix)
        assert_ok(dcl_linter_apply(linter, fix));
    dcl_result_free(findings);
    dcl_result_free(comments);
    return fix != NULL;
}

TEST(a_comment_silences_its_finding_and_never_splits_a_line)
{
    for (size_t cut = 0; cut <= strlen(samples[0].content); cut++) {
        for (size_t choice = 0; choice < 2; choice++) {
            dcl_linter *linter = cut_at(&samples[0], cut);
            size_t before = count_findings(linter, NULL);
            if (silence(linter, choice)) {
                assert_int_equal(count_findings(linter, "bad-value"), 0);
                assert_int_equal(count_findings(linter, NULL), before - 1);
            } else {
                assert_int_not_equal(choice, 0);
            }
            dcl_linter_free(linter);
        }
    }
}

TEST(what_lies_behind_a_ctrl_z_is_ignored)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    dcl_source source = fragment("a", DCL_KIND_ITEM, text("\\(BEGIN)\ncost = 1\x1A\ncost = 2"));
    assert_ok(dcl_linter_set_document(linter, &source));
    char types[ROOM];
    paint(linter, types);
    assert_int_equal(strspn(types + 17, (char[]){'a' + DCL_TOKEN_IGNORED, '\0'}), 10);
    assert_int_not_equal(help_at(linter, 0, 10).hover_lines, 0);
    assert_int_equal(help_at(linter, 0, 20).hover_lines, 0);
    assert_int_equal(help_at(linter, 0, 20).hovered.start, 20);
    dcl_linter_free(linter);
}

TEST(a_join_is_tried_without_changing_the_linter)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    dcl_source piece = fragment("a", DCL_KIND_ITEM, text(ITEMS RECORD("name = Awl")));
    dcl_source joined = source_of(DCL_KIND_ITEM, ITEMS RECORD("name = Awl") RECORD("name = Bill"));
    const dcl_source *pieces[] = {&piece};
    dcl_result *result = NULL;
    assert_int_equal(dcl_linter_try_join(linter, pieces, 0, &joined, &result), DCL_BAD_ARGUMENT);
    assert_ok(dcl_linter_try_join(linter, pieces, 1, &joined, &result));
    const dcl_join *join = dcl_result_join(result);
    assert_false(join->is_current);
    assert_int_equal(join->loss_count, 1);
    assert_text(join->losses[0]->name, "Bill");
    assert_text(text_at(join->losses[0]->location.document, join->losses[0]->location.span),
                "Bill");
    dcl_result_free(result);
    assert_int_equal(dcl_linter_read_database(linter, DCL_KIND_ITEM, &result), DCL_BAD_ARGUMENT);
    dcl_linter_free(linter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_hover_and_completion_are_those_of_the_whole),
        cmocka_unit_test(a_comment_silences_its_finding_and_never_splits_a_line),
        cmocka_unit_test(what_lies_behind_a_ctrl_z_is_ignored),
        cmocka_unit_test(a_join_is_tried_without_changing_the_linter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
