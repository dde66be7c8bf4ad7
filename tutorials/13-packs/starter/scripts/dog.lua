-- Goes for the player when it sees them, and should otherwise use its nose and its pack.

---@param me Monster
---@return Cell?
local function sniff(me)
  -- 1. Find the neighbouring cell with the strongest scent, and return it.
  return nil
end

---@param me Monster
---@return Action?
function think(me)
  if sees(player) then
    -- 2. Tell the team.
    return path_to(player)
  end
  -- 3. If the team has fresh news, go there.
  return toward(sniff(me)) or wait("no trail")
end
