-- Gather the sheep, and touch no ghost.

game.ticks = 8
game.combat = false

function start()
  game.mem.dx = 0
  game.mem.dy = 0
end

function key(k)
  local dx, dy = direction(k)
  if dx and k ~= "wait" then
    game.mem.dx = dx
    game.mem.dy = dy
  end
  return step(game.mem.dx, game.mem.dy)
end

function on_step(who)
  if who ~= player then
    return
  end
  local sheep = monsters_at(who.x, who.y, "sheep")[1]
  local ghost = monsters_at(who.x, who.y, "ghost")[1]
  if ghost then
    lose("You ran into the ghost.")
  elseif sheep then
    remove(sheep)
    game.score = game.score + 1
    if #monsters("sheep") == 0 then
      win("They are all safe.")
    end
  end
end

function on_bump(who, cell)
  if who.race == "ghost" and monster_at(cell.x, cell.y) == player then
    lose("The ghost has caught you.")
  end
end
