-- The share of the birds that have three others within two steps.
local function share_in_a_flock()
  local near = 0
  for _, bird in ipairs(monsters()) do
    local mates = visible(bird)
    if mates[3] and distance(bird, mates[3]) <= 2 then near = near + 1 end
  end
  return near / #monsters()
end

-- Makes a check that the birds' mean column is between low and high.
local function flock_is_at(low, high)
  return function()
    local sum = 0
    for _, bird in ipairs(monsters()) do sum = sum + bird.x end
    return sum / #monsters() >= low and sum / #monsters() <= high
  end
end

test {
  name = "starlings gather, and cross the sky together",
  map = "sky", seeds = 3, turns = 1000,
  eventually = {
    function() return turn == 0 and share_in_a_flock() < 0.2 end,
    function() return share_in_a_flock() > 0.7 end,
    flock_is_at(1, 25), flock_is_at(55, 80),
  },
}

test {
  name = "on a torus a starling flies toward a mate across the edge",
  map = "..v" .. ("."):rep(25) .. "v.", set = "wrap=true", seeds = 5, turns = 1,
  finally = function() return monsters()[1].x == 2 end,
}
