/* Tokens, and what stands at the cursor. */
#include <stdio.h>

#include "unit.h"

TEST(tokens_show_what_the_editor_reads)
{
    static const char letters[] = "_cdk=NR#wtsi!";
    dcl_linter *linter = dcl_linter_new(NULL);
    const dcl_document *document =
        add(linter, DCL_KIND_ITEM,
            ITEMS RECORD("name = A\ncost=1\ncursed = no\nSpecial Ability = x,y\noops") "skipped");
    dcl_result *result = NULL;
    assert_ok(dcl_linter_tokenize(linter, document, &result));
    char found[64] = "";
    for (size_t i = 0; dcl_result_token(result, i); i++)
        found[i] = letters[dcl_result_token(result, i)->type];
    assert_string_equal(found, "c_c_d_k_=_N_k=#_k_=_w_k_=_Rt_!_d_i");
    dcl_result_free(result);
    dcl_linter_free(linter);
}

typedef struct {
    dcl_linter *linter;
    dcl_result *result;
    dcl_text word;
} look;

/* Inspects a record at the `@` in its last line. The cursor lasts until the next call. */
static const dcl_cursor *inspect(look *at, dcl_kind kind, const char *line)
{
    dcl_result_free(at->result);
    dcl_linter_free(at->linter);
    *at = (look){0};
    if (!line)
        return NULL;
    char content[512];
    int before = (int)strcspn(line, "@");
    int offset = snprintf(content, sizeof content, "%s\n//\n\\(BEGIN)\n%.*s",
                          dcl_kind_describe(kind)->header, before, line);
    snprintf(content + offset, sizeof content - (size_t)offset, "%s", line + before + 1);
    at->linter = dcl_linter_new(NULL);
    const dcl_document *document = add(at->linter, kind, content);
    assert_ok(dcl_linter_inspect(at->linter, document, (uint32_t)offset, &at->result));
    at->word = text_at(document, dcl_result_cursor(at->result)->word);
    return dcl_result_cursor(at->result);
}

TEST(keys_go_at_the_start_of_a_line_in_a_record)
{
    look at = {0};
    assert_true(inspect(&at, DCL_KIND_CLASS, "Starting Eq@")->in_key);
    assert_text(at.word, "Starting Eq");
    assert_true(inspect(&at, DCL_KIND_CLASS, "name = A\n@")->in_key);
    assert_string_equal(inspect(&at, DCL_KIND_CLASS, "BASE@CLASS = a")->key->name, "Baseclass");
    assert_false(inspect(&at, DCL_KIND_CLASS, "nonsense = @")->in_key);
    assert_false(inspect(&at, DCL_KIND_CLASS, "name = A\n// no@te")->in_key);
    assert_false(inspect(&at, DCL_KIND_CLASS, "name = A\n\\(END)\n@")->in_key);
    inspect(&at, DCL_KIND_NONE, NULL);
}

TEST(each_part_of_a_value_takes_its_own_names_or_words)
{
    look at = {0};
    assert_int_equal(inspect(&at, DCL_KIND_CLASS, "Starting Equipment = Long Sw@,2")->names,
                     DCL_KIND_ITEM);
    assert_text(at.word, "Long Sw");
    assert_int_equal(inspect(&at, DCL_KIND_CLASS, "Starting Equipment = Pike,@")->names,
                     DCL_KIND_NONE);
    assert_int_equal(inspect(&at, DCL_KIND_MONSTER, "attack = 1,1,0,bites,@")->names,
                     DCL_KIND_SPELL);
    assert_int_equal(inspect(&at, DCL_KIND_RACE, "AbilityRequirement = Str@ 3/18")->names,
                     DCL_KIND_ABILITY);
    assert_string_equal(inspect(&at, DCL_KIND_MONSTER, "form = giant + sn@")->words[0], "mammal");
    assert_text(at.word, "sn");
    assert_string_equal(inspect(&at, DCL_KIND_SPELL, "spell effect = a,1,@")->words[0], "delta");
    assert_string_equal(inspect(&at, DCL_KIND_CLASS, "HitDiceLevelBonus = a,@")->words[0],
                        "Strength");
    assert_int_equal(inspect(&at, DCL_KIND_RACE, "age = 1+Race_El@")->names, DCL_KIND_RACE);
    assert_text(at.word, "El");
    inspect(&at, DCL_KIND_NONE, NULL);
}

TEST(values_explain_themselves)
{
    look at = {0};
    const dcl_cursor *cursor =
        inspect(&at, DCL_KIND_CLASS, "HitDiceLevelBonus = a,Wisdom,7,8,@9,1");
    assert_int_equal(cursor->score, 3);
    assert_int_equal(cursor->bonus->values[2], 9);
    assert_int_equal(inspect(&at, DCL_KIND_SPELL, "spell effect = a,2@d6+1,b,c,d")->range->max, 13);
    cursor = inspect(&at, DCL_KIND_CLASS, "name = A/R@b");
    assert_int_equal(cursor->mention->type, DCL_MENTION_DEFINITION);
    assert_text(cursor->shown_name, "Ab");
    cursor = inspect(&at, DCL_KIND_MONSTER, "item = Dag@ger|1,2");
    assert_int_equal(cursor->mention->kind, DCL_KIND_ITEM);
    assert_text(cursor->shown_name, "Dagger");
    inspect(&at, DCL_KIND_NONE, NULL);
}

TEST(every_key_has_a_meaning)
{
    size_t count = 0;
    for (dcl_kind kind = DCL_KIND_NONE; kind <= DCL_KIND_SPECIAL_ABILITY; kind++)
        for (size_t i = 0; dcl_kind_key(kind, i); i++, count++)
            assert_true(strlen(dcl_kind_key(kind, i)->meaning) > 8);
    assert_true(count > 150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tokens_show_what_the_editor_reads),
        cmocka_unit_test(keys_go_at_the_start_of_a_line_in_a_record),
        cmocka_unit_test(each_part_of_a_value_takes_its_own_names_or_words),
        cmocka_unit_test(values_explain_themselves),
        cmocka_unit_test(every_key_has_a_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
