lsp_sources = files('server.c')
