-- Conway's Life. A cell is born with three living neighbours, and lives on with two or three.

-- A cell's key is the number of its neighbours, plus 10 if it is alive. Any key that is not here dies.
local RULE = {[3] = 1, [12] = 1, [13] = 1}

local function sow_soup()
  for y = 1, height do
    for x = 1, width do
      set_layer("alive", x, y, rnd(3) == 1 and 1 or 0)
    end
  end
end

---Draws a pattern in the middle of the map.
---@param pattern string # its rows, with / between them, and O for a living cell
local function sow(pattern)
  local left, y = math.floor(width / 2), math.floor(height / 2)
  for row in pattern:gmatch("[^/]+") do
    for column in row:gmatch("()O") do
      set_layer("alive", left + column, y, 1)
    end
    y = y + 1
  end
end

function start()
  if game.param.pattern == "soup" then
    sow_soup()
  else
    sow(game.param.pattern)
  end
  measure("alive", layer_sum("alive"))
end

function tick()
  sum_neighbours("alive", "neighbours")
  adjust_layer("alive", {times = 10, plus = "neighbours"})
  recode_layer("alive", RULE)
  measure("alive", layer_sum("alive"))
end

function draw()
  show_status("Alive " .. layer_sum("alive"))
end
