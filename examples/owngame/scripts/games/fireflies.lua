-- Step on each firefly to catch it.

game.combat = false

---@param who Monster
function on_step(who)
  if who == player then
    for _, firefly in ipairs(monsters_at(who.x, who.y, "firefly")) do
      remove(firefly)
      game.score = game.score + 1
    end
  end
  if #monsters() == 0 then
    win("The jar is full.")
  end
end
