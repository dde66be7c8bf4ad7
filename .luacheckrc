-- monsterm's Lua API, for luacheck.
std = "lua51"
allow_defined_top = true
unused_args = false
exclude_files = {"types"}
not_globals = {
  "_G", "collectgarbage", "coroutine", "debug", "dofile", "gcinfo", "getfenv", "io", "load",
  "loadfile", "loadstring", "module", "newproxy", "os", "package", "setfenv",
}
ignore = {
  "131/check", "131/cost", "131/draw", "131/finish", "131/key", "131/on_birth", "131/on_bump",
  "131/on_death", "131/on_drop", "131/on_eat", "131/on_hit", "131/on_miss", "131/on_pick_up",
  "131/on_step", "131/perform", "131/start", "131/think", "131/tick",
}
read_globals = {
  "step", "wait", "attack", "toward", "path_to", "flee", "track", "wander", "breed", "act",
  "pick_up", "drop", "eat", "items_at", "items", "can_move", "reserved", "monster_at", "monsters_at",
  "monsters", "terrain_at", "distance", "neighbourhood", "line", "path", "sees", "visible",
  "visible_items", "scent", "nearest", "nearest_foe", "relation", "sgn", "rnd", "say", "direction",
  "utf8_chars", "utf8_upper", "utf8_is_letter", "utf8_lower", "mark", "measure", "pause", "rooms",
  "layer", "layer_sum", "uphill", "offset", "monsters_near", "count_near", "free_cell", "shuffle",
  "gauss", "explored", "explore", "explore_to", "turn", "width", "height", "area",
}
globals = {
  "player", "team", "game",
}

local for_rules = {read_globals = {
  "spawn", "remove", "place", "set_terrain", "give", "hurt", "heal", "read_lines", "message",
  "win", "lose", "stop", "do_action", "swap", "become", "add_effect", "remove_effect", "set_relation",
  "enter", "stamp", "map_size", "set_layer", "adjust_layer", "diffuse", "sum_neighbours", "recode_layer",
  "ask", "beep", "travel", "cls", "locate", "color", "write", "box", "bar", "show_status",
}}
files["**/*_test.lua"] = {read_globals = {
  "test", "must", "own_files", "was", "said", "messages", "drawn",
}}
files["**/games/*.lua"] = for_rules
files["**/actions/*.lua"] = for_rules
files["**/effects/*.lua"] = for_rules
files["**/lib/**/*.lua"] = for_rules
