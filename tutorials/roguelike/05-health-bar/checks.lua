-- Whether a row of the screen has a bar that is filled from least to most, as shares of its length.
local function has_bar(least, most)
  local full, empty = {}, {}
  for _, cell in ipairs(drawn("█")) do
    full[cell.y] = (full[cell.y] or 0) + 1
  end
  for _, cell in ipairs(drawn("░")) do
    empty[cell.y] = (empty[cell.y] or 0) + 1
  end
  for row, count in pairs(full) do
    local share = count / (count + (empty[row] or 0))
    if share >= least and share <= most then
      return true
    end
  end
  return false
end

need_rules()

test {
  name = "the bar is full at first", map = FIRST_MAP, turns = 0,
  finally = function()
    return must(#drawn("█") > 0, "There is no bar. Call bar in a function draw, after any box that would cover it.")
      and must(has_bar(1, 1), "You are unhurt, so it should be full. Give bar player.hp and player.max_hp.")
  end,
}

test {
  name = "it is beside the map", map = FIRST_MAP, turns = 0,
  finally = function()
    for _, cell in ipairs(drawn("█")) do
      if cell.x <= width and cell.y <= height and can_move(cell.x, cell.y) then
        return must(false, "It hides some of the floor. Call locate first, with a column greater than width.")
      end
    end
    return true
  end,
}

test {
  name = "it is half full at half health", turns = 30,
  map = yard(hero {hp = 60, effects = "['poison']"}, "@.."),
  finally = function()
    return must(has_bar(0.3, 0.7), "You have 30 of 60 hit points. Give bar player.hp and player.max_hp, and " ..
      "draw nothing over it.")
  end,
}
