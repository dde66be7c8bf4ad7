-- An @ of your own. Its place is kept in game.mem.

function start()
  game.mem.x, game.mem.y = 2, 2
end

local function can_walk(x, y)
  return terrain_at(x, y) == "floor"
end

function key(k)
  local dx, dy = 0, 0
  if k == "right" then
    dx = 1
  elseif k == "left" then
    dx = -1
  elseif k == "up" then
    dy = -1
  elseif k == "down" then
    dy = 1
  end
  if dx == 0 and dy == 0 then
    return nil -- it was some other key, so no turn passes
  end
  local x, y = game.mem.x + dx, game.mem.y + dy
  if can_walk(x, y) then
    game.mem.x, game.mem.y = x, y
  end
  return wait() -- a turn passes
end

function draw()
  locate(game.mem.y, game.mem.x)
  color("yellow")
  print("@")
end
