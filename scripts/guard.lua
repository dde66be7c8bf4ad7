-- Patrols, chases what it sees, searches where it lost it, and returns to its post.
--
-- Each function is a state. It returns an action, or the name of the state to change to.

local fsm = require("fsm")

local PATIENCE = 8 -- the turns that a search lasts; a race's [param] may change it

---Walks left and right, and turns round when it is blocked.
---@type State
local function patrol(me)
  local mem = me.mem
  mem.post = mem.post or {x = me.x, y = me.y}
  mem.dx = mem.dx or 1
  if nearest_foe() then
    return "chase"
  end
  local ahead = {x = me.x + mem.dx, y = me.y}
  if not toward(ahead) then
    mem.dx = -mem.dx
  end
  return step(mem.dx, 0)
end

---Goes for the foe, or else to where it last saw one.
---@type State
local function chase(me)
  local foe = nearest_foe()
  if foe then
    me.mem.last_seen = {x = foe.x, y = foe.y}
    return attack(foe) or path_to(foe) or toward(foe) or wait("watching")
  end
  return path_to(me.mem.last_seen) or "search"
end

---Wanders until its patience runs out.
---@type State
local function search(me, turns)
  if nearest_foe() then
    return "chase"
  end
  local patience = me.param.patience or PATIENCE
  if turns >= patience then
    return "return"
  end
  return wander()
end

---Walks back to where it started.
---@type State
local function return_to_post(me)
  if nearest_foe() then
    return "chase"
  end
  return path_to(me.mem.post) or "patrol"
end

think = fsm.new("patrol", {
  patrol = patrol,
  chase = chase,
  search = search,
  ["return"] = return_to_post, -- return is a word of Lua's, so this key needs brackets
})
