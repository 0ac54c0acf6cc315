/* Two linters on two threads. The test has teeth under ThreadSanitizer. */
#include <pthread.h>

#include "unit.h"

enum { ROUNDS = 50, FIXES_IN_THE_DEMO = 3 };

static void *lint(void *total)
{
    for (unsigned round = 0; round < ROUNDS; round++) {
        dcl_linter *linter = dcl_linter_new(NULL);
        size_t fixed = 0;
        if (load_demo(linter) == DCL_OK && dcl_linter_fix(linter, true, &fixed) == DCL_OK)
            *(size_t *)total += fixed;
        dcl_linter_free(linter);
    }
    return NULL;
}

TEST(separate_linters_share_nothing)
{
    pthread_t threads[2];
    size_t totals[2] = {0};
    for (size_t i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, lint, &totals[i]), 0);
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_int_equal(totals[i], ROUNDS * FIXES_IN_THE_DEMO);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(separate_linters_share_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
