-- An @ that you steer, whose place is kept in game.mem.

function start()
  game.mem.x = 2
  game.mem.y = 2
end

local function can_walk(x, y)
  return true -- 2. Ask instead whether the terrain is floor.
end

function key(k)
  local x = game.mem.x
  local y = game.mem.y
  if k == "right" then
    x = x + 1
  -- 1. Add a branch here for each of the other three arrows.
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
