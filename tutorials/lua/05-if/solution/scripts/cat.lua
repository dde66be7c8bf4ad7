-- Keeps three cells to the left of the player, and purrs there.

---@param me Monster
---@return Action?
function think(me)
  local gap = player.x - me.x
  if gap > 3 then
    return step(1, 0)
  elseif gap < 3 then
    return step(-1, 0)
  else
    say("Purr")
    return wait()
  end
end
