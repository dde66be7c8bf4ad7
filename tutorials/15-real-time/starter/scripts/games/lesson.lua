-- Gather the sheep, and touch no ghost.

-- 1. Start the clock here.
game.combat = false

function start()
  game.mem.dx = 0
  game.mem.dy = 0
end

function key(k)
  local dx, dy = direction(k)
  if dx and dy then
    return step(dx, dy) -- 2. This moves only when a key is pressed.
  end
end

function on_step(who)
  if who ~= player then
    return
  end
  -- 3 and 4. Look for a sheep and for a ghost here.
end

function on_bump(who, cell)
  if who.race == "ghost" and monster_at(cell.x, cell.y) == player then
    lose("The ghost has caught you.")
  end
end
