-- Checks Dungeon Craft's text databases with dclint. Copy this file into the `plugin` folder of
-- your Neovim settings. If dclint is not on your PATH, set vim.g.dclint_path in init.lua.
local code_page = "cp1252"

local function is_database(lines)
  for _, line in ipairs(lines) do
    if line:find("^\\%(BEGIN%)") or line:lower():find("^%W*// [%a ]+ database file%s*$") then
      return true
    end
  end
  return false
end

local function on(event, pattern, callback)
  vim.api.nvim_create_autocmd(event, { pattern = pattern, callback = callback })
end

-- The game reads its code page, so Neovim must not guess UTF-8 or Latin-1.
local usual_encodings
on("BufReadPre", "*.[tT][xX][tT]", function(event)
  if vim.fn.filereadable(event.match) == 1 and is_database(vim.fn.readfile(event.match, "", 200)) then
    usual_encodings = usual_encodings or vim.o.fileencodings
    vim.o.fileencodings = "ucs-bom," .. code_page .. ",latin1"
  end
end)

on({ "BufReadPost", "BufWritePost" }, "*.[tT][xX][tT]", function(event)
  vim.o.fileencodings, usual_encodings = usual_encodings or vim.o.fileencodings, nil
  if is_database(vim.api.nvim_buf_get_lines(event.buf, 0, 200, false)) then
    vim.bo[event.buf].filetype = "dungeoncraft"
  end
end)

local client_id
on("FileType", "dungeoncraft", function(event)
  local server = { name = "dclint", cmd = { vim.g.dclint_path or "dclint", "lsp" } }
  vim.bo[event.buf].commentstring = "// %s"
  vim.bo[event.buf].omnifunc = "v:lua.vim.lsp.omnifunc"
  if vim.fn.executable(server.cmd[1]) == 0 then
    vim.notify("dclint was not found; put it on your PATH, or set vim.g.dclint_path")
  elseif client_id and vim.lsp.get_client_by_id(client_id) then
    vim.lsp.buf_attach_client(event.buf, client_id)
  elseif vim.lsp.start then
    client_id = vim.lsp.start(server, { bufnr = event.buf })
  else
    client_id = vim.lsp.start_client(server)
    vim.lsp.buf_attach_client(event.buf, client_id)
  end
end)
