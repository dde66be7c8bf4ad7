-- Follows the player's scent, and casts about when it has none.

---@return Action?
function think()
  return attack(nearest_foe()) or track("player") or wander()
end
