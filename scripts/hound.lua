-- Follows the player's scent, and casts about when it has none.

---@param me Monster
---@return Action?
function think(me)
  -- It hunts a foe, and keeps up with a player of its own team. Any other player is left in peace.
  if player and player.team ~= me.team and relation(me, player) ~= "foe" then
    return attack(nearest_foe()) or wander()
  end
  return attack(nearest_foe()) or track("player") or wander()
end
