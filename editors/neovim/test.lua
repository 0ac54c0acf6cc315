-- Drives headless Neovim in a copy of the demo design. .ci/editors runs it and counts the lines.
local function wait_for(what, condition)
  assert(vim.wait(30000, condition, 20), "gave up waiting for " .. what)
end

local function has_finding(rule, buffer)
  for _, diagnostic in ipairs(vim.diagnostic.get(buffer or 0)) do
    if diagnostic.code == rule then
      return diagnostic
    end
  end
end

local function go_to(pattern)
  assert(vim.fn.search(pattern, "cw") > 0, pattern .. " is not in the file")
end

local function saved(name)
  return table.concat(vim.fn.readfile(name, "b"), "\n")
end

local function check(name, steps)
  local succeeded, failure = pcall(steps)
  io.stdout:write(succeeded and "ok " .. name or "not ok " .. name .. ": " .. failure, "\n")
end

check("Neovim leaves other text alone", function()
  vim.fn.writefile({ "Dice cost 3 €" }, "prices.txt")
  vim.cmd("edit prices.txt")
  assert(vim.bo.filetype == "text" and vim.bo.fileencoding == "utf-8")
end)

check("Neovim shows a finding", function()
  vim.cmd("edit classes.txt")
  wait_for("colour-code", function() return has_finding("colour-code") end)
  local found = has_finding("colour-code")
  assert(vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col) == "/R")
end)

check("Neovim gets the findings of a file that is not open", function()
  vim.fn.writefile({ "\\(BEGIN)", "name = Net", "nonsense", "\\(END)" }, "items.txt", "a")
  vim.lsp.buf_request_sync(0, "textDocument/hover", vim.lsp.util.make_position_params(0, "utf-16"), 30000)
  wait_for("missing-equals", function() return has_finding("missing-equals", vim.fn.bufadd("items.txt")) end)
end)

check("Neovim applies a quick fix", function()
  go_to(",+1,")
  vim.ui.select = function(actions, _, choose) choose(actions[1]) end
  vim.lsp.buf.code_action()
  wait_for("the finding to go", function() return not has_finding("bad-value") end)
  assert(vim.fn.search(",+1,", "nw") == 0)
end)

check("Neovim completes a name", function()
  go_to("Starting Equipment = Oak Staff")
  vim.api.nvim_set_current_line("Starting Equipment = Hun")
  -- The menu comes later than the keys, so insert mode is held open until it has.
  local timer = vim.fn.timer_start(20, function()
    if vim.fn.pumvisible() == 1 or vim.api.nvim_get_current_line():find("Bow") then
      vim.api.nvim_input("<Esc>")
    end
  end, { ["repeat"] = -1 })
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes("A<C-x><C-o>", true, true, true), "x!", false)
  vim.fn.timer_stop(timer)
  local line = vim.api.nvim_get_current_line()
  assert(line == "Starting Equipment = Hunting Bow", line)
end)

check("Neovim renames across files, in the code page", function()
  vim.cmd("edit monsters.txt")
  go_to("Näkki")
  vim.lsp.buf.rename("Näkki’s Kin")
  wait_for("the new name", function() return vim.fn.search("Kin", "nw") > 0 end)
  vim.cmd("silent wall")
  for _, name in ipairs({ "baseclass.txt", "monsters.txt", "races.txt" }) do
    assert(saved(name):find("= N\228kki\146s Kin\r\n", 1, true), name .. " lacks the new name")
  end
end)

vim.cmd("quitall!")
