/* Checks a path through the workspace interface alone, for tests/lsp/test_agreement.py. */
#include <dclint/workspace.h>
#include <stdio.h>

static void print_finding(const dcl_finding *finding)
{
    const dcl_document *document = finding->location.document;
    dcl_position at =
        dcl_document_locate(document, finding->location.span.start, DCL_UNIT_CHARACTER);
    printf("%s\t%u\t%u\t%s\t%d\t%s\n", dcl_document_source(document)->name, (unsigned)at.line,
           (unsigned)at.column, finding->rule->id, (int)finding->severity, finding->message);
}

int main(int count, char **arguments)
{
    dcl_workspace *workspace = count == 2 ? dcl_workspace_new(NULL) : NULL;
    if (!workspace)
        return 2;
    dcl_status status = dcl_workspace_add(workspace, arguments[1], DCL_SCOPE_PATH, NULL);
    dcl_project *project = NULL;
    for (size_t i = 0; status == DCL_OK && (project = dcl_workspace_project(workspace, i)); i++) {
        const dcl_outcome *outcome = NULL;
        status = dcl_project_check(project, &outcome);
        for (size_t k = 0; status == DCL_OK && k < outcome->finding_count; k++)
            print_finding(outcome->findings[k]);
    }
    dcl_workspace_free(workspace);
    return status == DCL_OK ? 0 : 2;
}
