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

---A child is born into its parent's team, so it needs a charm of its own in order to leave that again.
---@param child Monster
---@param who Monster
---@param data Charm
function on_birth(_, child, who, data)
  if child ~= who and child.team == data.team then
    child.team = data.old_team
    add_effect(child, "charm", who.effects.charm, {by = data.by, team = data.team})
  end
end
