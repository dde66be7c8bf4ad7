-- The bearer leaves bones when it first dies, which the module graves raises again.

local RISES_AFTER = 5 -- turns

---@param victim Monster
---@param who Monster
function on_death(victim, _, who)
  if victim == who and not who.traits.raised then
    spawn("bones", who.x, who.y, {traits = {rises = turn + RISES_AFTER}})
  end
end
