-- Every race with a mind of its own is tried at once, and one that behaves is enough.
local function has_own_mind(keys, name)
  return name ~= "player" and own_named("script", keys.ai) ~= nil
end

local legend, letters = "", ""
for _, race in ipairs(own_files("race")) do
  if has_own_mind(race.keys, race.name) and #letters < 4 then
    local letter = tostring(#letters + 1)
    letters = letters .. letter
    legend = legend .. "legend." .. letter .. " = '" .. race.name .. "'\n"
      .. setting("race", race.name, {speed = 100, sight = 8, range = 1})
  end
end

-- The digits of the races that there are stay in the rows, and the others become floor.
local function yard_with(rows)
  return yard(hero() .. legend, (rows:gsub("%d", function(digit) return letters:find(digit) and digit or "." end)))
end

need_rules()

need("there is a race", find_own("race", function(_, name) return name ~= "player" end),
  "In the editor, press Ctrl-N, choose Race, and type your monster's name.")

need("it has a mind of your own", letters ~= "",
  "Press Ctrl-N and choose Mind. Then put that mind's name after ai = in the race's file.")

test {
  name = "it is on your map", map = FIRST_MAP, turns = 0,
  finally = function()
    for _, monster in ipairs(monsters()) do
      if is_own_monster(monster.race) then
        return true
      end
    end
    return must(false, "Open your map, and type the monster's char on some of its floor.")
  end,
}

test {
  name = "it comes for you when it sees you", seeds = 5, turns = 8,
  map = yard_with("......2.\n@.....13\n......4."),
  eventually = function()
    return must(count_near(player, 1) > 0, "It can see you, and after 8 turns it has not reached you.")
  end,
}

test {
  name = "it does not know of you through a wall", seeds = 10, turns = 4, at_least = 0.5,
  map = yard_with(".#.....2....\n@#.....13...\n.#.....4....\n............"),
  finally = function()
    for _, monster in ipairs(monsters()) do
      if monster.x > 5 then
        return true
      end
    end
    return must(false, "It comes straight for you, although a wall hides you. Chase only if sees(player).")
  end,
}
