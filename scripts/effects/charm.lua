-- The bearer joins the team of data.by until that charmer dies; or else data.team, or the player's.

---@alias Charm {by: Monster?, team: string?, old_team: string}

---@param who Monster
---@param data Charm
function start(who, data)
  local master = data.by or player
  data.team = data.team or (master and master.alive and master.team) or "player"
  data.old_team = who.team
  who.team = data.team
end

---@param who Monster
---@param data Charm
function tick(who, data)
  if data.by and not data.by.alive then
    remove_effect(who, "charm")
  end
end

---@param who Monster
---@param data Charm
function finish(who, data)
  if who.team == data.team then -- or else something has moved it on since
    who.team = data.old_team
  end
end
