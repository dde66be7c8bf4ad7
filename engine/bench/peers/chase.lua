-- SGN pursuit in plain Lua, with the loop and the grid in Lua too. Its input is that of chase.py.
-- luacheck: read globals io os

local side, turns, px, py = io.read("*n", "*n", "*n", "*n")
local player, monsters, reserved = {x = px, y = py}, {}, {}
for cell = 1, side * (side + 1) do
  reserved[cell] = false
end
reserved[py * side + px] = true
for x, y in function() return io.read("*n", "*n") end do
  monsters[#monsters + 1], reserved[y * side + x] = {x = x, y = y}, true
end

local function sign(n)
  return n > 0 and 1 or n < 0 and -1 or 0
end

local function decide(me)
  return sign(player.x - me.x), sign(player.y - me.y)
end

local began = os.clock()
for _ = 1, turns do
  for _, me in ipairs(monsters) do
    local dx, dy = decide(me)
    local x, y = me.x + dx, me.y + dy
    if x >= 1 and y >= 1 and x <= side and y <= side and not reserved[y * side + x] then
      reserved[me.y * side + me.x], reserved[y * side + x], me.x, me.y = false, true, x, y
    end
  end
end
local seconds, proof = os.clock() - began, 0
for _, me in ipairs(monsters) do
  proof = (proof * 31 + me.y * side + me.x) % 1000000007
end
print(('{"seconds": %f, "work": %d, "proof": %d}'):format(seconds, #monsters * turns, proof))
