local FRONT = [[
+++
legend.d = "dog"
race.dog = {speed = 50, sight = 0}
+++
]]
local function at(place) return "(" .. place.x .. "," .. place.y .. ")" end

local function hunt(scenario)
  scenario.map, scenario.without = FRONT .. scenario.map, "track"
  test(scenario)
end

local function reaches(number, words)
  return function()
    local dog = monsters()[number]
    return must(distance(dog, player) == 1, "Dog #" .. dog.id .. " ended at " .. at(dog) .. ". It should " .. words)
  end
end

hunt {
  name = "a blind dog follows your trail",
  map = "d@...#..\n####.#.#\n####...#", keys = "right*3 down*2 right*2 up*2 right", turns = 30,
  finally = reaches(1, "follow the scent to you."),
}

hunt {
  name = "where the trail forks, it takes the fresher way",
  map = "..@....\n##d####", keys = "left*2 right*6", turns = 30,
  finally = reaches(1, "go to the strongest scent, and not to the first."),
}

for _, case in ipairs({{"@....", "right*4", 4}, {"....@", "left*4", 2}}) do
  hunt {
    name = "of three scents it takes the strongest",
    map = case[1] .. "\n..d..", set = "race.dog.speed=20", keys = case[2], turns = 5,
    finally = function()
      local dog, freshest = monsters()[1], {x = case[3], y = 1}
      return must(distance(dog, freshest) == 0,
        "The dog went to " .. at(dog) .. ". It should go to " .. at(freshest) .. ", where you were last.")
    end,
  }
end

hunt {
  name = "with no trail and no news, it stays",
  map = "d.....@", turns = 12,
  always = function()
    return must(monsters()[1].x == 1, "The dog moved, with no trail near it. It should not know where you are.")
  end,
}

hunt {
  name = "one that sees you calls the others",
  map = "d.@.........d", set = "race.dog.sight=2", turns = 30,
  finally = reaches(2, "have heard from the other dog, and come."),
}

hunt {
  name = "old news is forgotten",
  map = "d≈@.......\n########.#\nd........#", set = {"race.dog.sight=2", "race.player.scent=0", "race.dog.speed=100"},
  keys = "wait right*7", turns = 20,
  finally = function()
    local dog = monsters()[2]
    return must(dog.y == 3 and dog.x <= 6, "The far dog ran on to " .. at(dog) .. ". It should forget old news.")
  end,
}
