#include "workspace/project/words.h"

const char *dcl_project_encode(dcl_project *project, const char *name)
{
    dcl_workspace *workspace = project->workspace;
    const char *bytes =
        dcl_code_page_encode(workspace, project->loaded.code_page, workspace->scratch, name);
    if (!bytes)
        dcl_call_fail(workspace, DCL_REFUSED,
                      "`%s` has a character that the design's code page, %s, lacks", name,
                      project->loaded.code_page->name);
    return bytes;
}

const char *dcl_project_line_text(dcl_project *project, dcl_location place)
{
    enum { AROUND = 100 };
    dcl_text content = dcl_document_source(place.document)->content;
    dcl_span line = dcl_document_line(
        place.document, dcl_document_locate(place.document, place.span.start, DCL_UNIT_BYTE).line);
    size_t start = place.span.start - line.start > AROUND ? place.span.start - AROUND : line.start;
    size_t end = line.end > place.span.end + AROUND ? place.span.end + AROUND : line.end;
    start = dcl_code_page_letter_start(project->loaded.code_page, content, start);
    end = dcl_code_page_letter_start(project->loaded.code_page,
                                     dcl_text_slice(content, 0, line.end), end);
    return dcl_call_format(
        project->workspace, "%s%s%s", start > line.start ? "..." : "",
        dcl_project_decode(project, dcl_text_trim(dcl_text_slice(content, start, end))),
        end < line.end ? "..." : "");
}
