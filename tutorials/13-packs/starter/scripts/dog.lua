-- Goes for the player when it sees them, and should otherwise use its nose and its pack.

---@param me Monster
---@return Cell?
local function sniff(me)
  -- 1. Find the neighbour with the strongest scent.
  return scent(me.x, me.y) < 0 and me or nil -- this is always nil
end

---@param me Monster
---@return Action?
function think(me)
  if sees(player) then
    -- 2. Tell the team.
    return path_to(player)
  end
  return toward(sniff(me)) or wait("no trail")
end
