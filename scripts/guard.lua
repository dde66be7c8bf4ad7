-- Patrols, chases what it sees, searches where it lost it, and returns to its post.

local fsm = require("fsm")

think = fsm.new("patrol", {
  patrol = function(me)
    local mem = me.mem
    mem.post, mem.dx = mem.post or {x = me.x, y = me.y}, mem.dx or 1
    if nearest_foe() then return "chase" end
    if not toward({x = me.x + mem.dx, y = me.y}) then
      mem.dx = -mem.dx
    end
    return step(mem.dx, 0)
  end,

  chase = function(me)
    local foe = nearest_foe()
    if foe then
      me.mem.last_seen = {x = foe.x, y = foe.y}
      return attack(foe) or path_to(foe) or toward(foe) or wait("watching")
    end
    return path_to(me.mem.last_seen) or "search"
  end,

  search = function(me, turns)
    if nearest_foe() then return "chase" end
    if turns >= (me.param.patience or 8) then return "return" end
    return wander()
  end,

  ["return"] = function(me)
    if nearest_foe() then return "chase" end
    return path_to(me.mem.post) or "patrol"
  end,
})
