---@meta
-- monsterm's Lua API, for editors. The program writes this file, and never reads it.

---What a mind or a key proposes.
---@class Action

---@alias Cell {x: integer, y: integer}
---@alias Place Monster|Item|Cell

---@class Scenario
---@field name string # What the test shows.
---@field map? string # A map, with front matter if it needs any; the name of one; or a save that lies beside the test.
---@field duel? string # Two sides that fight, as in `arena`. Then `map` may be left out.
---@field level? integer # As `--level`.
---@field game? string # As `--game`.
---@field set? string|string[] # As `--set`.
---@field seed? integer # The first seed; 1 by default.
---@field seeds? integer # How many seeds to try; 1 by default.
---@field at_least? number # The share of the seeds that must pass; 1 by default.
---@field at_most? number # The share of the seeds that may pass, for a fight that should stay even.
---@field keys? string # As `--keys`.
---@field turns? integer # As `--turns`.
---@field without? string|string[] # Functions of the API that minds and the game must not call.
---@field expect? string # The whole map at the end. `?` matches anything.
---@field always? (fun(): any)|(fun(): any)[] # Must hold at the start and after every key and turn.
---@field eventually? (fun(): any)|(fun(): any)[] # Must hold at some time; those in a list, one after another.
---@field finally? (fun(): any)|(fun(): any)[] # Must hold at the end.

---What game.narrate is given. Each kind has only some of these fields.
---@class Event
---@field turn integer # The turn.
---@field event string # Its kind, such as `"hit"`.
---@field actor Monster # Who did it.
---@field target Monster # To whom.
---@field item Item # To or with what.
---@field terrain string? # The terrain that was hit or set.
---@field x integer # Its column.
---@field y integer # Its row.
---@field amount integer? # Hit points, or an effect's turns.
---@field action string? # The name of an action.
---@field args any[]? # The arguments of a user's action.
---@field dx integer? # Of a step.
---@field dy integer? # Of a step.
---@field ok boolean? # Whether an action is carried out.
---@field effect string? # The name of an effect.
---@field area string? # The area that is entered.
---@field was string? # The race before `become`.
---@field text string? # A reason, or how the game ended.

---A handle of a monster or the player. Two handles of the same one are equal, and a handle can be remembered. Of a dead
---monster only `id` and `alive` can be read, but in the hook that is handed it.
---@class Monster
---@field id integer # Counts from 1, in order of arrival.
---@field alive boolean # Whether it is still in the world.
---@field x integer # Its column, from 1 at the left.
---@field y integer # Its row, from 1 at the top.
---The name of the area that it is in. In any but the present one it can be read, and not changed or used.
---@field area string
---@field race string # The name of its race.
---What messages call it: its race's `name`, with its side's number in a duel that needs one. The rules may assign it.
---@field name string
---@field team string # The name of its team. The rules may assign it.
---@field hp integer # Its hit points, up to `max_hp`. With none it dies. The rules may assign it.
---@field max_hp integer # The most hit points that it can have. The rules may assign it.
---@field speed integer # The energy that it gains each turn; a step costs 100. The rules may assign it.
---@field attack integer # What is added to its d20. The rules may assign it.
---@field defence integer # It is hit by a roll of this and 10. The rules may assign it.
---@field damage integer # What its hits do. The rules may assign it.
---@field armour integer # What is taken off each hit on it. The rules may assign it.
---@field color integer # Its colour, from 0 to 15. The rules may assign it.
---@field char string # Its character. The rules may assign it.
---@field sight integer # How many steps far it sees. The rules may assign it.
---@field range integer # How many steps far it can attack. The rules may assign it.
---Plain data that starts as the `[traits]` of its race. The rules write it, and anyone may read it.
---@field traits table
---@field effects table<string, number> # The turns left of each of its effects, or `math.huge`. Read-only.
---@field capacity integer # How many items it can carry.
---@field inventory Item[] # A new list of what it carries, oldest first.
---@field carrying Item? # The first of its `inventory`.
---@field param table<string, any> # The `[param]` values of its race, read-only.
---How its latest action went: the action's name, whether it was carried out, and why not or why it waited.
---@field last {action: string?, ok: boolean, reason: string?}
---@field mem table # Its memory, for the monster itself and the rules.

---A handle of an item. One that has been eaten or destroyed is dead.
---@class Item
---@field id integer # Counts from 1, in order of arrival.
---@field alive boolean # Whether it is still in the world.
---@field x integer # Its column, from 1 at the left.
---@field y integer # Its row, from 1 at the top.
---The name of the area that it is in. In any but the present one it can be read, and not changed or used.
---@field area string
---@field kind string # The name of its kind.
---@field race nil # An item has none, and nor has a cell. So `if victim.race then` finds a monster.
---@field name string # What messages call it. At first it is its kind's `name`. The rules may assign it.
---@field char string # Its character. The rules may assign it.
---@field color integer # Its colour, from 0 to 15. The rules may assign it.
---Plain data that starts as the `[traits]` of its kind. The rules write it, and anyone may read it.
---@field traits table
---@field hp integer # Its hit points.
---@field defence integer # Its kind's defence.
---@field armour integer # Its kind's armour.
---@field size integer # Its kind's size.
---@field food integer # The hit points that eating it gives; 0 if it is no food.
---@field holder Monster? # Who carries it.
---@field param table<string, any> # The `[param]` values of its kind, read-only.

---The global `team`.
---@class Team
---@field name string # The team's name.
---@field mem table # What its members remember together.

---The global `game`.
---@class Game
---@field mem table # The game's memory. Minds may read it.
---@field param table<string, any> # The map's `[param]` values, read-only.
---@field score number # Starts at 0. The rules may set it.
---@field status "running"|"won"|"lost"|"stopped" # Whether the game has ended, and how.
---@field combat boolean # Whether attacks are allowed; by default they are. Set it at the game's top level.
---@field fog boolean # Whether the player is shown only what they see; by default not. Set it at the game's top level.
---@field undo boolean # Whether the player may take moves back; by default they may. Set it at the game's top level.
---Whether `play` has the inspector and the other tools; by default it has. Without them quitting saves, and the next
---start offers to continue. Set it at the game's top level.
---@field debug boolean
---Makes it a real-time game of so many turns a second, from 1 to 1000; by default 0. Set it at the game's top level.
---@field ticks integer
---What line mode asks before each line. With one, `key` is also given the words that are no key or command. Set it at
---the game's top level.
---@field prompt string
---The game's own keys, for the key bar and the help: `{{"p", "Pick up"}}`. Set it at the game's top level.
---@field keys string[][]
---Gets the answer to `ask`: the number of a choice, a cell, or nil for Esc. It returns the player's action, as `key`
---does. Set it at the game's top level.
---@field on_answer (fun(name: string, answer: any): Action?)?
---Gets a click on the map, and returns the player's action, as `key` does. If it does nothing, the player walks there.
---Set it at the game's top level.
---@field on_click (fun(cell: Cell): Action?)?
---Returns the status line's text, or nothing for the usual. Like `draw`, it can change nothing. Set it at the game's
---top level.
---@field status_line (fun(): string?)?
---Runs in an area that `enter` leads to, before the player is placed. On a first visit it draws from the area's own
---stream. Set it at the game's top level.
---@field on_enter (fun(name: string, first: boolean))?
---Replaces the d20 and the armour: it returns the damage, or nothing for a miss, and draws from combat's stream. The
---victim may also be an item, or a cell with its terrain's `name`, `hp`, `defence` and `armour`. Set it at the game's
---top level.
---@field resolve_attack (fun(attacker: Monster, victim: Monster): integer?)?
---Words each event in view but a message. It returns a text and a colour, `false` for silence, or nothing for the
---usual. Its random numbers come from a stream of its own. Set it at the game's top level.
---@field narrate (fun(event: Event): string|false|nil, integer|string|nil)?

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

---The name of the present [area](areas.md). The first is `"start"`.
---@type string
area = nil

---The running monster's team. In a game it is the player's.
---@type Team
team = nil

---The game.
---@type Game
game = nil

---Moves to a neighbouring cell; `dx` and `dy` are each -1, 0 or 1. A refused step leaves the monster where it is.
---`step(0, 0)` waits.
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

---Strikes at a neighbour, or shoots within the race's `range`. A cell stands for whoever else is there, or else its
---wall, or else its top item.
---@param target Place?
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function attack(target, who) end

---One SGN step at the target. It does not go round anything.
---@param target Place?
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function toward(target, who) end

---The next step on a shortest way to the target. It goes round monsters that stand still, and otherwise queues, by
---returning a wait. Next to a target that is reserved, it returns nil.
---@param target Place?
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function path_to(target, who) end

---A step toward real safety, past the threat if need be. It returns nil where nowhere is safer, and 40 cells away.
---@param threat Place?
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function flee(threat, who) end

---A step along the scent trail of a race, by default the player's, to a fresher cell.
---@param race? string
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function track(race, who) end

---One of the steps that are open, at random.
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function wander(who) end

---Splits a monster whose race `breeds`. The child gets half of its hit points, and a cell that it could have stepped
---to.
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function breed(who) end

---One of [your own actions](writing-rules.md), which the race must list in `actions`. The arguments are what a memory
---can hold; if one is nil or dead, or `check` refuses, it returns nil. In `key` it is for the player. Elsewhere in a
---game nothing is checked until `do_action`.
---@param name string
---@param ... any
---@return Action?
---@return string?
---@nodiscard
function act(name, ...) end

---Takes an item from the monster's own cell, by default the top one. A race that `steals` can take one from a
---neighbour's hands.
---@param item? Item
---@return Action
---@nodiscard
function pick_up(item) end

---Puts down an item that it carries, by default the first. In a full cell that fails, and it keeps the item.
---@param item? Item
---@return Action
---@nodiscard
function drop(item) end

---Eats food that it stands on or carries, and gains its `food` in hit points. By default that is the first in its cell,
---or else in its inventory.
---@param item? Item
---@return Action
---@nodiscard
function eat(item) end

---The cell's stack: the largest first, and a newer before its equals.
---@param x integer
---@param y integer
---@return Item[]
function items_at(x, y) end

---All the items in id order, carried ones too; or those of one kind.
---@param kind? string
---@return Item[]
function items(kind) end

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

---All who stand there in id order, the player included; or those of one race.
---@param x integer
---@param y integer
---@param race? string
---@return Monster[]
function monsters_at(x, y, race) end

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

---The map's cells within `dist` steps (1), without the centre. The nearest come first: by steps, then as the crow
---flies, then in reading order.
---@param x integer
---@param y integer
---@param dist? integer
---@return Cell[]
function neighbourhood(x, y, dist) end

---The cells of the straight line from `a` to `b`, without `a` and ending at `b`.
---@param a Place
---@param b Place
---@return Cell[]
function line(a, b) end

---The cells after `a` up to `b` on a cheapest way, and its cost; or nil and a reason. It goes by terrain and the map's
---`moves`, and ignores monsters. A step costs a hundredth of its terrain's `cost`, and a diagonal that times
---`options.diagonal` (1), from 1 to 64. To open a door costs 1 more. Among equally cheap ways it takes the straightest.
---@param a Place
---@param b Place
---@param options? {diagonal: number?}
---@param who? Monster
---@return Cell[]?
---@return number|string
function path(a, b, options, who) end

---Whether the place is in view. Nobody sees nil or the dead.
---@param target Place?
---@param who? Monster
---@return boolean
function sees(target, who) end

---The others in view, the player included, nearest first.
---@param who? Monster
---@return Monster[]
function visible(who) end

---The items that lie in view, nearest first; or those of one kind.
---@param kind? string
---@param who? Monster
---@return Item[]
function visible_items(kind, who) end

---How many more turns the trail of a race, by default the player's, will last in that cell. 0 is none. Walls do not
---matter to it.
---@param x integer
---@param y integer
---@param race? string
---@return integer
function scent(x, y, race) end

---The nearest other of that race in view, or the nearest item of that kind that lies about.
---@param kind string
---@param who? Monster
---@return Monster|Item|nil
function nearest(kind, who) end

---The nearest in view whose `relation` to this monster is `"foe"`.
---@param who? Monster
---@return Monster?
function nearest_foe(who) end

---How the teams of two monsters stand to each other. Until the rules call `set_relation`, those of one team are allies,
---and all others are foes. Sight does not matter to it.
---@param a Monster
---@param b Monster
---@return "foe"|"neutral"|"ally"
function relation(a, b) end

---QBasic's SGN: -1, 0 or 1.
---@param n number
---@return integer
function sgn(n) end

---A whole number from 1 to `n`. Each monster, and the game, has a stream of its own, which `math.random` draws from
---too.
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

---Whether the text is one letter, of any alphabet.
---@param text string
---@return boolean
function utf8_is_letter(text) end

---Text in small letters, in any alphabet.
---@param text string
---@return string
function utf8_lower(text) end

---Marks a cell while the monster is being inspected, or in a game's `draw` always: with `*` in light magenta on the
---cell's own background, unless told otherwise. A nil or dead place marks nothing.
---@param place Place?
---@param char? string
---@param color? integer|string
---@param background? integer|string
function mark(place, char, color, background) end

---Notes a value for a column of a sweep, and for `run --format json`. The last one of each name stands.
---@param name string
---@param value number|boolean|string
function measure(name, value) end

---Pauses `play` at the end of this turn, and opens the inspector on the monster. Without a screen it does nothing.
---@param note? string
function pause(note) end

---Adds a monster or an item, at a random free cell unless one is given. If none is free, it shares one with monsters
---that are not solid. A monster first acts in the next turn. `options` has any of the stats, and `traits`, which are
---laid over its kind's. `hp` is capped at `max_hp`. In a duel, what an action or an effect spawns joins `who`'s side.
---For games, actions and effects only.
---@param kind string
---@param x? integer
---@param y? integer
---@param options? table
---@return Monster|Item|nil
---@return string?
function spawn(kind, x, y, options) end

---Takes a monster or an item off the map for good. A monster drops what it carries. Removing the player loses the game.
---Read its fields first, since it is dead afterwards.
---For games, actions and effects only.
---@param thing Monster|Item
function remove(thing) end

---Moves a monster or the player straight to a cell that it can stand on and that is not reserved, or an item to one
---that has room.
---For games, actions and effects only.
---@param thing Monster|Item
---@param x integer
---@param y integer
---@return boolean?
---@return string?
function place(thing, x, y) end

---Changes a cell's terrain, unless someone there could not stand on it.
---For games, actions and effects only.
---@param x integer
---@param y integer
---@param terrain string
---@return boolean?
---@return string?
function set_terrain(x, y, terrain) end

---Puts a new item in someone's inventory.
---For games, actions and effects only.
---@param who Monster
---@param kind string
---@return Item?
---@return string?
function give(who, kind) end

---Takes hit points, whatever the armour. At none the monster dies, and `by` is its killer. It is an event of its own in
---`--events`, with no message and no `on_hit`.
---For games, actions and effects only.
---@param who Monster
---@param points integer
---@param by? Monster
function hurt(who, points, by) end

---Gives hit points, up to `max_hp`, and returns how many were gained.
---For games, actions and effects only.
---@param who Monster
---@param points integer
---@return integer
function heal(who, points) end

---The lines of a text file, as a read-only list. The file is in the project's folder or in `scripts/games/`; or
---anywhere, if `--set` names it. One [call into Lua](lua.md#budgets) may read 1,000 files and 2,000,000 lines.
---For games, actions and effects only.
---@param file string
---@return string[]
function read_lines(file) end

---Shows a message under the status line, in a [colour](formats.md#colours) if one is given.
---For games, actions and effects only.
---@param text string
---@param color? integer|string
function message(text, color) end

---Ends the game as won, with a message if one is given. The first ending stands.
---For games, actions and effects only.
---@param text? string
function win(text) end

---Ends the game as lost.
---For games, actions and effects only.
---@param text? string
function lose(text) end

---Ends the run as stopped, with no winner. A simulation does so when it has its answer.
---For games, actions and effects only.
---@param text? string
function stop(text) end

---Has a monster take an action at once, at no cost. It returns whether that worked, and why not. It also takes a
---tactic's nil and reason.
---For games, actions and effects only.
---@param who Monster
---@param action Action?
---@return boolean
---@return string?
function do_action(who, action) end

---Exchanges the places of two monsters, if each can stand where the other does.
---For games, actions and effects only.
---@param a Monster
---@param b Monster
---@return boolean?
---@return string?
function swap(a, b) end

---Gives a monster another race, with that race's stats, hit points and `effects`. It keeps its id, memory, traits and
---inventory, and in a duel its side. The player stays the player. The old race's effects finish first, and so do any
---whose `start` changed its stats.
---For games, actions and effects only.
---@param who Monster
---@param race string
---@return boolean?
---@return string?
function become(who, race) end

---Puts an effect on a monster for some turns, or else for ever, and calls its `start`. `data` is saved with it. Adding
---it again only keeps the longer time. On the dead it does nothing.
---For games, actions and effects only.
---@param who Monster
---@param name string
---@param turns? number
---@param data? table
function add_effect(who, name, turns, data) end

---Ends an effect, and calls its `finish`. It returns whether the monster had it.
---For games, actions and effects only.
---@param who Monster
---@param name string
---@return boolean
function remove_effect(who, name) end

---Sets how two teams stand to each other, both ways. `nearest_foe` obeys it, and `attack` does not.
---For games, actions and effects only.
---@param team_a string
---@param team_b string
---@param relation string
function set_relation(team_a, team_b, relation) end

---Moves the player to an area when this turn has ended or, outside a turn, when this callback returns. The last call
---wins. `map` and `set` build it on the first visit. `at` is a place or a terrain to arrive at, and `with` is a list of
---monsters who come along.
---For games, actions and effects only.
---@param name string
---@param options? {map: string?, set: string|string[]|nil, at: Place|string|nil, with: Monster[]?}
function enter(name, options) end

---The rooms of an area that was generated as `"rooms"`, in reading order. `x` and `y` are the top left cell of a room's
---floor. Any other area has none.
---@return {x: integer, y: integer, width: integer, height: integer}[]
function rooms() end

---Draws a map's grid, with its monsters and items, into the present area. A blank in it leaves the cell as it is. If it
---does not fit, or somebody is in the way, it changes nothing.
---For games, actions and effects only.
---@param map string
---@param x integer
---@param y integer
---@return boolean?
---@return string?
function stamp(map, x, y) end

---The width and the height of a map.
---For games, actions and effects only.
---@param map string
---@return integer
---@return integer
function map_size(map) end

---A layer's number in a cell. Off the map it is 0.
---@param name string
---@param x integer
---@param y integer
---@return number
function layer(name, x, y) end

---The sum of a layer over all the cells, walls too.
---@param name string
---@return number
function layer_sum(name) end

---A tactic: of the steps that are open, the one to the highest number, if that is higher than here. Among equals it
---favours no direction.
---@param name string
---@param who? Monster
---@return Action?
---@return string?
---@nodiscard
function uphill(name, who) end

---Changes a layer's number in one cell. Off the map it is refused.
---For games, actions and effects only.
---@param name string
---@param x integer
---@param y integer
---@param value number
---@return boolean?
---@return string?
function set_layer(name, x, y, value) end

---Changes every cell: multiplies it by `times`, adds `plus`, raises it to `least`, and lowers it to `most`, in that
---order. Each is a number, or the name of a layer, or is left out.
---For games, actions and effects only.
---@param name string
---@param how {times?: number|string, plus?: number|string, least?: number|string, most?: number|string}
function adjust_layer(name, how) end

---Each cell gives an eighth of that share of its number to each neighbour, and keeps what the edge or a wall would get,
---so the sum stays the same. A wall is any terrain that blocks all, and it gives nothing.
---For games, actions and effects only.
---@param name string
---@param share number
function diffuse(name, share) end

---Fills the layer `to` with the sum of each cell's neighbours in the layer `from`, all at once. `count` is 8, or 4 to
---leave out the diagonal ones. Walls count like any other cell.
---For games, actions and effects only.
---@param from string
---@param to string
---@param count? 4|8
function sum_neighbours(from, to, count) end

---Replaces each of a layer's numbers by what the table has under that key, and any other by 0. After `sum_neighbours`,
---such a table is the rule of a cellular automaton.
---For games, actions and effects only.
---@param name string
---@param new table<number, number>
function recode_layer(name, new) end

---The `dx` and `dy` of the shortest way from `a` to `b`, which on a torus may cross an edge.
---@param a Place
---@param b Place
---@return integer
---@return integer
function offset(a, b) end

---All within `dist` steps of a place, the player included; or those of one race. The nearest come first, and among
---equals the oldest. If the place is a monster, that one is left out.
---@param place Place
---@param dist integer
---@param race? string
---@return Monster[]
function monsters_near(place, dist, race) end

---How many `monsters_near` would give. It is quicker, since it makes no list.
---@param place Place
---@param dist integer
---@param race? string
---@return integer
function count_near(place, dist, race) end

---Any cell where nobody is, and where this monster could stand, at random. If there is none, nil.
---@param who? Monster
---@return Cell?
function free_cell(who) end

---A new list with the same entries, in random order.
---@param list any[]
---@return any[]
function shuffle(list) end

---A number from the normal distribution with that mean (0) and standard deviation (1).
---@param mean? number
---@param sd? number
---@return number
function gauss(mean, sd) end

---Opens a menu of `choices` or, with `cell = true`, a cursor on the map, within `range` of the player. The answer goes
---to `game.on_answer`, with the `name`. A second question waits for the first.
---For games, actions and effects only.
---@param question {name: string, title: string?, choices: string[]?, cell: boolean?, range: integer?}
function ask(question) end

---QBasic's BEEP: it rings the terminal's bell, in `play`.
---For games, actions and effects only.
function beep() end

---In `play`, has the player [walk to a place](whole-games.md#travel) as a click would, once the present key has been
---played. Without a place they explore, as with `x`.
---For games, actions and effects only.
---@param place? Place
function travel(place) end

---Whether the player has ever seen that cell. Without fog they have seen them all.
---@param x integer
---@param y integer
---@return boolean
function explored(x, y) end

---A tactic for the player: a step, over known ground, to the nearest edge of the unknown. It may be a step into an
---ally, if every other way is longer.
---@return Action?
---@return string?
---@nodiscard
function explore() end

---A tactic for the player: a step toward the target. Unlike `path_to` it keeps to known ground, so it tells nothing of
---what the fog hides. As with `explore`, it may be a step into an ally.
---@param target Place?
---@return Action?
---@return string?
---@nodiscard
function explore_to(target) end

---Clears the screen, the map too, and moves the cursor to the top left.
---For games only.
function cls() end

---Moves the cursor. As in QBasic, the row comes first, and both count from 1.
---For games only.
---@param row integer
---@param column? integer
function locate(row, column) end

---Sets the [colours](formats.md#colours) of what is printed next. One that is left out stays as it is.
---For games only.
---@param fore? integer|string
---@param back? integer|string
function color(fore, back) end

---`print` that stays on its line, like QBasic's PRINT with a semicolon at the end.
---For games only.
---@param text string
function write(text) end

---Draws a blank box with a double border, with its top left at the cursor, in the present colours. The size includes
---the border. It leaves the cursor at the first cell inside.
---For games only.
---@param width integer
---@param height integer
---@param title? string
function box(width, height, title) end

---Writes a bar of so many cells, filled as far as `value` is of `most`. It is empty only for no value, and full only
---for all.
---For games only.
---@param value number
---@param most number
---@param width integer
function bar(value, most, width) end

---Adds a part to the status line.
---For games only.
---@param text string
function show_status(text) end

---Declares a test.
---@param scenario Scenario
function test(scenario) end

---Returns whether the condition holds. If not, the failure is told in the complaint's words.
---@param condition any
---@param complaint string
---@return boolean
function must(condition, complaint) end

---The project's own files of one sort, such as `"race"`, for checks that cannot know their names. Each has its `name`,
---and its `keys`. For a kind those are its file's, with the defaults; for a map, `game`, `title`, `has_player` and
---`param`. They come in order of name, but the maps that play one of the project's own games come first, and of those
---the drawn ones.
---@param sort string
---@return {name: string, keys: table}[]
function own_files(sort) end

---Where a monster stood before the latest key or turn. For one that was not there yet, where it stands.
---@param who Monster
---@return Cell
function was(who) end

---Whether one of the last 100 messages has this text in it.
---@param text string
---@return boolean
function said(text) end

---The texts of the last 100 messages, oldest first.
---@return string[]
function messages() end

---Each place of the screen that the game's `draw` leaves this character in, by `print` or by `mark`, in reading order.
---A mark counts at its cell of the map.
---@param char string
---@return {x: integer, y: integer, color: integer}[]
function drawn(char) end
