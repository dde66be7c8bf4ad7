-- The bearer staggers at random: a monster always, and the player half of the time.

---@param who Monster
---@return Action?
function think(who)
  if who ~= player or rnd(2) == 1 then
    return wander(who) or wait("confused")
  end
end
