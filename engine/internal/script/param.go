package script

import (
	"monsterm/engine/data"
	"monsterm/engine/internal/script/api"
)

// UseParam gives the scripts the parameters of the world that they are about to serve. A top level may have copied
// some into its locals, so if they are not the ones that it saw, every script is loaded again: the game at once, and
// the others when they are next needed. After an error nothing has changed.
func (rt *Runtime) UseParam(param data.Table) error {
	if param == rt.env.Param {
		return nil
	}
	before, observer, game := rt.env, rt.observer, rt.game
	rt.Observe(Observer{Mute: true})
	defer rt.Observe(observer)
	rt.env.Param = param
	rt.env.Settings = api.Settings{}
	fresh, err := rt.loadGame(game.script.program)
	if err != nil {
		rt.env, rt.game = before, game
		return err
	}
	*game = *fresh // Worlds keep the Game that they have.
	rt.game, rt.env.Draw = game, game.Draw
	for _, m := range rt.minds {
		*m = mind{rt: rt, name: m.name}
	}
	clear(rt.rules)
	return nil
}
