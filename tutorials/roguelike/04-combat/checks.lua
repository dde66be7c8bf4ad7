local TARGET = hero {hp = 5000, defence = -10, armour = 0}
local RING, NAMES = yard_of_races(function() return true end, {}, TARGET, "526\n1@3\n748")

need_rules()

need("the player has a race of your own", own_named("race", "player"),
  "In the editor, press Ctrl-O, type player, and open races/player.toml. Change something in it, and press F5.")

test {
  name = "walking into a monster attacks it", map = yard(hero {damage = 3} .. dummy(), "...\n.@X\n..."),
  keys = "right",
  finally = function()
    local foe = monsters()[1]
    return must(foe.hp < foe.max_hp, "It has not been hurt. If monster_at finds someone, return attack(other).")
  end,
}

test {
  name = "that works in every direction", map = yard(hero {damage = 3} .. dummy(), ".X.\nX@.\n..X"),
  keys = "up left downright",
  finally = function()
    for _, foe in ipairs(monsters()) do
      if foe.hp == foe.max_hp then
        return must(false, "The one in column " .. foe.x .. " of row " .. foe.y .. " has not been hurt. Look at the " ..
          "cell player.x + dx, player.y + dy.")
      end
    end
    return true
  end,
}

test {
  name = "you can still walk", map = yard(hero(), "@.."), keys = "right right",
  finally = function() return must(player.x == 3, "If nobody is in the way, return step(dx, dy).") end,
}

test {
  name = "Space waits, and attacks nobody", map = yard(hero(), ".@."), keys = "wait",
  finally = function()
    return must(turn == 1 and player.last.action == "wait",
      "For Space, dx and dy are 0, so monster_at finds you yourself. Attack only if other ~= player.")
  end,
}

test {
  name = "your monster fights back", map = RING, turns = 30,
  eventually = function()
    return must(player.hp < player.max_hp,
      "The " .. NAMES .. " has had 30 turns beside you, and you are unhurt. Its mind must try attack(player).")
  end,
}
