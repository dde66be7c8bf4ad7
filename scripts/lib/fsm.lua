-- A state machine whose state is kept in me.mem.
--
--   local fsm = require("fsm")
--   think = fsm.new("asleep", {
--     asleep = function()
--       if sees(player) then
--         return "awake"
--       end
--       return wait()
--     end,
--     awake = function()
--       return attack(player) or path_to(player)
--     end,
--   })
--
-- A state returns an action, or the name of another state, which then acts at once.

local fsm = {}

local MAX_CHANGES = 20 -- so many changes of state without an action must be an endless loop
local STATES_SHOWN = 6 -- in the error that says so

---@alias State fun(me: Monster, turns: integer): Action|string|nil # turns counts from 0 in this state

---Makes a think function. The state's name is me.mem.state.
---@param first string
---@param states table<string, State>
---@return fun(me: Monster): Action?
function fsm.new(first, states)
  return function(me)
    local mem = me.mem
    if not mem.state then
      mem.state = first
      mem.state_since = turn
    end
    local visited = {}
    for i = 1, MAX_CHANGES do
      visited[i] = mem.state
      local state = states[mem.state]
      if not state then
        error("there is no state '" .. mem.state .. "'")
      end
      local result = state(me, turn - mem.state_since)
      if type(result) ~= "string" then
        return result
      end
      mem.state = result
      mem.state_since = turn
    end
    error("the states go round without acting: " .. table.concat(visited, ", ", 1, STATES_SHOWN) .. "...")
  end
end

return fsm
