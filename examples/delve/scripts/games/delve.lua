-- A whole roguelike: this file only joins the engine's callbacks to the modules of scripts/lib.

local builder = require("builder")
local combat = require("combat")
local controls = require("controls")
local dungeon = require("dungeon")
local ending = require("ending")
local experience = require("experience")
local gear = require("gear")
local graves = require("graves")
local loot = require("loot")
local menus = require("menus")
local narration = require("narration")
local screens = require("screens")
local sidebar = require("sidebar")
local traps = require("traps")
local walking = require("walking")

game.fog = true
game.undo = false
game.debug = false
game.keys = controls.KEYS
game.on_answer = menus.on_answer
game.on_enter = dungeon.on_enter
game.resolve_attack = combat.resolve_attack
game.narrate = narration.narrate
game.status_line = sidebar.status_line

key = controls.key
on_bump = walking.on_bump
on_drop = loot.on_drop

function start()
  game.mem.depth = 0
  game.mem.deepest = 0
  game.mem.kills = 0
  game.mem.levels = {[0] = builder.survey()}
  set_relation("player", "lurkers", "neutral")
  set_relation("monsters", "lurkers", "ally")
  gear.give_kit(player, game.param.kit or {})
  if game.param.title then
    menus.title()
  end
end

---@param who Monster
function on_step(who)
  if who == player then
    walking.arrive()
  else
    traps.catch_monster(who)
  end
end

---@param victim Monster
---@param killer Monster?
function on_death(victim, killer)
  if victim == player then
    ending.die(victim, killer)
  elseif victim.race == "dog" then
    message("Your dog gives one last howl. You go on alone.", "light red")
  elseif player.alive then
    experience.reward(victim)
    ending.drop_prize(victim)
  end
end

function tick()
  if player.alive then
    graves.tick()
    walking.look_around()
    combat.warn_if_weak()
    menus.offer_lesson()
  end
end

function draw()
  if not screens.draw() then
    sidebar.draw()
  end
end
