-- You strike a wolf that cannot strike back, so many times, and it must lose from least to most hit points.
local function bout(name, stats, blows, least, most)
  local set = {"race.wolf.speed=0", "race.wolf.hp=9000", "race.player.attack=" .. stats[1],
    "race.wolf.defence=" .. stats[2], "race.player.damage=" .. stats[3], "race.wolf.armour=" .. stats[4]}
  test {
    name = name, map = "@w", game = "lesson", set = set, keys = "right*" .. blows, without = "attack",
    finally = function()
      local lost = 9000 - (monsters()[1] and monsters()[1].hp or 0)
      local story = "With attack %d against defence %d, and damage %d against armour %d, "
      return must(lost >= least and lost <= most, story:format(unpack(stats)) .. blows .. " blows took " .. lost
        .. " hit points. They should take " .. (least == most and least or "from " .. least .. " to " .. most) .. ".")
    end,
  }
end

bout("an attack that needs a 21 never hits", {0, 11, 1, 0}, 200, 0, 0)
bout("one that needs a 1 always hits", {12, 3, 1, 0}, 200, 200, 200)
bout("one that needs a 20 hits now and then", {0, 10, 1, 0}, 600, 12, 52)
bout("one that needs a 12 hits 45 times in 100", {2, 4, 1, 0}, 1000, 390, 510)
bout("armour lessens the damage", {30, 0, 7, 2}, 1, 5, 10)
bout("armour never heals", {30, 0, 1, 5}, 20, 0, 0)
