local function has_own_mind(keys)
  return own_named("script", keys.ai) ~= nil
end

local ALIKE = {speed = 100, sight = 8, range = 1}
local OPEN, NAMES = yard_of_races(has_own_mind, ALIKE, hero(), ".....52.\n@.....13\n.....64.")
local WALLED = yard_of_races(has_own_mind, ALIKE, hero(), ".#.....25...\n@#.....13...\n.#.....46...\n............")

need_rules()

need("there is a race", find_own("race", function(_, name) return name ~= "player" end),
  "In the editor, press Ctrl-N, choose Race, and type your monster's name.")

need("it has a mind of your own", NAMES ~= "",
  "Press Ctrl-N and choose Mind. Then put that mind's name after ai = in the race's file.")

test {
  name = "it is on your map", map = FIRST_MAP, turns = 0,
  finally = function()
    for _, monster in ipairs(monsters()) do
      if is_own_monster(monster.race) and has_own_mind(own_named("race", monster.race).keys) then
        return true
      end
    end
    return must(false, "No monster there has a mind of yours. Open your map, and type the char of the " .. NAMES ..
      " on some of its floor. For another race, look at its line ai.")
  end,
}

test {
  name = "it comes for you when it sees you", seeds = 5, turns = 8, map = OPEN,
  eventually = function()
    return must(count_near(player, 1) > 0,
      "The " .. NAMES .. " can see you, and after 8 turns it has not reached you.")
  end,
}

test {
  name = "it does not know of you through a wall", seeds = 10, turns = 4, at_least = 0.5, map = WALLED,
  finally = function()
    for _, monster in ipairs(monsters()) do
      if monster.x > 5 then
        return true
      end
    end
    return must(false, "The " .. NAMES .. " comes for you, although a wall hides you. Chase only if sees(player).")
  end,
}
