test {
  name = "the snail crawls to the right",
  map = "+++\nlegend.s = 'snail'\n+++\ns....",
  turns = 3,
  finally = function()
    local x = monsters("snail")[1].x
    return must(x == 4, "After 3 turns it should be in column 4, and it is in column " .. x .. ".")
  end,
}
