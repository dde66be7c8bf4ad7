-- An @ that you steer, whose place is kept in game.mem.

function start()
  game.mem.x = 2
  game.mem.y = 2
end

local function can_walk(x, y)
  return terrain_at(x, y) == "floor"
end

function key(k)
  local x = game.mem.x
  local y = game.mem.y
  if k == "right" then
    x = x + 1
  elseif k == "left" then
    x = x - 1
  elseif k == "up" then
    y = y - 1
  elseif k == "down" then
    y = y + 1
  else
    return nil -- It was some other key, so no turn passes.
  end
  if can_walk(x, y) then
    game.mem.x = x
    game.mem.y = y
  end
  return wait() -- A turn passes.
end

function draw()
  locate(game.mem.y, game.mem.x)
  color("yellow")
  print("@")
end
