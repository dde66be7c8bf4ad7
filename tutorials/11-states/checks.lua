local FRONT = [[
+++
legend = {S = "sentry"}
race.sentry = {speed = 100, sight = 8}
+++
]]

local function sentry() return monsters()[1] end

-- To remember the player, and not a copy of their place, is a common slip that is hard to see.
local function advice()
  for field, value in pairs(sentry().mem) do
    if value == player then
      return " Its mem." .. field .. " is a handle, which moves with you. To remember a place, copy its x and y."
    end
  end
  return ""
end

local function gets_to(x, words)
  return function()
    return must(sentry().x == x, "The sentry ended in column " .. sentry().x .. ". It should " .. words
      .. ", in column " .. x .. "." .. advice())
  end
end

test {
  name = "it stays at its post while it cannot see you",
  map = FRONT .. "@.#...S.", turns = 9,
  always = gets_to(7, "stay at its post"),
}

test {
  name = "it goes back to its post",
  map = FRONT .. "##...#######\n####.#######\n####@......S", keys = "wait up up left left", turns = 40,
  eventually = function() return must(sentry().x < 12, "The sentry saw you, and stayed. It should chase you.") end,
  finally = gets_to(12, "be back at its post"),
}

for _, rows in ipairs({"...#######\n##.#######\n##@......S", "#######...\n#######.##\nS......@##"}) do
  local post, corner, away = 10, 3, "left"
  if rows:find("\nS") then
    post, corner, away = 1, 8, "right"
  end
  test {
    name = "it searches where it last saw you, in column " .. corner,
    map = FRONT .. rows, keys = "wait up up " .. away .. "*2", turns = 40,
    eventually = {gets_to(corner, "first go to where it last saw you"), gets_to(post, "then go back to its post")},
    finally = gets_to(post, "stay at its post"),
  }
end
