local FRONT = [[
+++
legend.o = "blob"
race.blob = {solid = false, speed = 100}
+++
]]
local function at(place) return "(" .. place.x .. "," .. place.y .. ")" end

local function apart()
  for _, blob in ipairs(monsters()) do
    if #monsters_at(blob.x, blob.y) > 1 then
      return must(false, "In turn " .. turn .. " two blobs stood at " .. at(blob) .. ". The second should have waited.")
    end
  end
  return true
end

local function as_near_as_can_be()
  for _, blob in ipairs(monsters()) do
    local ahead = {x = blob.x + sgn(player.x - blob.x), y = blob.y + sgn(player.y - blob.y)}
    if not monster_at(ahead.x, ahead.y) then
      return must(false, "A blob stayed at " .. at(blob) .. ". It should go on, as " .. at(ahead) .. " is free.")
    end
  end
  return true
end

local function crowd(name, rows, set, seeds)
  test {
    name = name, map = FRONT .. rows, set = set, seeds = seeds, turns = 25,
    always = apart, finally = as_near_as_can_be,
    without = {"reserved", "monster_at", "monsters_at", "toward", "path_to"},
  }
end

crowd("a queue forms", "o.o.o....@")
crowd("a crowd gathers", (("."):rep(12) .. "\n"):rep(6), {"spawn.player=1", "spawn.blob=9"}, 10)
