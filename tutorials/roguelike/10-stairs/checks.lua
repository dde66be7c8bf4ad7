local STAIRS = legend("S", "stairs")

local function has_own_monster()
  for _, monster in ipairs(monsters()) do
    if is_own_monster(monster.race) then
      return true
    end
  end
  return false
end

need_rules()

need("there is a terrain called stairs", own_named("terrain", "stairs"),
  "In the editor, press Ctrl-N, choose Terrain, and type stairs. The scout looks for just that name.")

test {
  name = "your first map has stairs that you can reach", map = FIRST_MAP, turns = 0,
  finally = function()
    local stairs = find_stairs()
    return must(stairs, "Open your map, and type the char of the stairs on some of its floor.")
      and must(path(player, stairs), "No way leads to them. Is their room shut off, or do they block the player?")
  end,
}

need("there is a map for the floors below", #own_files("map") > 1,
  "Press Ctrl-N, choose Map, and type a name. Then replace its text, as the chapter shows.")

test {
  name = "a step onto the stairs leads down", map = yard(hero() .. STAIRS, "@.S"), keys = "right right",
  always = function() return must(turn == 2 or area == "start", "You have gone down from plain floor.") end,
  finally = function() return must(area ~= "start", 'In on_step, call enter if the terrain is "stairs".') end,
}

test {
  name = "a monster's step does not", map = yard(hero() .. dummy {ai = "'chase'"} .. STAIRS, "@....SX"), turns = 3,
  finally = function() return must(area == "start", "on_step hears of everyone's steps. Test that who is you.") end,
}

test {
  name = "the new floor has monsters and stairs", map = yard(hero() .. STAIRS, "@S"), keys = "right", seeds = 5,
  finally = function()
    local stairs = find_stairs()
    return must(has_own_monster(), "None of your monsters is there. Call spawn in game.on_enter.")
      and must(stairs and path(player, stairs),
        "It has no stairs that you can reach. Call set_terrain in game.on_enter.")
  end,
}

need_scout()

-- A test has no memory, but the scout has: it notes an area in its first move there.
test {
  name = "those stairs lead to a third floor", map = yard(STAIRS, "@S"), set = INVINCIBLE, seeds = 3, turns = 300,
  eventually = function()
    local before = player and player.mem.area
    return must(before and before ~= "start" and before ~= area,
      "The scout never got further than the second floor. Each floor needs a name of its own, such as " ..
      '"floor " .. game.mem.depth.')
  end,
}
