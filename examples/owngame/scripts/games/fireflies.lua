-- Step on each firefly to catch it.

game.combat = false

---@param who Monster
function on_step(who)
  for _, firefly in ipairs(who == player and monsters_at(who.x, who.y, "firefly") or {}) do
    remove(firefly)
    game.score = game.score + 1
  end
  if #monsters() == 0 then
    win("The jar is full.")
  end
end
