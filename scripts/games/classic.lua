-- You walk, the monsters follow, and nobody gets hurt.
--
-- A map can ask for new monsters as the game goes on:
--   [param]
--   races = ["bat", "moth"]  # one of each arrives...
--   every = 5                # ...once in so many turns, while there is room

game.combat = false

local races = game.param.races or {}
local every = game.param.every or 10

function start()
  assert(type(every) == "number" and every >= 1, "the map's param.every must be a number of turns")
  assert(type(races) == "table", "the map's param.races must be a list, such as [\"bat\"]")
  for _, race in ipairs(races) do
    monsters(race) -- finds a misspelt name now, and not ten turns on
  end
  if game.param.welcome then
    message(game.param.welcome)
  end
end

---@param k string
---@return Action?
function key(k)
  local dx, dy = direction(k)
  if dx and dy then
    return step(dx, dy)
  end
end

function tick()
  if turn % every ~= 0 then
    return
  end
  for _, race in ipairs(races) do
    if not spawn(race) and not game.mem.full then
      game.mem.full = true
      message("The map is full.")
    end
  end
end
