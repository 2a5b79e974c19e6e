-- Copy to ~/.config/nvim/plugin/. Needs Neovim 0.9 or later.
vim.filetype.add({ extension = { mw = "mapwright" } })

vim.api.nvim_create_autocmd("FileType", {
  pattern = "mapwright",
  callback = function(event)
    vim.bo[event.buf].commentstring = "// %s"
    -- The project is the working directory if that holds the file, or else the file's folder.
    local file, cwd = vim.api.nvim_buf_get_name(event.buf), vim.fn.getcwd()
    vim.lsp.start({
      name = "mapwright",
      cmd = { vim.g.mapwright_command or "mapwright", "lsp" },
      root_dir = vim.startswith(file, cwd .. "/") and cwd or vim.fs.dirname(file),
    })
  end,
})
