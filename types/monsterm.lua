---@meta
-- monsterm's Lua API, for editors. The program writes this file, and never reads it.

---What a mind or a key proposes.
---@class Action

---@alias Place Monster|{x: integer, y: integer}

---A handle of a monster or the player. Two handles of the same one are equal, and a handle can be remembered. Of a dead monster only `id` and `alive` can be read.
---@class Monster
---@field id integer # Counts from 1, in order of arrival.
---@field alive boolean # Whether it is still on the map.
---@field x integer # Its column, from 1 at the left.
---@field y integer # Its row, from 1 at the top.
---@field race string # The name of its race.
---@field team string # The name of its team. Those of other teams are its foes.
---@field hp integer # Its hit points.
---@field max_hp integer # The hit points that it started with.
---@field speed integer # Its race's speed; 100 is one action a turn.
---@field sight integer # How many steps far it sees.
---@field param table<string, any> # The `[param]` values of its race, read-only.
---@field last {action: string?, ok: boolean, reason: string?} # How its latest action went: the action's name, whether it was carried out, and why not or why it waited.
---@field mem table # Its memory, for the monster itself and the game.

---The global `team`.
---@class Team
---@field name string # The team's name.
---@field mem table # What its members remember together.

---The global `game`.
---@class Game
---@field mem table # The game's memory. Minds may read it.
---@field param table<string, any> # The map's `[param]` values, read-only. For the game alone.
---@field score number # Starts at 0. The game alone may set it.
---@field status "running"|"won"|"lost" # Whether the game has ended, and how.

---The player, or nil on a map without one.
---@type Monster?
player = nil

---The number of the turn being played. In `start` it is 0, and in `key` it is the last turn's.
---@type integer
turn = nil

---The number of the map's columns.
---@type integer
width = nil

---The number of the map's rows.
---@type integer
height = nil

---The running monster's team. In a game it is the player's.
---@type Team
team = nil

---The game.
---@type Game
game = nil

---Moves to a neighbouring cell; `dx` and `dy` are each -1, 0 or 1. A refused step leaves the monster where it is. `step(0, 0)` waits.
---@param dx integer
---@param dy integer
---@return Action
---@nodiscard
function step(dx, dy) end

---Does nothing. The reason shows in `me.last.reason`.
---@param reason? string
---@return Action
---@nodiscard
function wait(reason) end

---One SGN step at the target. It does not go round anything.
---@param target Place?
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function toward(target, who) end

---One of the steps that are open, at random.
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function wander(who) end

---Whether the cell is on the map, with terrain that this monster can cross. It does not mind who stands there.
---@param x integer
---@param y integer
---@param who? Monster
---@return boolean
function can_move(x, y, who) end

---Whether the player or a solid monster stands there.
---@param x integer
---@param y integer
---@return boolean
function reserved(x, y) end

---Who stands there, the player included: the solid one, or else the oldest.
---@param x integer
---@param y integer
---@return Monster?
function monster_at(x, y) end

---The monster table in id order, without the player; or those of one race.
---@param race? string
---@return Monster[]
function monsters(race) end

---The name of the cell's terrain, or nil off the map.
---@param x integer
---@param y integer
---@return string?
function terrain_at(x, y) end

---The steps from `a` to `b` over open floor. A diagonal is 1.
---@param a Place
---@param b Place
---@return integer
function distance(a, b) end

---Whether the place is in view. Nobody sees nil or the dead.
---@param target Place?
---@param who? Monster
---@return boolean
function sees(target, who) end

---The others in view, the player included, nearest first.
---@param who? Monster
---@return Monster[]
function visible(who) end

---The nearest other of that race in view.
---@param kind string
---@param who? Monster
---@return Monster?
function nearest(kind, who) end

---The nearest of another team in view.
---@param who? Monster
---@return Monster?
function nearest_foe(who) end

---QBasic's SGN: -1, 0 or 1.
---@param n number
---@return integer
function sgn(n) end

---A whole number from 1 to `n`. Each monster, and the game, has a stream of its own, which `math.random` draws from too.
---@param n integer
---@return integer
function rnd(n) end

---Shows a message in the monster's name. It takes no time.
---@param text string
function say(text) end

---The `dx` and `dy` that a key's name stands for, or nil. For `"wait"` both are 0.
---@param k string
---@return integer?
---@return integer?
function direction(k) end

---Splits text into characters, where Lua's own functions see bytes.
---@param text string
---@return string[]
function utf8_chars(text) end

---Text in capitals, in any alphabet.
---@param text string
---@return string
function utf8_upper(text) end

---Text in small letters, in any alphabet.
---@param text string
---@return string
function utf8_lower(text) end

---Adds a monster, at a random free cell unless one is given. It first acts in the next turn.
---For games only.
---@param kind string
---@param x? integer
---@param y? integer
---@return Monster?
---@return string?
function spawn(kind, x, y) end

---Takes a monster off the map for good. Removing the player loses the game.
---For games only.
---@param who Monster
function remove(who) end

---Moves a monster or the player straight to a cell that it can stand on and that is not reserved.
---For games only.
---@param who Monster
---@param x integer
---@param y integer
---@return boolean?
---@return string?
function place(who, x, y) end

---Changes a cell's terrain, unless someone there could not stand on it.
---For games only.
---@param x integer
---@param y integer
---@param terrain string
---@return boolean?
---@return string?
function set_terrain(x, y, terrain) end

---Shows a message under the status line.
---For games only.
---@param text string
function message(text) end

---Ends the game as won, with a message if one is given. The first ending stands.
---For games only.
---@param text? string
function win(text) end

---Ends the game as lost.
---For games only.
---@param text? string
function lose(text) end
