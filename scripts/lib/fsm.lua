-- A state machine whose state is kept in me.mem.
--
--   local fsm = require("fsm")
--   think = fsm.new("asleep", {
--     asleep = function() return sees(player) and "awake" or wait() end,
--     awake = function() return attack(player) or path_to(player) end,
--   })
--
-- A state returns an action, or the name of another state, which then acts at once.

local fsm = {}

---@alias State fun(me: Monster, turns: integer): Action|string|nil # turns counts from 0 in this state

---Makes a think function. The state's name is me.mem.state.
---@param first string
---@param states table<string, State>
---@return fun(me: Monster): Action?
function fsm.new(first, states)
  return function(me)
    local mem, route = me.mem, {}
    if not mem.state then
      mem.state, mem.state_since = first, turn
    end
    for i = 1, 20 do
      route[i] = mem.state
      local state = states[mem.state] or error("there is no state '" .. mem.state .. "'")
      local result = state(me, turn - mem.state_since)
      if type(result) ~= "string" then
        return result
      end
      mem.state, mem.state_since = result, turn
    end
    error("the states go round without acting: " .. table.concat(route, ", ", 1, 6) .. "...")
  end
end

return fsm
