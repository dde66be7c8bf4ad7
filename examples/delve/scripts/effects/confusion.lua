-- The bearer staggers at random: a monster always, and the player half of the time.

---@param who Monster
---@return Action?
function think(who)
  if who == player then
    if rnd(2) == 1 then
      return nil
    end
    message("You stagger.", "light magenta")
  end
  return wander(who) or wait("confused")
end
