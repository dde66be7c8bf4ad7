-- Gather the sheep, and touch no ghost.

game.combat = false

function start()
  game.mem.dx, game.mem.dy = 0, 0
end

function key(k)
  local dx, dy = direction(k)
  return dx and dy and step(dx, dy) -- 1. This moves only when a key is pressed.
end

function on_step(who)
  if who ~= player then
    return
  end
  -- 2 and 3. Look for a sheep and for a ghost here.
end

function on_bump(who, cell)
  if who.race == "ghost" and monster_at(cell.x, cell.y) == player then
    lose("The ghost has caught you.")
  end
end
